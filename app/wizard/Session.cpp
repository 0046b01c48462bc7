#include "app/wizard/Session.h"

#include "core/flows/Removal.h"
#include "core/rules/environment/Installed.h"
#include "core/system/io/FileIo.h"
#include "core/system/store/CatalogFiles.h"

namespace gpuready::wizard {

Session::Session(Catalog catalog, Examiner examiner)
    : m_baseCatalog(std::move(catalog)), m_catalog(withSavedAdditions(m_baseCatalog)), m_examiner(std::move(examiner))
{
    connect(&m_job, &Job::changed, this, &Session::changed);
    // A loss can arrive every millisecond.
    m_liveRedraw.setSingleShot(true);
    m_liveRedraw.setInterval(100);
    connect(&m_liveRedraw, &QTimer::timeout, this, [this] {
        if (m_job.isRunning())
            emit changed();
    });
    goHome();
}

void Session::show(Screen screen)
{
    if (m_job.isRunning())
        return;
    m_screen = screen;
    m_savedFile.clear();
    m_justRemoved.clear();
    m_job.setFailure({});
    emit changed();
}

void Session::goHome()
{
    m_job.tidy(clearStaleStaging);
    m_assessment.reset();
    m_history.clear();
    m_historyError = attempt([this] {
        m_history = readChanges(Scope::User);
        undoableChange();
    });
    m_installed = itemsMadeBy(m_history);
    measureInstalled();
    show(homePage);
}

void Session::goHomeAfterRemoving(const QList<InstalledItem> &items)
{
    goHome();
    m_justRemoved = items;
}

void Session::measureInstalled()
{
    m_job.tidy([this, visit = ++m_homeVisits] {
        QList<InstalledItem> items;
        if (attempt([&] { items = installedItems(); }) || items.isEmpty())
            return;
        QMetaObject::invokeMethod(this, [this, visit, items] {
            if (visit != m_homeVisits)
                return;
            m_installed = items;
            if (m_screen == homePage)
                emit changed();
        });
    });
}

void Session::examine(Screen screen, CheckupOptions options, const AfterCheck &then)
{
    if (m_job.isRunning())
        return;
    show(screen);
    m_assessment.reset();
    m_liveResults.clear();
    options.probe.viewpoint = Viewpoint::NewTerminal;
    if (options.selfTest) {
        options.selfTest->onProgress = [this](const QList<TestResult> &results) {
            QMetaObject::invokeMethod(this, [this, results] {
                m_liveResults = results;
                if (!m_liveRedraw.isActive())
                    m_liveRedraw.start();
            });
        };
    }
    m_job.run([this, options](const Monitor &monitor) { return m_examiner(m_catalog, options, monitor); },
              [this, then](const Assessment &assessment) {
                  m_assessment = assessment;
                  m_driverWatch.startFrom(assessment.snapshot.driver.library);
                  if (then)
                      then(assessment);
              });
}

void Session::saveFile(const QString &path, const QByteArray &bytes, const std::function<void()> &then)
{
    m_savedFile.clear();
    m_job.run(
        [path, bytes](const Monitor &) {
            gpuready::saveFile(path, bytes);
            return path;
        },
        [this, then](const QString &saved) {
            m_savedFile = saved;
            then();
        });
}

void Session::reviewRestoration(const Change &change, Recovery how)
{
    m_restoration = {change, how, std::nullopt};
    show(restorePage);
}

void Session::abandon()
{
    m_restoration.outcome = recoverChange(m_restoration.change.id, Recovery::Abandon, {});
    if (m_restoration.outcome->ending == Ending::Done)
        goHome();
    emit changed();
}

void Session::clearBackups(const QStringList &ids)
{
    m_job.run(
        [ids](const Monitor &monitor) {
            return gpuready::clearBackups(ids, {platform::Prompt::Desktop, monitor});
        },
        [this](const Outcome &outcome) {
            goHome();
            m_job.setFailure(outcome.leftovers.isEmpty() ? outcome.reason : outcome.leftovers.first());
        });
}

void Session::restore()
{
    const bool givesUp = m_restoration.isOutOfSight();
    m_restoration.outcome.reset();
    m_job.run(
        [givesUp, change = m_restoration.change, how = m_restoration.how](const Monitor &monitor) {
            const ChangeOptions options{platform::Prompt::Desktop, monitor, givesUp};
            return change.isUnfinished() ? recoverChange(change.id, how, options) : undoChange(change.id, options);
        },
        [this](Outcome outcome) { m_restoration.outcome = std::move(outcome); });
}

} // namespace gpuready::wizard
