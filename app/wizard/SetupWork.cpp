// The work that follows the choices: download, review, install and test.
#include "app/wizard/Setup.h"

#include <QFileInfo>

namespace gpuready::wizard {

void Setup::review()
{
    if (!m_state.areFilesDone() && !m_state.supplies && !m_state.downloads().isEmpty())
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

Installation Setup::installationAsChosen(const Selection &selection) const
{
    return {.catalog = m_session.catalog(),
            .snapshot = m_state.snapshot,
            .recommendation = m_state.recommendation,
            .selection = selection,
            .destination = {{}, m_state.scope},
            .onlySwitches = m_state.onlySwitches,
            .place = m_state.place,
            .bundle = m_state.bundle ? m_source.mirror : QString(),
            .supplies = m_state.supplies.value_or(Supplies{.cudnn = m_state.archive})};
}

void Setup::download()
{
    if (!m_state.selection)
        return;
    m_session.show(filesPage);
    m_pickUp.start();
    m_session.job().run(
        [work = installationAsChosen(*m_state.selection), source = m_source, cudnnFile = m_state.archivePath](
            const Monitor &monitor) { return gathered(work, source, cudnnFile, monitor).supplies; },
        [this](Supplies supplies) {
            m_state.supplies = std::move(supplies);
            propose();
        });
}

void Setup::pickUpDownload()
{
    const Job &job = m_session.job();
    if (job.isRunning() || m_session.screen() == savePage)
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
    m_session.show(reviewPage);
    if (!m_state.selection)
        return;
    // CUDA is there already when it was the environment that failed.
    Installation next = m_state.installation && m_state.areFilesDone() ? *m_state.installation
                                                                       : installationAsChosen(*m_state.selection);
    if (next.stage == Installation::Stage::Test)
        return;
    next.place = m_state.place;
    if (!next.areFilesDone())
        m_state.installation.reset();
    m_session.job().run(
        [work = std::move(next)](const Monitor &monitor) {
            // On that route nothing was gathered before, and this only makes sure that it can go ahead.
            return planned(work.isOwnRoute() ? gathered(work, {}, {}, monitor) : work, monitor);
        },
        [this](Installation work) { m_state.installation = std::move(work); });
}

void Setup::chooseScope(Scope scope)
{
    m_state.scope = scope;
    propose();
}

void Setup::install()
{
    if (!m_state.installation || m_session.job().isRunning())
        return;
    m_state.outcome.reset();
    m_session.show(installPage);
    applyWhatIsDue();
}

void Setup::applyWhatIsDue()
{
    if (!m_state.installation)
        return;
    m_session.job().run(
        [plan = m_state.installation->due().plan, hashes = m_session.catalog().installerHashes()](
            const Monitor &monitor) { return applyPlan(plan, {.monitor = monitor, .installerHashes = hashes}); },
        [this](const Outcome &outcome) { afterChange(outcome); });
}

void Setup::afterChange(const Outcome &outcome)
{
    using Stage = Installation::Stage;
    if (!m_state.installation)
        return;
    const bool isDone = outcome.ending == Ending::Done;
    if (!isDone)
        m_state.outcome = outcome;
    // Anything but a refusal has used up the staged files. Those that come after the installer are still to be placed.
    if (outcome.ending != Ending::Refused && !(isDone && m_state.installation->stage == Stage::Installer))
        dropStaging();
    if (!isDone)
        return;
    m_session.job().run([work = *m_state.installation](const Monitor &) { return advanced(work); },
                        [this](const Installation &work) {
                            m_state.installation = work;
                            m_state.snapshot = work.snapshot;
                            m_state.selection = work.selection;
                            if (work.stage == Stage::Files)
                                propose();
                            else if (work.stage == Stage::Python)
                                applyWhatIsDue();
                            else
                                test();
                        });
}

void Setup::retry()
{
    // After a refusal the unpacked files are still there; after a rollback they must be unpacked again.
    if (m_state.onlySwitches || m_state.areFilesDone() || canReview())
        review();
    else
        showFiles();
}

void Setup::test()
{
    if (m_state.installation)
        m_session.examine(testPage, m_state.installation->checkup());
}

} // namespace gpuready::wizard
