// The work that follows the choices: download, review, install and test.
#include "app/wizard/Setup.h"

#include <QFileInfo>

namespace gpuready::wizard {

void Setup::review()
{
    if (!m_state.isStackDone && !m_state.supplies && !m_state.downloads().isEmpty())
        return download();
    if (!m_state.archive || !m_state.selection || !m_state.archive->fit.needsExactCuda)
        return propose();
    // A refusal now is the Files page's to show, with the archive gone.
    m_session.job().run(
        [archive = *std::exchange(m_state.archive, std::nullopt),
         toolkit = toolkitOf(*m_state.selection, m_state.snapshot, {}), snapshot = m_state.snapshot,
         catalog = m_session.catalog()](const Monitor &monitor) {
            OpenedArchive settled = archive;
            settleFit(settled, toolkit, snapshot, catalog, monitor);
            return settled;
        },
        [this](OpenedArchive archive) {
            m_state.archive = std::move(archive);
            propose();
        });
}

void Setup::download()
{
    m_session.show(Screen::Files);
    m_pickUp.start();
    m_session.job().run(
        [state = m_state, source = m_source, catalog = m_session.catalog()](const Monitor &monitor) {
            return gatherSupplies(state.selection.value_or(Selection()), state.snapshot, catalog, {{}, state.scope},
                                  source, state.archivePath, monitor);
        },
        [this](Supplies supplies) {
            m_state.supplies = std::move(supplies);
            propose();
        });
}

void Setup::pickUpDownload()
{
    const Job &job = m_session.job();
    if (job.isRunning() || m_session.screen() == Screen::Save)
        return;
    const Download *wanted = m_state.selection ? m_state.selection->cudnnDownload() : nullptr;
    if (!wanted || !job.failure() || job.failure()->id != Msg::DownloadNeedsLogin)
        return m_pickUp.stop();
    // Not while it is still growing.
    const qint64 size = QFileInfo(pickedUpFile(*wanted, m_source)).size();
    if (std::exchange(m_pickedUpSize, size) == size && size > 0)
        download();
}

void Setup::propose()
{
    m_session.show(Screen::Review);
    if (m_state.isStackDone)
        return;
    m_state.proposal.reset();
    m_state.pythonPlan.reset();
    m_session.job().run(
        [state = m_state,
         catalog = m_session.catalog()](const Monitor &monitor) -> std::pair<Proposal, std::optional<Plan>> {
            if (state.onlySwitches && state.toolkit)
                return {proposeSwitch(state.snapshot, catalog, *state.toolkit, state.scope), {}};
            const Selection selection = state.selection.value_or(Selection());
            const Destination destination{{}, state.scope};
            const Supplies supplies = state.supplies.value_or(Supplies{.cudnn = state.archive});
            if (supplies.installer && selection.installer())
                return {proposeInstaller(selection, state.snapshot, catalog, destination, *supplies.installer), {}};
            const Proposal stack = proposeStack(selection, state.snapshot, catalog, destination, supplies, monitor);
            return {stack, proposePython(state.recommendation, state.snapshot.os, stack.binding)};
        },
        [this](const std::pair<Proposal, std::optional<Plan>> &plans) {
            std::tie(m_state.proposal, m_state.pythonPlan) = plans;
        });
}

void Setup::chooseScope(Scope scope)
{
    m_state.scope = scope;
    propose();
}

void Setup::wantVenv(bool wants)
{
    m_state.wantsVenv = wants;
    m_session.show(Screen::Review);
}

void Setup::install()
{
    if (!m_state.proposal || m_session.job().isRunning())
        return;
    m_state.outcome.reset();
    m_session.show(Screen::Install);
    m_session.job().run(
        [plan = m_state.proposal->plan](const Monitor &monitor) {
            return applyPlan(plan, {platform::Prompt::Desktop, monitor});
        },
        [this](const Outcome &outcome) { afterChange(outcome); });
}

void Setup::afterChange(const Outcome &outcome)
{
    if (outcome.ending == Ending::Done && m_state.proposal && m_state.proposal->plan.purpose == Purpose::Installer) {
        // It has changed the PC in ways of its own, so the rest is planned afresh. Even a cancel waits for that look.
        m_session.job().run([selection = m_state.selection.value_or(Selection()), installer = *m_state.proposal,
                             catalog = m_session.catalog()](
                                const Monitor &) { return afterInstaller(selection, installer, catalog, {}, {}); },
                            [this](const std::pair<Snapshot, Selection> &found) {
                                std::tie(m_state.snapshot, m_state.selection) = found;
                                propose();
                            });
        return;
    }
    m_state.outcome = outcome;
    // Anything but a refusal has used up the staged files.
    if (outcome.ending != Ending::Refused)
        dropStaging();
    if (outcome.ending != Ending::Done || !m_state.proposal)
        return;
    m_state.isStackDone = true;
    m_state.proposal->plan.steps.clear();
    m_state.proposal->notes.clear();
    m_state.makesVenv() ? makeVenv() : test();
}

void Setup::makeVenv()
{
    m_session.job().run(
        [plan = m_state.pythonPlan.value_or(Plan())](const Monitor &monitor) {
            return applyPlan(plan, {platform::Prompt::Desktop, monitor});
        },
        [this](const Outcome &outcome) {
            m_state.outcome = outcome;
            if (outcome.ending == Ending::Done)
                test();
        });
}

void Setup::retry()
{
    // After a refusal the unpacked files are still there; after a rollback they must be unpacked again.
    m_state.onlySwitches || m_state.isStackDone || canReview() ? review() : showFiles();
}

void Setup::test()
{
    const bool isOwnToolkit = m_state.toolkit || !m_state.selection;
    CheckupOptions options
        = checkupAfter(m_state.proposal.value_or(Proposal()), isOwnToolkit ? m_state.goal : m_state.selection->goal);
    options.probe.python
        = m_state.makesVenv() ? interpreterOf(m_state.pythonPlan.value_or(Plan())) : m_state.goal.python;
    m_session.examine(Screen::Test, options);
}

} // namespace gpuready::wizard
