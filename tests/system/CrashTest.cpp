#include "core/system/io/FileIo.h"
#include "tests/support/DiskCalls.h"
#include "tests/support/Fixing.h"
#include "tests/support/Rehearsal.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QScopeGuard>

namespace gpuready::tests {

// Changes that fail, or die, at every point. With GPUREADY_EXHAUSTIVE it is every point; otherwise an even sample.
class CrashTest : public QObject
{
    Q_OBJECT

    using Kind = Rehearsal::Kind;
    enum class Fault { FullDisk, NoPermission, IoError, Cancel, Kill };

    static bool isExhaustive() { return qEnvironmentVariableIsSet("GPUREADY_EXHAUSTIVE"); }

    template<class Work>
    static auto watching(const DiskWatcher &watcher, Work work)
    {
        watchDiskCalls(&watcher);
        const auto stop = qScopeGuard([] { watchDiskCalls(nullptr); });
        return work();
    }

    // A call at or after the one where the fault strikes.
    static std::optional<DiskError> errorFrom(Fault fault, const DiskCall &call, bool isFirst)
    {
        const bool takesRoom = call.kind == DiskCall::Kind::Create || call.kind == DiskCall::Kind::Write;
        // A disk stays full. A dead program touches nothing more, but the system frees its locks.
        if (fault == Fault::FullDisk && (isFirst || takesRoom))
            return DiskError::Full;
        if (fault == Fault::Kill || (fault == Fault::IoError && isFirst))
            return DiskError::InputOutput;
        return fault == Fault::NoPermission && isFirst ? std::optional(DiskError::NoPermission) : std::nullopt;
    }

    // Returns what went wrong, and counts the calls.
    static QString rehearse(const Rehearsal &change, bool isUndo, Fault fault, int at, int &calls)
    {
        if (isUndo)
            change.apply();
        calls = 0;
        QString struck;
        const Monitor monitor{.isCancelled = [&] { return fault == Fault::Cancel && calls > at; }};
        const Outcome outcome = watching(
            [&](const DiskCall &call) {
                if (call.kind == DiskCall::Kind::Remove && call.path.endsWith("lock"))
                    return std::optional<DiskError>();
                struck = calls == at ? call.path : struck;
                return ++calls > at ? errorFrom(fault, call, calls == at + 1) : std::nullopt;
            },
            [&] { return isUndo ? Rehearsal::undo(monitor) : change.apply(monitor); });

        // Where it was the removal of staging that failed, the next run does it.
        clearStaleStaging();
        const bool isDone = outcome.ending == Ending::Done;
        const bool isTruthful = outcome.ending == Ending::Stuck || fault == Fault::Kill
                                || (isDone != isUndo ? change.isNew() : change.isOld());
        QString wrong = isTruthful ? QString() : "it is not as it says";
        if (const std::optional<Change> unfinished = unfinishedChange())
            recoverChange(unfinished->id, at % 2 == 0 ? Recovery::Finish : Recovery::RollBack, {});
        clearStaleStaging();
        wrong += change.faultAfterRecovery();
        return wrong.isEmpty() ? wrong
                               : QString("fault %1 at call %2 on %3, %4: %5")
                                     .arg(int(fault))
                                     .arg(at)
                                     .arg(struck, endingOf(outcome), wrong);
    }

    static void addChanges()
    {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<bool>("isUndo");
        for (const bool isUndo : {false, true}) {
            const auto add = [&](const char *name, Kind kind) {
                QTest::addRow("%s%s", isUndo ? "undoing " : "", name) << kind << isUndo;
            };
            add("an install", Kind::Install);
            add("an upgrade", Kind::Upgrade);
            add("a toolkit", Kind::Toolkit);
            add("a fix", Kind::Fix);
            if (!onWindows())
                add("an upgrade across volumes", Kind::UpgradeAcrossVolumes);
        }
    }

    // Starts the console program, and kills it that long after it has begun to unpack, or else to change the PC.
    // Returns for how long it ran on.
    static qint64 runUntil(const QStringList &arguments, bool fromUnpacking, qint64 microseconds)
    {
        const QString changes = platform::journalFolder(Scope::User) + "/changes/lock";
        QProcess program;
        program.start(platform::consoleProgram(), arguments);
        program.waitForStarted();
        while (!QFileInfo::exists(changes)
               && (!fromUnpacking || foldersIn(platform::cacheFolder(), "staging-*").isEmpty())
               && !program.waitForFinished(1)) {
        }
        QElapsedTimer timer;
        timer.start();
        while (timer.nsecsElapsed() / 1000 < microseconds && program.state() != QProcess::NotRunning)
            program.waitForFinished(0);
        program.kill();
        program.waitForFinished();
        return timer.nsecsElapsed() / 1000;
    }

private slots:
    void init() { REQUIRE_SANDBOX(); }

    void everyFailureEndsInTheOldStateOrTheNew_data() { addChanges(); }
    void everyFailureEndsInTheOldStateOrTheNew()
    {
        QFETCH(const Kind, kind);
        QFETCH(const bool, isUndo);
        const Rehearsal change(kind);
        int all = 0;
        QCOMPARE(rehearse(change, isUndo, Fault::Cancel, INT_MAX, all), "");
        QVERIFY(all > 10);
        constexpr int faults = 5;
        const bool isSlow = onWindows() || isSanitized();
        // Both are prime to the number of faults.
        const int stride = isExhaustive() ? 1 : isSlow ? 151 : 37;
        for (int index = isExhaustive() ? 0 : stride / 2; index < all * faults; index += stride) {
            int calls = 0;
            const QString wrong = rehearse(change, isUndo, Fault(index % faults), index / faults, calls);
            QVERIFY2(wrong.isEmpty(), qPrintable(wrong));
        }
        qInfo("%d calls", all);
    }

    void everyKillEndsInTheOldStateOrTheNew()
    {
        const Rehearsal change(Kind::Upgrade);
        // In turn: an install at any moment, twice an install while it changes the PC, and an undo.
        const auto run = [&](int turn, qint64 microseconds) {
            if (turn == 3)
                change.apply();
            return runUntil(turn == 3 ? QStringList{"undo", "--yes"} : change.arguments(), turn == 0, microseconds);
        };
        QList<qint64> lengths;
        for (int turn = 0; turn < 4; ++turn) {
            lengths << run(turn, INT_MAX);
            QCOMPARE(change.faultAfterRecovery(), "");
        }
        QRandomGenerator random(8);
        const int kills = (isExhaustive() ? 500 : 30) / (onWindows() ? 10 : 1);
        int interrupted = 0;
        for (int round = 0; round < kills; ++round) {
            run(round % 4, random.bounded(lengths[round % 4]));
            const bool isInterrupted = unfinishedChange().has_value();
            interrupted += isInterrupted ? 1 : 0;
            const CliResult recovery
                = Sandbox::run(QStringList{"recover", "--yes"} + QStringList(random.bounded(2), "--finish"));
            QVERIFY2(!isInterrupted || (recovery.json["state"] == "applied") == change.isNew(),
                     qPrintable(recovery.output));
            const QString wrong = change.faultAfterRecovery();
            QVERIFY2(wrong.isEmpty(), qPrintable(wrong));
        }
        qInfo("%d of %d kills left a change unfinished", interrupted, kills);
    }

    // A power cut keeps only what was flushed.
    void theJournalNeverRunsAheadOfTheDisk_data() { addChanges(); }
    void theJournalNeverRunsAheadOfTheDisk()
    {
        if (onWindows())
            QSKIP("There, renames are written through and folders cannot be flushed.");
        QFETCH(const Kind, kind);
        QFETCH(const bool, isUndo);
        const Rehearsal change(kind);
        if (isUndo)
            change.apply();
        QSet<QString> unflushed; // files for their contents, folders for their names
        QStringList faults;
        const DiskWatcher watcher = [&](const DiskCall &call) {
            using enum DiskCall::Kind;
            const bool isMoved = call.kind == Rename && unflushed.remove(call.oldPath);
            if (call.kind == Write || isMoved)
                unflushed << call.path;
            if (call.kind == Flush || call.kind == Remove)
                unflushed.remove(call.path);
            if (call.kind == Create || call.kind == Rename || call.kind == Remove)
                unflushed << folderOf(call.path);
            if (call.kind == Rename && !call.path.endsWith(".gpuready-new") && !call.path.contains("staging")
                && isMoved)
                faults << "renamed before its flush: " + call.path;
            if (call.path.endsWith("/journal.json"))
                faults += QStringList(unflushed.values())
                              .filter(QRegularExpression("/(cuda|home|assembled|stray|backup)(/|$)"));
            return std::nullopt;
        };
        QCOMPARE(endingOf(watching(watcher, [&] { return isUndo ? Rehearsal::undo() : change.apply(); })), "done");
        faults.removeDuplicates();
        QCOMPARE(faults.join('\n'), "");
    }

    void aFullDiskNeverCutsASavedFileShort()
    {
        if (onWindows())
            QSKIP("There, Qt writes by a call that is not watched.");
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("report.json"), "old");
        const DiskWatcher isFull = [](const DiskCall &call) {
            return call.kind == DiskCall::Kind::Write ? std::optional(DiskError::Full) : std::nullopt;
        };
        QCOMPARE(watching(isFull, [&] { return errorOf([&] { saveFile(path, "new and longer"); }); }), "disk-full");
        QCOMPARE(readFile(path), "old");
    }

    void aLockThatACrashLeftEmptyIsNoObstacle()
    {
        const Rehearsal change(Kind::Install);
        writeFile(platform::journalFolder(Scope::User) + "/changes/lock", "");
        writeFile(platform::cacheFolder() + "/staging-1.lock", "");
        clearStaleStaging();
        QCOMPARE(change.faultAfterRecovery(), "");
    }

    void backupsAreListedAndCleared()
    {
        const Rehearsal change(Kind::Upgrade);
        QCOMPARE(Sandbox::run({"backups"}).json["history"], QJsonArray());
        change.apply();
        const QJsonValue listed = Sandbox::run({"backups"}).json["history"][0];
        QVERIFY(listed["backups"]["bytes"].toInt() > versionHeader({7, 5, 0}).size());
        QCOMPARE(Sandbox::run({"backups", "--clear"}).exitCode, 2);
        QVERIFY(Sandbox::run({"backups", "--clear", "--dry-run"}).json["changed"] == false && undoableChange());

        QCOMPARE(Sandbox::run({"backups", "--clear", "--yes"}).json["changed"], true);
        QCOMPARE(treeOf(platform::journalFolder(Scope::User)).keys().filter("backup/"), QStringList());
        QCOMPARE(Sandbox::run({"backups"}).json["history"], QJsonArray());
        QVERIFY(Sandbox::run({"undo", "--yes"}).json["changed"] == false && change.isNew());
    }
};

ADD_SUITE(CrashTest)

} // namespace gpuready::tests

#include "CrashTest.moc"
