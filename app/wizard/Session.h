#pragma once

#include "app/wizard/DriverWatch.h"
#include "app/wizard/Job.h"
#include "app/wizard/Screens.h"
#include "core/flows/Checkup.h"
#include "core/model/python/InstalledItem.h"
#include "core/system/apply/Changes.h"
#include "core/system/io/FileIo.h"

#include <QTimer>

namespace gpuready::wizard {

// What every page shares. Pages are drawn from it afresh at each change, so they hold no state of their own.
class Session : public QObject
{
    Q_OBJECT

public:
    Session(Catalog catalog, Examiner examiner);

    // It changes only between jobs, so their work may read it.
    const Catalog &catalog() const { return m_catalog; }
    // Without this user's updates.
    const Catalog &baseCatalog() const { return m_baseCatalog; }
    void setCatalog(const Catalog &catalog) { m_catalog = catalog; }

    Screen screen() const { return m_screen; }
    // Does nothing while work is running.
    void show(Screen screen);
    void goHome();
    Job &job() { return m_job; }
    DriverWatch &driverWatch() { return m_driverWatch; }

    // Shows the screen, and starts looking at the PC for it.
    using AfterCheck = std::function<void(const Assessment &)>;
    void examine(Screen screen, CheckupOptions options, const AfterCheck &then = {});

    const std::optional<Assessment> &assessment() const { return m_assessment; }
    // The results so far, while tests are running.
    const QList<TestResult> &liveResults() const { return m_liveResults; }

    void saveFile(
        const QString &path, const QByteArray &bytes, const std::function<void()> &then = [] {});
    // Until the screen is next shown.
    const QString &savedFile() const { return m_savedFile; }

    // Their sizes, and the cache, follow a moment after Home is shown.
    const QList<InstalledItem> &installed() const { return m_installed; }
    void goHomeAfterRemoving(const QList<InstalledItem> &items);
    // Until the screen is next shown.
    const QList<InstalledItem> &justRemoved() const { return m_justRemoved; }
    const QList<Change> &history() const { return m_history; }
    const std::optional<Message> &historyError() const { return m_historyError; }

    // Undoing a change, or recovering from an interrupted one.
    struct Restoration
    {
        Change change;
        Recovery how = Recovery::RollBack;
        std::optional<Outcome> outcome;

        // Restoring again then goes ahead without that folder.
        bool isOutOfSight() const { return outcome && outcome->reason && outcome->reason->id == Msg::FolderOutOfSight; }
    };
    void reviewRestoration(const Change &change, Recovery how);
    void restore();
    void abandon();
    void clearBackups(const QStringList &ids);
    const Restoration &restoration() const { return m_restoration; }

signals:
    void changed();

private:
    void measureInstalled();

    const Catalog m_baseCatalog;
    Catalog m_catalog;
    Examiner m_examiner;
    Screen m_screen = homePage;
    std::optional<Assessment> m_assessment;
    QList<TestResult> m_liveResults;
    QTimer m_liveRedraw;
    DriverWatch m_driverWatch;
    QString m_savedFile;
    QList<Change> m_history;
    QList<InstalledItem> m_installed;
    QList<InstalledItem> m_justRemoved;
    int m_homeVisits = 0;
    std::optional<Message> m_historyError;
    Restoration m_restoration;
    Job m_job; // last, so that running work ends before the rest goes
};

} // namespace gpuready::wizard
