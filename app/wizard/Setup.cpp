#include "app/wizard/Setup.h"

#include "core/choose/ToolkitChoice.h"
#include "core/snapshot/Lookup.h"

#include <QStandardPaths>

namespace gpuready::wizard {

void Setup::leave()
{
    if (m_session.job().isRunning())
        return;
    m_state = {};
    m_session.goHome();
}

void Setup::begin()
{
    m_session.examine(Screen::Pc, {}, [this] {
        m_state = {.snapshot = m_session.assessment().value_or(Assessment()).snapshot};
        const Snapshot &snapshot = m_state.snapshot;
        if (const Toolkit *active = activeToolkit(snapshot, snapshot.environment()))
            m_state.toolkit = *active;
        // Someone with a toolkit and no GPU that we can see is most likely preparing for one.
        const bool wantsCuda = isNvidiaPc(snapshot) || (m_state.toolkit && !hasOpenClGpu(snapshot));
        m_state.goal.workload = wantsCuda ? Workload::Cuda : Workload::OpenCl;
    });
}

void Setup::dropArchive()
{
    m_state.archivePath.clear();
    m_state.archive.reset();
    m_state.acceptsLicense = false;
}

void Setup::chooseGoal(Workload workload)
{
    m_state.goal.workload = workload;
    dropArchive();
    m_session.show(Screen::Goal);
}

void Setup::chooseToolkit(const Toolkit &toolkit)
{
    m_state.toolkit = toolkit;
    chooseGoal(Workload::Cuda);
}

void Setup::chooseToolkitFolder(const QString &folder)
{
    m_session.job().run(
        [folder](const Monitor &monitor) {
            Snapshot snapshot = probe({.viewpoint = Viewpoint::NewTerminal, .extraToolkits = {folder}}, monitor);
            Toolkit toolkit = gpuready::chooseToolkit(snapshot, {}, folder);
            return std::pair(std::move(snapshot), std::move(toolkit));
        },
        [this](const std::pair<Snapshot, Toolkit> &found) {
            m_state.snapshot = found.first;
            chooseToolkit(found.second);
        });
}

void Setup::showFiles()
{
    m_session.show(Screen::Files);
    if (m_state.goal.workload != Workload::Cuda || !m_state.toolkit || m_state.archive)
        return;
    const QString downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    m_state.offeredArchives = fittingArchivesIn(downloads, *m_state.toolkit, m_state.snapshot);
    // A cuDNN that is already there is replaced only on request.
    if (m_state.archivePath.isEmpty() && !cudnnToKeep(m_state.snapshot, *m_state.toolkit))
        m_state.archivePath = m_state.offeredArchives.value(0);
    chooseArchive(QString(m_state.archivePath));
}

void Setup::chooseArchive(const QString &path)
{
    if (m_session.job().isRunning() || !m_state.toolkit)
        return;
    dropArchive();
    m_state.archivePath = path;
    m_session.show(Screen::Files);
    if (path.isEmpty())
        return;
    m_session.job().run([path, toolkit = *m_state.toolkit, snapshot = m_state.snapshot](
                            const Monitor &monitor) { return openArchive(path, toolkit, snapshot, monitor); },
                        [this](OpenedArchive archive) { m_state.archive = std::move(archive); });
}

void Setup::acceptLicense(bool accepts)
{
    m_state.acceptsLicense = accepts;
    m_session.show(Screen::Files);
}

bool Setup::canReview() const
{
    if (m_state.goal.workload == Workload::OpenCl)
        return true;
    if (m_state.archive)
        return m_state.acceptsLicense;
    return m_state.toolkit && m_state.archivePath.isEmpty() && cudnnToKeep(m_state.snapshot, *m_state.toolkit);
}

void Setup::review()
{
    if (!m_state.archive || !m_state.toolkit || !m_state.archive->fit.needsExactCuda)
        return propose();
    // A refusal now is the Files page's to show, with the archive gone.
    m_session.job().run(
        [archive = *std::exchange(m_state.archive, std::nullopt), toolkit = *m_state.toolkit,
         snapshot = m_state.snapshot](const Monitor &monitor) {
            OpenedArchive settled = archive;
            settleFit(settled, toolkit, snapshot, monitor);
            return settled;
        },
        [this](OpenedArchive archive) {
            m_state.archive = std::move(archive);
            propose();
        });
}

void Setup::propose()
{
    m_session.show(Screen::Review);
    m_state.proposal.reset();
    if (m_state.goal.workload == Workload::OpenCl || !m_state.toolkit) {
        m_state.proposal = Proposal();
        return;
    }
    m_session.job().run(
        [state = m_state, toolkit = *m_state.toolkit](const Monitor &monitor) {
            return proposeInstall(state.snapshot, toolkit, state.archive ? &*state.archive : nullptr, state.scope,
                                  monitor);
        },
        [this](Proposal proposal) { m_state.proposal = std::move(proposal); });
}

void Setup::chooseScope(Scope scope)
{
    m_state.scope = scope;
    propose();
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
        [this](const Outcome &outcome) {
            m_state.outcome = outcome;
            // Anything but a refusal has used up the staged files.
            if (outcome.ending != Ending::Refused)
                m_state.archive.reset();
            if (outcome.ending == Ending::Done)
                test();
        });
}

void Setup::test()
{
    m_session.examine(Screen::Test, checkupAfter(m_state.proposal.value_or(Proposal()), m_state.goal));
}

} // namespace gpuready::wizard
