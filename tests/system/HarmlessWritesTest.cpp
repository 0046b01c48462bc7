#include "core/system/apply/Journal.h"
#include "core/system/apply/Operation.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/probe/Mounts.h"
#include "tests/support/Fixing.h"
#include "tests/support/Sandbox.h"

#include <QThread>

#include <future>

namespace gpuready::tests {

// What an undo or a write must leave alone.
class HarmlessWritesTest : public QObject
{
    Q_OBJECT

    static int installInto(const Sandbox &pc, const QString &toolkit, const Items &items = cudnn7Items())
    {
        return Sandbox::run(Sandbox::installArguments(pc.addArchive("cudnn.tgz", items), toolkit) << "--no-selftest")
            .exitCode;
    }

private slots:
    void init() { REQUIRE_SANDBOX(); }

    void aWrappedLineLeavesAProfileThatParses_data()
    {
        QTest::addColumn<QString>("wrapping");
        for (const char *wrapping : {"if true; then # mine\n  %1\nfi", "if false; then :\nelse\n# why\n%1\nfi",
                                     "f() {\n%1\n}", "for i in 1; do\n%1\ndone", "false &&\n%1", "(\n%1\n)"})
            QTest::newRow(wrapping) << wrapping;
    }
    void aWrappedLineLeavesAProfileThatParses()
    {
        if (onWindows())
            QSKIP("Profiles are Linux's.");
        QFETCH(const QString, wrapping);
        const Sandbox pc;
        const QString profile = pc.home() + "/.profile";
        QCOMPARE(installInto(pc, Sandbox::addToolkit(pc.path("cuda"), {10, 1})), 0);
        writeFile(profile, wrapping.arg(QString::fromUtf8(readFile(profile)).trimmed()).toUtf8() + "\necho reached\n");
        QCOMPARE(undoNow(), "done");
        QVERIFY(!readFile(profile).contains("gpuready"));
        QCOMPARE(lastLineFrom("/bin/sh", {profile}), "reached");
    }

    void anUndoWaitsForAToolkitThatIsAway()
    {
        const Sandbox pc;
        const QString toolkit = Sandbox::addToolkit(pc.path("disk/cuda"), {10, 1});
        QCOMPARE(installInto(pc, toolkit), 0);
        QVERIFY(QDir().rename(pc.path("disk"), pc.path("away")));
        const QMap<QString, QString> away = pc.state();
        QVERIFY(undoNow().startsWith("refused folder-out-of-sight"));
        QCOMPARE(differences(away, pc.state()), "");
        QCOMPARE(Sandbox::run({"undo", "--abandon", "--yes"}).exitCode, 0);
        QVERIFY(!undoableChange() && !QFile::exists(pc.path("disk")));
    }

    void aDamagedRecordBlocksOnlyWhatLiesBeneathIt()
    {
        const Sandbox pc;
        const auto damage = [](const Change &change) {
            writeFile(platform::journalFolder(Scope::User) + "/changes/" + change.id + "/journal.json",
                      "{\"format\": 2, \"i");
        };
        QCOMPARE(installInto(pc, Sandbox::addToolkit(pc.path("a"), {10, 1})), 0);
        QCOMPARE(installInto(pc, Sandbox::addToolkit(pc.path("b"), {10, 1})), 0);
        damage(readChanges(Scope::User).last());
        // One that would only be added cannot tell what else the settings hold.
        QFile::remove(Sandbox::addToolkit(pc.path("bare"), {10, 1}) + "/bin/"
                      + programName(platform::hostOs(), "nvcc"));
        QVERIFY(onWindows() || installInto(pc, pc.path("bare")) == 2);
        QCOMPARE(installInto(pc, Sandbox::addToolkit(pc.path("c"), {10, 1})), 0);
        QCOMPARE(undoNow(), "done");
        QCOMPARE(errorOf(undoableChange), "unreadable-data");
        QCOMPARE(Sandbox::run({"history"}).findingIds(), QStringList("unreadable-data"));
    }

    void aVenvGoesWithoutTheUsersFiles()
    {
        const Sandbox pc;
        const QString root = pc.path("venv");
        const QString library = onWindows() ? "Lib/site-packages/" : "lib/python3.11/site-packages/";
        const QStringList mine{"bin/train.sh",
                               "bin/activate",
                               library + "added.py",
                               library + "added-1.dist-info/RECORD",
                               library + "edited.py",
                               library + "my_layers.py",
                               library + "pkg/weights.bin",
                               "notes.txt"};
        for (const QString &name : mine
                                       + QStringList{"pyvenv.cfg", "bin/activate.fish", "bin/python3", "share/a,b.1",
                                                     library + "pkg/__init__.py", library + "pkg/__pycache__/x.pyc"})
            writeFile(root + '/' + name, "x");
        const QString outside = writeFile(pc.path("outside"), "x");
        const QByteArray up = onWindows() ? "../../" : "../../../";
        writeFile(root + '/' + library + "pkg-1.dist-info/RECORD", "pkg/__init__.py,sha256=x,1\r\nedited.py,,\r\n\""
                                                                       + up + "share/a,b.1\",,\r\n" + up
                                                                       + "../outside,,\r\n");
        writeFile(root + '/' + library + "added-1.dist-info/RECORD", "added.py,,\n");
        writeFile(root + "/.gpuready-packages", "pkg-1.dist-info");
        for (const QString &name : {library + "edited.py", QString("bin/activate")}) {
            QFile edited(root + '/' + name);
            QVERIFY(edited.open(QIODevice::ReadWrite)
                    && edited.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        }

        Operation::create(MakePythonEnvironment{root, platform::hostOs()}, {})->revert();
        QStringList left
            = filtered(treeOf(root).keys(), [&](const QString &name) { return QFileInfo(root + '/' + name).isFile(); });
        QCOMPARE(QSet(left.begin(), left.end()), QSet(mine.begin(), mine.end()));
        QVERIFY(QFile::exists(outside));
    }

    void aPipeIsWrittenInto()
    {
        const Sandbox pc;
        const QString pipe = pc.path("pipe");
        if (onWindows() || !runProcess({"mkfifo", {pipe}}).succeeded())
            QSKIP("It needs a named pipe.");
        auto reader = std::async(std::launch::async, [&] { return runProcess({"cat", {pipe}}).output; });
        saveFile(pipe, "a report");
        QCOMPARE(reader.get(), "a report");
        QVERIFY(platform::inspect(pipe).type == FileType::Other);
    }

    void aHomeThatCannotBeSpeltIsRefused()
    {
        if (onWindows())
            QSKIP("Windows' names are Unicode.");
        const Sandbox pc;
        const QString toolkit = Sandbox::addToolkit(pc.path("cuda"), {10, 1});
        const QString archive = pc.addArchive("cudnn.tgz", cudnn7Items());
        const QMap<QString, QString> before = pc.state();
        qputenv("HOME", pc.path("jos").toUtf8() + "\xe9");
        QCOMPARE(Sandbox::run(Sandbox::installArguments(archive, toolkit)).json["error"]["id"], "unspellable-path");
        QCOMPARE(differences(before, pc.state()), "");
    }

    void underSudoWhatIsSavedInAHomeIsItsOwners()
    {
        const Sandbox pc;
        if (onWindows() || !runProcess({"chown", {"61000", pc.home()}}).succeeded())
            QSKIP("It needs root.");
        qputenv("SUDO_UID", "61000");
        qputenv("SUDO_GID", "61000");
        for (const QString &folder : {pc.home() + "/a/b", pc.path("roots")}) {
            makeFolders(folder);
            saveFile(folder + "/file", "x");
        }
        QCOMPARE(QFileInfo(pc.home() + "/a/b/file").ownerId(), 61000U);
        QCOMPARE(QFileInfo(pc.path("roots/file")).ownerId(), 0U);
        qunsetenv("XDG_STATE_HOME");
        QVERIFY(!isInside(Os::Linux, platform::journalFolder(Scope::User), pc.path({})));
    }

    void aHungMountIsNamedOnlyIfSomethingLeadsThere()
    {
        const auto check = [](const QString &folder) {
            requireAnsweringMounts({"/nfs"}, {folder}, std::chrono::milliseconds(20),
                                   [](const QString &) { QThread::msleep(500); });
        };
        QCOMPARE(errorOf([&] { check("/nfs/cuda/bin"); }), "mount-not-answering");
        QCOMPARE(errorOf([&] { check("/nfs2/bin"); }), "none");
    }
};

ADD_SUITE(HarmlessWritesTest)

} // namespace gpuready::tests

#include "HarmlessWritesTest.moc"
