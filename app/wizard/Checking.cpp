#include "app/wizard/Checking.h"

#include "core/system/io/ConsoleText.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Pythons.h"
#include "core/system/target/FindApps.h"

namespace gpuready::wizard {

void Checking::examine(Screen screen, const Session::AfterCheck &then, Depth depth)
{
    m_state.spentCode.reset();
    const bool isWholePc = m_state.app.isEmpty() && m_state.python.isEmpty() && !m_state.goal;
    ProbeOptions probe{.python = m_state.python, .app = m_state.app, .findsApps = isWholePc};
    if (m_session.screen() == subjectPage)
        probe.foundApps = m_foundApps;
    m_session.examine(screen, {m_state.goal, probe, SelfTestOptions{depth}}, then);
}

void Checking::askWhatToCheck()
{
    m_state = {};
    m_foundApps.reset();
    m_session.show(subjectPage);
    m_session.job().run([](const Monitor &) { return findApps(); },
                        [this](QList<FoundApp> apps) { m_foundApps = std::move(apps); });
}

void Checking::takeOver(const Goal &goal)
{
    m_state = {.goal = goal.isStated ? std::optional(goal) : std::nullopt, .python = goal.python};
}

void Checking::begin(Screen screen)
{
    m_state = {};
    examine(screen);
}

void Checking::checkEnvironment(const QString &python)
{
    m_state = {.python = python};
    if (const std::optional<Python> found = readPython(platform::hostOs(), python))
        m_state.goal = Goal::mainOf(*found);
    examine(checkPage);
}

void Checking::checkProgram(const QString &path)
{
    m_state = {.app = path};
    examine(checkPage);
}

void Checking::checkAgain()
{
    m_state.fixed.clear();
    const Screen screen = m_session.screen();
    examine(screen == helpPage || screen == stepsPage ? screen : checkPage);
}

void Checking::testDeeply()
{
    examine(checkPage, {}, Depth::Deep);
}

void Checking::useCode()
{
    FixCode code;
    if (const std::optional<Message> mistake = attempt([&] { code = FixCode::parse(m_state.typedCode); })) {
        m_session.job().setFailure(mistake);
        emit m_session.changed();
        return;
    }
    m_state = {.goal = code.goal, .python = m_state.python, .app = m_state.app};
    examine(checkPage, [this, code](const Assessment &checked) {
        const QList<Finding> named = code.findingsIn(checked);
        if (named.isEmpty())
            m_state.spentCode = code;
        else
            reviewFix(named);
    });
}

void Checking::chooseGoal(const std::optional<Goal> &goal)
{
    m_state.goal = goal;
    if (goal && !goal->python.isEmpty())
        m_state.python = goal->python;
    checkAgain();
}

void Checking::choosePython(const QString &path)
{
    m_state.python = path;
    m_state.app.clear();
    if (m_state.goal)
        m_state.goal = Goal{m_state.goal->workload};
    checkAgain();
}

void Checking::reviewFix(const QList<Finding> &findings)
{
    const std::optional<Assessment> &assessment = m_session.assessment();
    if (!assessment || m_session.job().isRunning())
        return;
    m_state.fix.reset();
    m_state.outcome.reset();
    m_state.acceptsLicense = false;
    m_session.show(fixPage);
    m_session.job().run(
        [findings, checked = *assessment](const Monitor &monitor) {
            return proposeFix(checked.snapshot, checked.catalog, findings, std::nullopt, monitor, checked.goal);
        },
        [this](FixProposal fix) { m_state.fix = std::move(fix); });
}

void Checking::acceptLicense(bool accepts)
{
    m_state.acceptsLicense = accepts;
    emit m_session.changed();
}

void Checking::applyFix(const std::function<void(const Goal &)> &thenInstall)
{
    if (!m_state.fix)
        return;
    const FixProposal fix = *m_state.fix;
    m_session.job().run(
        [plan = fix.proposal.plan](const Monitor &monitor) {
            return applyPlan(plan, {platform::Prompt::Desktop, monitor});
        },
        [this, fix, thenInstall](const Outcome &outcome) {
            m_state.outcome = outcome;
            if (outcome.ending != Ending::Done)
                return;
            m_state.fixed = fix.fixed;
            if (!fix.install)
                return examine(checkPage);
            Goal goal = *fix.install;
            if (goal.python.isEmpty())
                goal.python = m_state.python;
            thenInstall(goal);
        });
}

void Checking::read(const std::function<QString()> &text)
{
    m_session.job().run(
        [text, here = m_session.assessment(), catalog = m_session.catalog()](const Monitor &monitor) {
            CheckedLog checked = checkLog(text(), catalog, {.probe = {.viewpoint = Viewpoint::NewTerminal}}, monitor);
            // Where the log leads to no program, the check that was just shown knows more than a quick look.
            if (here && !(checked.assessment && checked.assessment->snapshot.target)) {
                checked.assessment = here;
                confirmAgainst(checked.reading, *here);
            }
            return checked;
        },
        [this](CheckedLog checked) { m_state.checkedLog = std::move(checked); });
}

void Checking::explain()
{
    read([text = m_state.log] { return text; });
}

void Checking::explainFile(const QString &path)
{
    m_state.log.clear();
    m_state.checkedLog.reset();
    m_session.show(explainPage);
    read([path] { return readLogFile(path); });
}

} // namespace gpuready::wizard
