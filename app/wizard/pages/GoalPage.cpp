#include "app/wizard/pages/Page.h"
#include "core/snapshot/Lookup.h"
#include "core/text/Tr.h"

#include <QButtonGroup>
#include <QFileDialog>

namespace gpuready::wizard {

namespace {

QWidget *toolkitChooser(Setup &setup)
{
    const SetupState &state = setup.state();
    const Snapshot &snapshot = state.snapshot;
    const Toolkit *active = activeToolkit(snapshot, snapshot.environment());
    Column *list = card();
    auto *group = new QButtonGroup(list);
    for (const Toolkit &toolkit : snapshot.toolkits) {
        const bool isChosen = state.toolkit && state.toolkit->path == toolkit.path;
        QRadioButton *button = radioButton("toolkit " + toolkit.path, "CUDA " + toolkit.version.first(2).toString(),
                                           isChosen, [&setup, toolkit] { setup.chooseToolkit(toolkit); });
        group->addButton(button);
        auto *words = (new Column(1))->addText(nativePath(snapshot.os, toolkit.path));
        list->add(row(button, words->addText(&toolkit == active ? Tr::tr("Programs use this one now.") : QString(),
                                             Role::Muted)));
    }

    QList<QWidget *> buttons{pushButton("browse", Tr::tr("B&rowse…"), [&setup, list] {
        const QString folder = QFileDialog::getExistingDirectory(list->window(), Tr::tr("CUDA Toolkit"));
        if (!folder.isEmpty())
            setup.chooseToolkitFolder(folder);
    })};
    if (snapshot.toolkits.isEmpty()) {
        list->add(row(new Symbol(Shape::Exclamation),
                      new TextLabel(Tr::tr("Install the CUDA Toolkit first, or name the folder that it is in."))));
        buttons << linkButton(Tr::tr("Open NVIDIA’s download page"), cudaDownloadPage)
                << pushButton("again", Tr::tr("Check &again"), [&setup] { setup.begin(); });
    }
    return list->addButtons(buttons);
}

} // namespace

Page goalPage(Session &session, Setup &setup)
{
    const SetupState &state = setup.state();
    Page page{Tr::tr("What do you want to run?"), Tr::tr("The answer decides what is installed and what is tested."),
              Tr::tr("Looking at this PC…")};
    auto *group = new QButtonGroup(page.body.get());
    const auto offer = [&](Workload workload, const QString &name, const QString &purpose, const QString &reason) {
        QRadioButton *button = radioButton(nameOf(workload), name, state.goal.workload == workload,
                                           [&setup, workload] { setup.chooseGoal(workload); });
        group->addButton(button);
        page.body->add(card()->add(button)->add((new Column(1))->addText(purpose)->addText(reason, Role::Muted)));
    };
    offer(Workload::Cuda, Tr::tr("CUDA with cuDNN"),
          Tr::tr("For deep learning and other programs made for NVIDIA GPUs."),
          isNvidiaPc(state.snapshot) ? Tr::tr("Recommended, because this PC has an NVIDIA GPU.")
                                     : Tr::tr("It can be installed here, but needs an NVIDIA GPU to run."));
    offer(Workload::OpenCl, "OpenCL", Tr::tr("For programs that run on any maker’s GPU."), {});

    const bool isCuda = state.goal.workload == Workload::Cuda;
    if (isCuda)
        page.body->addText(Tr::tr("CUDA Toolkit"), Role::Strong)->add(toolkitChooser(setup));
    addFailure(page, session);
    page.buttons = setupButtons(
        setup, [&session] { session.show(Screen::Pc); }, [&setup] { setup.showFiles(); }, !isCuda || state.toolkit);
    return page;
}

} // namespace gpuready::wizard
