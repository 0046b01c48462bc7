#include "core/text/PlanSummary.h"

#include "core/base/Lists.h"
#include "core/base/Paths.h"
#include "core/base/Tr.h"
#include "core/text/Labels.h"

namespace gpuready {

namespace {

// What the steps come to, as a person counts them.
struct PlanEffects
{
    const Plan *plan = nullptr; // the one that is being read
    QString environment;        // the new one
    QStringList sentences;
    QStringList written;
    QStringList setAside;
    QStringList variables;
    QStringList packages;
    QStringList oldPackages;
    bool changesLibrarySearch = false;

    // A toolkit's own files are told of together, by its name.
    void place(const QString &path)
    {
        if (plan->purpose == Purpose::Fix || plan->toolkit.isEmpty())
            written << fileNameOf(path);
        else
            install();
    }

    void install()
    {
        QStringList names;
        if (plan->purpose == Purpose::Toolkit || plan->purpose == Purpose::Installer)
            names << "CUDA " + plan->cuda.first(2).toString();
        if (plan->cudnn.isKnown())
            names << "cuDNN " + plan->cudnn.toString();
        if (!names.isEmpty())
            //: %1 is a list such as “CUDA 12.6, cuDNN 9.5”, and %2 a folder.
            sentences
                << Tr::tr("%1 will be installed in %2").arg(names.join(", "), nativePath(plan->os, plan->toolkit));
    }

    void operator()(const MakeFolder & /*step*/) {}
    void operator()(const PublishSettings & /*step*/) {}
    void operator()(const PlaceFile &step) { place(step.path); }
    void operator()(const PlaceLink &step) { place(step.path); }
    void operator()(const CopyBuildRule &step) { written << fileNameOf(step.path); }
    void operator()(const PlaceComponent & /*step*/) { install(); }
    void operator()(const RunInstaller & /*step*/) { install(); }
    void operator()(const WriteIcd &step) { written << fileNameOf(step.path); }
    void operator()(const AddLine &step) { written << fileNameOf(step.path); }
    void operator()(const RemoveFile &step) { setAside << fileNameOf(step.path); }
    void operator()(const SetVariable &step) { variables << step.name; }
    void operator()(const RemoveVariable &step) { variables << step.name; }
    void operator()(const PrependPath & /*step*/) { variables << "Path"; }
    void operator()(const EditPath & /*step*/) { variables << "Path"; }
    void operator()(const EditLoaderFile & /*step*/) { changesLibrarySearch = true; }
    void operator()(const AddPackages &step) { packages += step.packages; }

    void operator()(const WriteText &step)
    {
        if (plan->purpose != Purpose::Python)
            written << fileNameOf(step.path);
        else if (!isInside(plan->os, step.path, environment))
            sentences << Tr::tr("A shortcut that opens this environment will be added.");
    }

    void operator()(const SwapPackages &step)
    {
        //: %1 is the path of a Python interpreter.
        sentences << Tr::tr("This Python environment will change: %1").arg(nativePath(step.os, step.python));
        // Beside what it replaces, a set names what is to stay as it is, which would only puzzle.
        if (step.set.removed.isEmpty())
            packages += step.set.requirements;
        oldPackages += step.set.removed;
    }

    void operator()(const WriteSettings &step)
    {
        if (step.syntax == Syntax::Loader)
            changesLibrarySearch = true;
        else
            variables += step.settings.variableNames();
    }

    void operator()(const MakeCondaPrefix & /*step*/)
    {
        sentences << Tr::tr("A suitable Python will be downloaded. Any Python that you already have stays as it is.");
    }

    void operator()(const MakePythonEnvironment &step)
    {
        environment = step.path;
        //: %1 is a framework, such as “PyTorch 2.5”, or a project’s name. %2 is a folder.
        sentences << Tr::tr("A Python environment for %1 will be made in %2")
                         .arg(plan->subject, nativePath(step.os, step.path));
    }

    void operator()(const SetMode & /*step*/)
    {
        sentences << Tr::tr("Files that you cannot read now will become readable for all users.");
    }

    void operator()(const AddToGroup &step)
    {
        //: %1 is the name of a group of users on Linux.
        sentences << Tr::tr("Your account will be added to the group “%1”.").arg(step.group);
    }

    void operator()(const ReloadModule & /*step*/)
    {
        sentences << Tr::tr("A part of the NVIDIA driver will be restarted.");
    }
};

QString firstFewOf(QStringList names)
{
    constexpr qsizetype mostNames = 5;
    names.removeDuplicates();
    const QString shown = names.mid(0, mostNames).join(", ");
    //: %1 is a list of names, and %2 the number of those that are not shown.
    return names.size() <= mostNames ? shown : Tr::tr("%1 and %2 more").arg(shown).arg(names.size() - mostNames);
}

void tellOf(QStringList &sentences, const QString &sentence, const QStringList &names)
{
    if (!names.isEmpty())
        sentences << sentence.arg(firstFewOf(names));
}

QStringList sentencesForDoing(const PlanEffects &effects)
{
    QStringList sentences = effects.sentences;
    tellOf(sentences, Tr::tr("These Python packages will be replaced with compatible ones, and kept as a backup: %1"),
           effects.oldPackages);
    tellOf(sentences, Tr::tr("These Python packages will be installed: %1"), effects.packages);
    tellOf(sentences, Tr::tr("These files will be taken out and kept as a backup: %1"), effects.setAside);
    tellOf(sentences, Tr::tr("These files will be added or changed: %1"), effects.written);
    tellOf(sentences, Tr::tr("These environment variables will change: %1"), effects.variables);
    if (effects.changesLibrarySearch)
        sentences << Tr::tr("The folders where the system looks for libraries will change.");
    else if (effects.variables.isEmpty())
        sentences << Tr::tr("No environment variables will change.");
    return sentences;
}

QStringList sentencesForUndoing(const PlanEffects &effects)
{
    QStringList sentences{Tr::tr("What this change added will be removed, and what it replaced will be restored.")};
    tellOf(sentences, Tr::tr("These environment variables will be restored: %1"), effects.variables);
    return sentences;
}

} // namespace

QStringList summaryOf(const QList<Plan> &plans, Direction direction)
{
    PlanEffects effects;
    for (const Plan &plan : plans) {
        effects.plan = &plan;
        for (const Step &step : plan.steps)
            std::visit(effects, step.action);
    }
    QStringList sentences
        = direction == Direction::Forwards ? sentencesForDoing(effects) : sentencesForUndoing(effects);
    sentences.removeDuplicates();
    return sentences << (anyOf(plans, [](const Plan &plan) { return plan.needsPrivilege(); })
                             ? Tr::tr("You will be asked once for administrator rights.")
                             : Tr::tr("No administrator rights are needed."));
}

} // namespace gpuready
