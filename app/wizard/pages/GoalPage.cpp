#include "app/wizard/pages/CatalogCard.h"
#include "app/wizard/pages/Page.h"
#include "app/wizard/pages/TaskCards.h"
#include "app/wizard/widgets/DocumentView.h"
#include "core/base/Tr.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/OpenClRoute.h"
#include "core/text/AdviceText.h"
#include "core/text/Wording.h"
#include "core/text/documents/SetUpSteps.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QFileDialog>

namespace gpuready::wizard {

namespace {

QWidget *releaseChooser(Setup &setup)
{
    const Goal &goal = setup.state().goal;
    QList<Version> releases = setup.catalog().releasesOf(goal.workload);
    if (goal.version.isKnown() && !releases.contains(goal.version))
        releases.prepend(goal.version);
    //: The first choice in a list of versions: the best one for this PC.
    QStringList labels{Tr::tr("Recommended version")};
    for (const Version &release : std::as_const(releases))
        labels << release.toString();
    QWidget *box = comboBox("release", Tr::tr("Version"), labels, releases.indexOf(goal.version) + 1,
                            [&setup, releases, workload = goal.workload](int index) {
                                setup.chooseGoal({workload, releases.value(index - 1)});
                            });
    // It leaves the room to the framework's longer name.
    box->setMaximumWidth(box->fontMetrics().horizontalAdvance(labels.first()) + box->sizeHint().height() * 2);
    return box;
}

QWidget *frameworkChooser(Setup &setup)
{
    const SetupState &state = setup.state();
    QList<Goal> goals = Goal::foundIn(state.snapshot);
    QStringList labels;
    for (const Goal &found : std::as_const(goals))
        //: In a list of frameworks. %1 is one with its version, such as “PyTorch 2.5”.
        labels << Tr::tr("%1 (already installed)").arg(found.title());
    for (const Workload workload : allFrameworks()) {
        goals << Goal{workload};
        labels << goals.last().title();
    }
    const auto chosen = std::find_if(goals.cbegin(), goals.cend(), [&](const Goal &goal) {
        return goal.workload == state.goal.workload && goal.python == state.goal.python;
    });
    return comboBox("framework", Tr::tr("Framework"), labels, chosen - goals.cbegin(),
                    [&setup, goals](int index) { setup.chooseGoal(goals.value(index)); });
}

// What is left to choose within the task.
void addRefinements(Page &page, Wizard &app)
{
    Setup &setup = app.setup;
    const SetupState &state = setup.state();
    QList<QWidget *> line;
    if (state.task == Task::Model)
        //: The label of a list: PyTorch, TensorFlow and so on.
        line << unbroken(Tr::tr("Framework"), Role::Strong) << frameworkChooser(setup);
    if (state.task == Task::Model || state.task == Task::Cuda)
        //: The label of a list of a framework’s or CUDA’s versions.
        line << unbroken(Tr::tr("Version"), Role::Strong) << releaseChooser(setup);
    if (!line.isEmpty())
        page.body->addButtons(line);
    if (state.task == Task::Images) {
        page.body->add(
            row(new Symbol(Shape::Info),
                new TextLabel(Tr::tr("ComfyUI and Stable Diffusion WebUI have their own PyTorch. If you use one of "
                                     "them, check it instead.")),
                pushButton("check", Tr::tr("Check"), [&checking = app.checking] { checking.askWhatToCheck(); })));
    }
}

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
        list->add(row(button,
                      words->addText(&toolkit == active ? /*: Beside the CUDA Toolkit that programs use now. */ Tr::tr(
                                         "This version is currently in use.")
                                                        : QString(),
                                     Role::Muted)));
    }
    //: A radio button under the installed CUDA Toolkits.
    QRadioButton *fresh = radioButton("newToolkit", Tr::tr("Download a new one"), !state.toolkit,
                                      [&setup] { setup.chooseToolkit({}); });
    group->addButton(fresh);
    return list->addButtons({fresh, pushButton("browse", Tr::tr("B&rowse…"), [&setup, list] {
                                 const QString folder
                                     = QFileDialog::getExistingDirectory(list->window(), Tr::tr("CUDA Toolkit"));
                                 if (!folder.isEmpty())
                                     setup.chooseToolkitFolder(folder);
                             })});
}

QWidget *answerCard(Setup &setup)
{
    const Recommendation &answer = setup.state().recommendation;
    auto *words = (new Column(3))->addText(headlineOf(answer), Role::Heading);
    // Where it does not fit, the reasons are the answer.
    //: A heading that opens to show the reasons for the recommended versions.
    Column *reasons = answer.fits() ? addFold(*words, "why", Tr::tr("Why these versions")) : words;
    reasons->layout()->setSpacing(3);
    for (const Message &reason : answer.reasons) {
        // These have a better place: a button below, or the next page.
        if (reason.id == Msg::AlternativeFits || reason.id == Msg::NoKnownHash)
            continue;
        const Wording text = wordingOf(reason);
        const QString advice
            = reason.id == Msg::BuildFromSource || reason.id == Msg::NotInCatalog ? QString() : text.advice;
        reasons->addText("• " + text.title)->addText((text.detail + ' ' + advice).trimmed(), Role::Muted);
    }
    if (const std::optional<Goal> &other = answer.alternative)
        //: A button. %1 is a framework or CUDA, with a version.
        words->addButtons({pushButton("alternative", Tr::tr("Use %1 instead").arg(other->title()),
                                      [&setup, goal = *other] { setup.chooseGoal(goal); })});
    Column *column = card(answer.fits() ? Tone::Good : Tone::Warning);
    column->setObjectName(nameOf(answer.prospect));
    return column->add(row(new Symbol(answer.fits() ? Shape::Tick : Shape::Exclamation), words));
}

void addWayForward(Page &page, const SetupState &state)
{
    const Recommendation &answer = state.recommendation;
    if (answer.fits() || !answer.selection)
        return;
    if (answer.prospect == Prospect::NeedsDriver && state.snapshot.isAdministrator) {
        page.body->add(card()
                           ->addText(numbered(driverSteps(*answer.selection, state.snapshot)))
                           ->addText(Tr::tr("This page checks again by itself when the driver changes."), Role::Muted)
                           ->addText(Tr::tr("Your choice will be kept after the PC restarts."), Role::Muted)
                           ->addButtons({linkButton(Tr::tr("Open NVIDIA’s download page"), driverPage())}));
        return;
    }
    page.body->add(copyCard("request", Tr::tr("A request for your IT department"),
                            requestToAdministrator(answer, state.snapshot)));
}

void addStepsBeyond(Page &page, Setup &setup, Starting &starting)
{
    const SetupState &state = setup.state();
    page.body->add(documentView(stepsBeyond(state.recommendation, state.snapshot, setup.catalog())));
    if (state.recommendation.fromSource)
        page.body->addButtons({pushButton("fromSource", Tr::tr("Write the build script…"),
                                          [&starting, goal = state.goal] { starting.begin(goal); })});
    const auto takesArchive = [](const OpenClRoute &route) { return route.hasLegacyPackage && !route.isListed; };
    if (state.goal.usesCuda() || !anyOf(openClRoutes(state.snapshot, setup.catalog()), takesArchive))
        return;
    page.body->addButtons(
        {pushButton("amdArchive", Tr::tr("I have an amdgpu-pro archive…"), [&setup, body = page.body.get()] {
            if (const QString path
                = QFileDialog::getOpenFileName(body->window(), "amdgpu-pro", setup.source().pickUpFolder);
                !path.isEmpty())
                setup.reviewAmdArchive(path);
        })});
    if (state.amdArchive)
        page.body->add(documentView(reviewOf(*state.amdArchive, state.snapshot, setup.catalog())));
}

} // namespace

Page goalPage(Wizard &app)
{
    Session &session = app.session;
    Setup &setup = app.setup;
    Starting &starting = app.starting;
    const SetupState &state = setup.state();
    Page page = setupPage(SetupStep::Goal, Tr::tr("Your choice decides what is installed and tested."),
                          Tr::tr("Please wait…"));
    page.title = Tr::tr("What do you want to run?");
    if (!state.selection)
        page.subtitle = Tr::tr("This choice cannot be installed as things are. See below for what to do.");
    page.onDrop = [&setup](const QString &path) { setup.chooseProject(path); };
    addFailure(page, session);
    offerProxyLogin(page, session.job().failure(), [&setup] { setup.updateCatalog(); });
    page.body->add(taskCards(setup));
    addRefinements(page, app);
    if (state.recommendation.prospect == Prospect::NeedsDriver && !state.project) {
        page.onDriverChange = [&setup, goal = state.goal] { setup.begin(goal); };
        page.chapter = Chapter::Driver;
    }
    // With a toolkit that the catalog would not have picked, its answer is about another one.
    const std::optional<Selection> &advised = state.recommendation.selection;
    if (!state.toolkit || !state.recommendation.fits() || (advised && advised->installedToolkit))
        page.body->add(answerCard(setup));
    addCatalogCard(page, setup);
    if (state.task == Task::Cuda && !state.goal.version.isKnown()) {
        //: A heading that opens to a choice among the installed CUDA Toolkits and a new one.
        addFold(*page.body, "whichToolkit", Tr::tr("Which CUDA Toolkit to use"),
                state.toolkit && !state.recommendation.fits())
            ->add(toolkitChooser(setup));
    }
    addWayForward(page, state);
    addStepsBeyond(page, setup, starting);
    const bool needsNoPassword = state.isOwnRoute() && state.recommendation.fits() && state.snapshot.isAdministrator;
    if (state.goal.usesCuda() && !needsNoPassword) {
        page.body->add(checkBox("noAdmin", Tr::tr("I do not know the administrator password"),
                                !state.snapshot.isAdministrator,
                                [&setup](bool lacks) { setup.setAdministrator(!lacks); }));
    }
    page.buttons = setupButtons(
        setup, [&session] { session.show(pcPage); }, [&setup] { setup.showFiles(); }, state.selection.has_value());
    return page;
}

} // namespace gpuready::wizard
