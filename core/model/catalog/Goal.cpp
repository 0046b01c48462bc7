#include "core/model/catalog/Goal.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

QString withoutSeparators(QString name)
{
    static const QRegularExpression separator(R"([\s_-])");
    return name.remove(separator);
}

// Its own name, its other ones, or that of its GPU package.
bool answersTo(Workload workload, const QString &typed)
{
    const Framework &framework = frameworkOf(workload);
    return anyOf(QStringList(framework.name) + framework.otherNames + framework.packages.mid(0, 1),
                 [&](const QString &name) { return withoutSeparators(name) == typed; });
}

// A name may end in a digit, as "ctranslate2" does, which is then no version.
QRegularExpression formOfGoal()
{
    QStringList names = enumNames(Workload()).filter(QRegularExpression(R"(\d\z)"));
    names << "[a-z][a-z _-]*?";
    return QRegularExpression(R"(\A()" + names.join('|')
                              + R"()(?:\[[\w,-]+\])?(?:\s*(={1,3}|>=|~=)?\s*(\d[\d.]*?)(?:\.[*x])?(?:\+(cu\d+))?)?\z)");
}

} // namespace

Goal Goal::parse(const QString &text)
{
    static const QRegularExpression form = formOfGoal();
    // Normalising turns the full-width letters of a Japanese or Korean keyboard into plain ones.
    const QRegularExpressionMatch match
        = form.match(text.normalized(QString::NormalizationForm_KC).toLower().trimmed());
    const QString typed = withoutSeparators(match.captured(1));

    const QString comparison = match.captured(2);
    const Version version = Version::parse(match.captured(3));

    for (const Workload workload : allWorkloads()) {
        if (!answersTo(workload, typed)
            || (!match.captured(3).isEmpty() && (!version.isKnown() || workload == Workload::OpenCl)))
            continue;
        Goal goal{.workload = workload, .variant = match.captured(4)};
        // To pip, ~=2.10.1 is a 2.10, and ~=2.10 is that or any later 2.
        const bool isFloor = comparison == ">=" || (comparison == "~=" && version.partCount() < 3);
        (isFloor ? goal.oldest : goal.version)
            = version.first(workload == Workload::Cuda || comparison == "~=" ? 2 : 3);
        if (isFloor && comparison == "~=" && workload == Workload::Cuda)
            goal.version = version.first(1);
        return goal;
    }
    throw Error(Msg::UnknownGoal, {text, enumNames(Workload()).join(", ") + " (cuda==11.8, tensorflow==2.2)"});
}

Goal Goal::assumedFor(const Snapshot &snapshot)
{
    return {isNvidiaPc(snapshot) ? Workload::Cuda : Workload::OpenCl, {}, false};
}

QList<Goal> Goal::foundIn(const Snapshot &snapshot)
{
    QList<Goal> goals;
    for (const Python &python : snapshot.pythons) {
        for (const Workload workload : allFrameworks()) {
            const PythonPackage *package = packageOf(workload, python);
            if (!package)
                continue;
            const Goal goal{workload, package->version.first(3), true, python.path};
            if (!anyOf(goals, [&](const Goal &known) { return known.toString() == goal.toString(); }))
                goals << goal;
        }
    }
    return goals;
}

std::optional<Goal> Goal::mainOf(const Python &python)
{
    std::optional<Goal> goal;
    for (const Workload workload : allFrameworks()) {
        if (packageOf(workload, python) && !isCpuOnly(workload, python)
            && (!goal || engineOf(workload) == goal->workload))
            goal = Goal{.workload = workload, .python = python.path};
    }
    return goal;
}

bool Goal::isMetBy(const PythonPackage &package) const
{
    const bool isThatBuild = variant.isEmpty() || !framework().hasVariantInVersion || package.variant == variant;
    return isThatBuild && (!version.isKnown() || package.version.startsWith(version)) && package.version >= oldest;
}

bool Goal::hasLeftWindows(Os os) const
{
    const Version &first = framework().leftWindowsAt;
    return os == Os::Windows && first.isKnown() && version >= first;
}

QString Goal::toString() const
{
    if (!version.isKnown())
        return nameOf(workload) + (oldest.isKnown() ? ">=" + oldest.toString() : QString());
    return nameOf(workload) + "==" + version.toString() + (variant.isEmpty() ? QString() : '+' + variant);
}

QString Goal::title() const
{
    return (framework().title + ' ' + version.toString()).trimmed();
}

} // namespace gpuready
