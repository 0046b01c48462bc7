// The two pages that show a checked PC: the end of a set-up, and Check.
#include "app/wizard/Dropping.h"
#include "app/wizard/pages/CheckedPc.h"
#include "app/wizard/pages/WorkCard.h"
#include "app/wizard/widgets/Sidebar.h"
#include "app/wizard/widgets/TestViews.h"
#include "core/base/Tr.h"
#include "core/rules/findings/Rule.h"
#include "core/rules/support/LikelyCause.h"
#include "core/system/platform/Host.h"
#include "core/text/AdviceText.h"
#include "core/text/Wording.h"

namespace gpuready::wizard {

namespace {

QString restartAdvice(const Snapshot &snapshot)
{
    if (!snapshot.target || snapshot.target->path.isEmpty() || snapshot.target->kind != TargetKind::App)
        return Tr::tr("If a terminal or an editor is open, close it and open it again.");
    //: %1 is a program’s name.
    return Tr::tr("Close %1 if it is open, and then start it as you always do.").arg(snapshot.target->title());
}

void addFixed(Page &page, const QList<Finding> &fixed, const Assessment &assessment)
{
    for (const Finding &finding : fixed) {
        const auto isStillThere = [&](const Finding &other) {
            return other.message.id == finding.message.id && other.python == finding.python;
        };
        if (anyOf(assessment.findings, isStillThere))
            continue;
        //: %1 is a problem’s number.
        auto *words = (new Column(3))->addText(Tr::tr("Fixed: problem %1").arg(finding.message.code()), Role::Strong);
        words->addText(restartAdvice(assessment.snapshot));
        //: %1 is a problem’s title.
        words->addText(Tr::tr("Before the fix: %1").arg(wordingOf(finding.message).title), Role::Muted);
        QWidget *notice = card()->add(row(new Symbol(Shape::Tick), words));
        notice->setObjectName("fixed " + finding.message.name());
        page.body->add(notice);
    }
}

// Until there is an assessment, it shows the tests as they come.
Page resultPage(Session &session, const QString &title, const Handler &again, const Handler &finish,
                const QList<Finding> &fixed = {})
{
    Page page{title, Tr::tr("Test calculations run on the GPU, and the results are checked."),
              Tr::tr("Running the tests…")};
    const std::optional<Assessment> &assessment = session.assessment();
    if (assessment && assessment->ready == true)
        page.buttons = {{"again", Tr::tr("Check &again"), again}, {"next", Tr::tr("&Finish"), finish}};
    else
        page.buttons = {homeButton(finish), {"next", Tr::tr("Check &again"), again}};
    page.showsCheck = true;
    page.chapter = Chapter::Check;
    addFailure(page, session);
    if (assessment) {
        addFixed(page, fixed, *assessment);
        if (!fixed.isEmpty() && assessment->ready == false)
            page.subtitle = Tr::tr("Some problems remain. One fix can let the check go further, and find the next.");
    } else if (!session.liveResults().isEmpty()) {
        page.body->add(testsCard(session.liveResults(), platform::hostOs()));
    }
    return page;
}

// It takes the place of "Check again", which stays beside it.
void leadOnWith(Page &page, const QString &text, const Handler &action)
{
    page.buttons.last().name = "again";
    page.buttons << PageButton{"next", text, action};
}

// The findings are in the order of their causes, so the first is the one to deal with.
void addFirstProblem(Page &page, const Finding &finding, const Assessment &assessment, const Summary &summary,
                     const Fixer &fix)
{
    const Os os = assessment.snapshot.os;
    if (assessment.ready == true)
        return addProblems(*page.body, {finding}, os, fix);
    if (!finding.remedies.isEmpty()) {
        page.body->add(
            problemCard(finding, os,
                        new TextLabel(Tr::tr("gpuready can fix this. Choose “Fix”; you will see the changes first."))));
        //: The main button under a problem. A verb.
        return leadOnWith(page, Tr::tr("&Fix…"), [fix, finding] { fix({finding}); });
    }
    if (summary.likelyCause && isUnexplainedFailure(finding))
        page.body->add(explanationCard({*summary.likelyCause}, os));
    page.body->add(problemCard(finding, os,
                               isUnexplainedFailure(finding) ? testsCard(
                                   filtered(assessment.snapshot.selftest, std::mem_fn(&TestResult::hasFailed)), os)
                                                             : nullptr));
    if (finding.layer == Layer::Gpu || finding.layer == Layer::Driver) {
        page.onDriverChange = page.buttons.last().action;
        page.chapter = Chapter::Driver;
        page.body->addText(Tr::tr("This page checks again by itself when the driver changes."), Role::Muted);
    }
}

void addOneProblemAtATime(Page &page, const QList<Finding> &faults, const Assessment &assessment,
                          const Summary &summary, const Fixer &fix)
{
    if (!faults.isEmpty())
        addFirstProblem(page, faults.first(), assessment, summary, fix);
    page.body->add(stackPicture(stackOf(assessment)));
    if (faults.size() < 2)
        return;
    //: A heading that opens to show them. %1 is how many there are.
    Column *others = addFold(*page.body, "others", Tr::tr("Other problems (%1)").arg(faults.size() - 1));
    if (const QList<Finding> fixable = fixableAmong(faults); fixable.size() > 1)
        //: A button. Fixes all the problems that gpuready can fix.
        others->addButtons({pushButton("fixAll", Tr::tr("Fix all…"), [fix, fixable] { fix(fixable); })});
    addProblems(*others, faults.mid(1), assessment.snapshot.os, fix);
}

Column *addTestsFold(Page &page)
{
    //: A heading that opens to show each test, and facts about the PC.
    return addFold(*page.body, "details", Tr::tr("Tests and details"));
}

// Nothing is wrong, but nothing is there either.
bool waitsForSetUp(const Assessment &assessment)
{
    return !assessment.ready && !assessment.snapshot.target && assessment.goal.workload == Workload::Cuda
           && assessment.snapshot.toolkits.isEmpty();
}

QString pythonsThatFit(const std::optional<Selection> &selection)
{
    if (!selection || !selection->build || !selection->build->pythonTo.isKnown())
        return {};
    //: %1 and %2 are the oldest and the newest version.
    return Tr::tr("It needs Python %1 to %2.")
        .arg(selection->build->pythonFrom.toString(), selection->build->pythonTo.toString());
}

} // namespace

Page testPage(Wizard &app)
{
    Session &session = app.session;
    Setup &setup = app.setup;
    Starting &starting = app.starting;
    Page page = resultPage(
        session, nameOfStep(SetupStep::Test), [&setup] { setup.test(); }, [&setup] { setup.leave(); });
    page.step = SetupStep::Test;
    const std::optional<Assessment> &assessment = session.assessment();
    if (!assessment)
        return page;
    const Summary summary = Summary::of(*assessment);
    page.body->add(verdictCard(*assessment, summary));

    const Snapshot &snapshot = assessment->snapshot;
    const SetupState &state = setup.state();
    if (assessment->ready == true && !assessment->goal.isFramework()) {
        page.buttons.prepend({"project", Tr::tr("Start a project"), [&setup, &starting, goal = assessment->goal] {
                                  setup.leave();
                                  starting.begin(goal);
                              }});
    }
    if (assessment->ready == true)
        page.chapter = Chapter::Run;
    QList<Finding> faults = faultsAmong(assessment->findings);
    const std::optional<MakePythonEnvironment> venv = state.installation ? state.installation->newVenv() : std::nullopt;
    if (venv && assessment->ready == true) {
        addWorkCard(page, app, *venv);
    } else if (venv) {
        page.subtitle = Tr::tr("The environment was made, but is not confirmed to work on the GPU");
    } else if (const QString pip = pipLine(state.recommendation, snapshot.os); !pip.isEmpty()) {
        //: %1 is a framework, such as “PyTorch 2.5”.
        page.body->add(noticeCard(Shape::Exclamation, Tr::tr("%1 is not installed yet").arg(assessment->goal.title()),
                                  pythonsThatFit(state.selection)));
        page.body->add(copyCard(
            "pip", Tr::tr("To install it yourself, run this in a new terminal, and then choose “Check again”"), pip));
        faults.removeIf(
            [](const Finding &finding) { return finding.message.id == findings::frameworkNotFound::rule.id; });
        if (faults.isEmpty() && assessment->ready != true)
            //: The main button. %1 is a framework, such as “TensorFlow 2.2”.
            leadOnWith(page, Tr::tr("Install %1 for me…").arg(assessment->goal.title()),
                       [&setup, goal = assessment->goal] { setup.begin(goal); });
    }
    const Fixer fix = [&checking = app.checking, goal = assessment->goal](const QList<Finding> &findings) {
        checking.takeOver(goal);
        checking.reviewFix(findings);
    };
    addOneProblemAtATime(page, faults, *assessment, summary, fix);
    Column *details = addTestsFold(page);
    details->add(testsCard(snapshot.selftest, snapshot.os));
    if (venv)
        details->add(factsCard({{"Python", nativePath(snapshot.os, venv->interpreter())}}));
    if (const QList<Fact> places = resolutionFacts(snapshot); !places.isEmpty() && !state.isOwnRoute())
        //: A heading over the paths where a new terminal finds CUDA’s files.
        details->addText(Tr::tr("File locations"), Role::Strong)->add(factsCard(places));
    addProblems(*details, notesAmong(assessment->findings), snapshot.os, {});
    return page;
}

Page checkPage(Wizard &app)
{
    Session &session = app.session;
    Checking &checking = app.checking;
    // A folder that turned out to be no Python environment must not be asked for again.
    const Handler again
        = [&session, &checking] { session.assessment() ? checking.checkAgain() : checking.choosePython({}); };
    Page page = resultPage(
        session, Tr::tr("Check this PC"), again, [&session] { session.goHome(); }, checking.state().fixed);
    page.onDrop = [&app](const QString &path) { openDropped(app, path); };
    const std::optional<Assessment> &assessment = session.assessment();
    if (!assessment)
        return page;
    const Summary summary = Summary::of(*assessment);
    page.body->add(verdictCard(*assessment, summary));
    const std::optional<Target> &target = assessment->snapshot.target;
    const bool isProgram = target && !target->path.isEmpty();
    if (isProgram)
        //: A page’s title. %1 is a program’s name.
        page.title = Tr::tr("Check %1").arg(target->title());
    if (isProgram && target->kind == TargetKind::App && assessment->ready == true)
        //: %1 is an app, such as ComfyUI, and %2 a framework, such as PyTorch.
        page.subtitle = Tr::tr("%1 computes with its own %2, which has just been tested on the GPU.")
                            .arg(target->title(), assessment->goal.title());

    const Fixer fix = [&checking](const QList<Finding> &findings) { checking.reviewFix(findings); };
    const QList<Finding> faults = faultsAmong(assessment->findings);
    if (const std::optional<FixCode> &code = checking.state().spentCode) {
        QWidget *notice
            = noticeCard(Shape::Info, Tr::tr("The fix code has nothing to fix on this PC"), code->toString());
        notice->setObjectName("spentCode");
        page.body->add(notice);
    }
    addOneProblemAtATime(page, faults, *assessment, summary, fix);
    if (faults.isEmpty() && waitsForSetUp(*assessment))
        leadOnWith(page, Tr::tr("Set up this PC"), [&setup = app.setup] { setup.begin(); });
    Column *details = addTestsFold(page);
    addDetails(*details, *assessment, nameOfStep(SetupStep::Pc), fix);
    if (!isProgram)
        addSubjectChoice(*page.body, checking, *assessment);

    QList<QWidget *> more{pushButton("log", Tr::tr("&Explain an error…"), [&session] { session.show(explainPage); })};
    if (faults.isEmpty()) {
        //: A button. Runs more and longer tests.
        more << pushButton("deep", Tr::tr("Test thoroughly"), [&checking] { checking.testDeeply(); });
    } else {
        more << pushButton("steps", Tr::tr("Step by step"), [&session] { session.show(stepsPage); })
             << pushButton("help", Tr::tr("Support"), [&session] { session.show(helpPage); });
    }
    page.body->addButtons(more);
    return page;
}

} // namespace gpuready::wizard
