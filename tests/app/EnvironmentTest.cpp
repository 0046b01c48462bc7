#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "tests/support/Mirror.h"
#include "tests/support/PackageIndex.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <atomic>

namespace gpuready::tests {

// Python environments, made by the real pip and micromamba.
class EnvironmentTest : public QObject
{
    Q_OBJECT

    static QStringList installArguments(const QStringList &more = {})
    {
        return QStringList{"install", "--for", "ctranslate2", "--venv", "--accept-license", "--yes", "--no-selftest"}
               + more;
    }

    static QString troubleIn(const CliResult &result)
    {
        const QJsonValue error = result.json["error"];
        return QString("exit %1: %2 %3").arg(result.exitCode).arg(error["id"].toString(), error["detail"].toString());
    }

    // As an editor starts it.
    static QString cublasLoadedBy(const QString &python)
    {
        const ProcessResult run
            = runProcess({.program = python, .arguments = {"-c", "import ctranslate2"}, .environment = {}});
        return QString::fromUtf8(run.output + run.errors).trimmed();
    }

    static bool worksIn(const QString &venv)
    {
        const QString loaded = cublasLoadedBy(venv + "/bin/python");
        return loaded.startsWith(venv) && loaded.endsWith("/nvidia/cublas/lib/libcublas.so.12");
    }

    static QStringList installed()
    {
        QStringList names;
        for (const QJsonValue item : Sandbox::run({"list"}).json["installed"].toArray())
            names << (item["bytes"].toInteger() > 0 ? item["name"].toString() : "empty");
        return names;
    }

    static void stopAfter(const QStringList &arguments, const std::function<bool()> &isTime, const QString &signal)
    {
        QProcess program;
        program.start(platform::consoleProgram(), arguments);
        program.waitForStarted();
        while (!program.waitForFinished(10) && !isTime()) {
        }
        if (program.state() == QProcess::Running)
            runProcess({"kill", {"-s", signal, QString::number(program.processId())}});
        program.waitForFinished();
        // ensurepip's own child outlives a kill, for less time than a person needs to start the recovery.
        while (runProcess({"pgrep", {"--full", platform::pythonsFolder()}}).succeeded())
            QThread::msleep(100);
    }

    static QString usual(const QString &name = "ctranslate2") { return platform::pythonsFolder() + '/' + name; }
    QString changes() const { return differences(m_before, m_pc->state()); }

    std::unique_ptr<Sandbox> m_pc;
    std::unique_ptr<PackageIndex> m_index;
    QMap<QString, QString> m_before;
    const QString m_micromamba = QStandardPaths::findExecutable("micromamba");

private slots:
    void init()
    {
        if (!PackageIndex::isPossible())
            QSKIP("This needs a Linux whose Python has venv.");
        m_pc = std::make_unique<Sandbox>();
        m_pc->addDriver();
        m_index = std::make_unique<PackageIndex>(*m_pc);
        m_before = m_pc->state();
    }
    void cleanup()
    {
        m_index.reset();
        m_pc.reset();
    }

    void itemsGoInAnyOrderAndLeaveTheUsersFiles()
    {
        QCOMPARE(Sandbox::run({"install", "--for", "ctranslate2", "--venv", "--yes"}).findingIds().value(0),
                 "license-not-accepted");
        const CliResult first = Sandbox::run(installArguments());
        QVERIFY2(first.exitCode == 0 && first.json["route"] == "own" && worksIn(usual()), qPrintable(troubleIn(first)));
        QCOMPARE(Sandbox::run(installArguments()).json["changed"], false);
        QCOMPARE(Sandbox::run({"check", "--quick", "--for", "ctranslate2"}).findingIds(), QStringList());

        const QString elsewhere = m_pc->home() + "/別の $(場所)/it's";
        QCOMPARE(Sandbox::run(installArguments({"--at", m_pc->home()})).findingIds().value(0), "folder-not-empty");
        QCOMPARE(Sandbox::run(installArguments({"--at", elsewhere})).exitCode, 0);
        QVERIFY(worksIn(elsewhere));
        QCOMPARE(m_index->downloadsOf("nvidia_cublas_cu12"), 1);
        QVERIFY(Sandbox::runPlain({"jupyter", "it's", "--yes"}).output.contains("serving"));
        QVERIFY(readFile(m_pc->home() + "/.local/share/jupyter/kernels/gpuready-it-s/kernel.json")
                    .contains(elsewhere.toUtf8()));
        QCOMPARE(installed(), QStringList({"ctranslate2", "it's", "cache"}));

        const QString notes = writeFile(usual() + "/notes.txt", "mine");
        const QString sample = writeFile(usual() + "/sample.py", "mine");
        QCOMPARE(Sandbox::run({"remove", "ctranslate2", "absent", "--yes"}).exitCode, 2);
        QCOMPARE(Sandbox::run({"remove", "ctranslate2", "cache", "--yes"}).findingIds(),
                 QStringList("users-files-kept"));
        QCOMPARE(fileNamesIn(usual(), {"*"}), QStringList({"notes.txt", "sample.py"}));
        QVERIFY(worksIn(elsewhere) && QFile::remove(notes) && QFile::remove(sample) && QDir().rmdir(usual()));

        QCOMPARE(Sandbox::run({"remove", elsewhere, "--yes"}).exitCode, 0);
        QCOMPARE(installed(), QStringList());
        QCOMPARE(Sandbox::run({"undo", "--yes"}).json["changed"], false);
        QCOMPARE(changes(), "");
    }

    void aProjectGetsItsEnvironmentOrThePinThatIsInTheWay()
    {
        const QString project = m_pc->path("state/my app");
        const QStringList install{"install", "--app", project, "--accept-license", "--yes", "--no-selftest"};
        // As PowerShell saves `pip freeze`.
        const auto save = [&](const QString &text) {
            writeFile(project + "/Requirements.txt",
                      QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
        };
        save("ctranslate2==2.0\r\n");
        const CliResult refused = Sandbox::run(install);
        QVERIFY2(refused.exitCode == 1 && refused.json["reasons"][0]["id"] == "pin-in-the-way",
                 qPrintable(troubleIn(refused)));
        QCOMPARE(m_index->downloadsOf("ctranslate2"), 0);

        save("ctranslate2==4.9.5\r\nipykernel==6.0 --hash=sha256:" + QString(64, '0'));
        QCOMPARE(Sandbox::run(install).findingIds().value(0), "download-failed");
        save("ctranslate2\r\n--extra-index-url https://me:secret@a.example/simple");
        QVERIFY(!Sandbox::run(install + QStringList("--dry-run")).output.contains("secret"));
        QVERIFY(!Sandbox::runPlain(install + QStringList("--dry-run")).output.contains("secret"));

        save("ctranslate2>=4.9\r\nipykernel\r\n");
        const CliResult made = Sandbox::run(install);
        QVERIFY2(made.exitCode == 0 && worksIn(usual("my-app")), qPrintable(troubleIn(made)));
        const Command opened{.program = "bash",
                             .arguments = {"--rcfile", "open.bash", "-ic", "python -m ipykernel_launcher && pwd"},
                             .workingFolder = usual("my-app")};
        QCOMPARE(runProcess(opened).output.trimmed(), project.toUtf8());

        // Undoing Jupyter leaves what the project had.
        const QMap<QString, QString> without = m_pc->state();
        QCOMPARE(Sandbox::run({"jupyter", "my-app", "--yes"}).exitCode, 0);
        Sandbox::run({"undo", "--yes"});
        QCOMPARE(differences(without, m_pc->state()).split('\n').filter("jupyter"), QStringList());
        QCOMPARE(runProcess(opened).output.trimmed(), project.toUtf8());
        Sandbox::run({"undo", "--yes"});
        QCOMPARE(changes(), "");
    }

    void aVenvThatTheUserHasMadeInItsPlaceStays()
    {
        const QString venv = m_pc->home() + "/.venv";
        QCOMPARE(Sandbox::run(installArguments({"--at", venv})).exitCode, 0);
        QVERIFY(QDir(venv).removeRecursively());
        addVenv(venv, "3.11", {"mine-1.0"});
        const QMap<QString, QString> theirs = treeOf(venv);
        QCOMPARE(Sandbox::run({"remove", ".venv", "--yes"}).exitCode, 0);
        QCOMPARE(differences(theirs, treeOf(venv)), "");
    }

    void aFailureSaysItsCauseAndLeavesNothing()
    {
        const auto causeOf = [&] {
            const CliResult result = Sandbox::run(installArguments());
            return result.exitCode == 3 && changes().isEmpty() ? result.findingIds().value(0)
                                                               : troubleIn(result) + changes();
        };
        m_index->spoil("/helper-", 0);
        const QString cut = causeOf();
        QVERIFY2(cut == "download-failed" || cut == "no-network", qPrintable(cut));
        m_index->spoil("/simple/nvidia-cublas", 404);
        QCOMPARE(causeOf(), "no-such-package");

        const QByteArray closed = WebServer({}).url().toUtf8();
        const QByteArray index = qgetenv("PIP_INDEX_URL");
        qputenv("PIP_INDEX_URL", closed);
        QCOMPARE(causeOf(), "no-network");
        qputenv("PIP_INDEX_URL", index);
        qputenv("PIP_PROXY", closed);
        QCOMPARE(causeOf(), "proxy-failed");
    }

    void aCancelledJobGoesOnFromWhatHadArrived()
    {
        m_index->spoil("/helper-", -1);
        stopAfter(
            installArguments(), [&] { return m_index->downloadsOf("helper") > 0; }, "INT");
        QCOMPARE(changes(), "");

        stopAfter(
            installArguments(), [&] { return m_index->downloadsOf("helper") > 1; }, "KILL");
        const QString mine = writeFile(usual() + "/scripts/train.py", "mine");
        QCOMPARE(Sandbox::run({"recover", "--yes"}).exitCode, 0);
        QVERIFY(QFile::remove(mine) && QDir().rmdir(folderOf(mine)) && QDir().rmdir(usual()));

        m_index->mend();
        QCOMPARE(Sandbox::run(installArguments()).exitCode, 0);
        QVERIFY(worksIn(usual()));
        QCOMPARE(m_index->downloadsOf("ctranslate2"), 1);
    }

    // This one takes a Python from conda-forge. The bundle's channel then serves as the user's mirror.
    void aBundleAMirrorAndKills()
    {
        if (m_micromamba.isEmpty())
            QSKIP("This needs micromamba.");
        makeFolders(m_pc->path("state/bin"));
        QFile::link(m_micromamba, m_pc->path("state/bin/micromamba"));
        qputenv("PATH", m_pc->path("state/bin:").toUtf8() + qgetenv("PATH"));
        const QStringList needing39{
            "--catalog",
            writeFile(m_pc->path("state/catalog.json"),
                      "{\"format\": 1, \"frameworks\": [\n"
                      "{\"workload\": \"ctranslate2\", \"from\": \"4.9\", \"package\": \"ctranslate2\", "
                      "\"pythonFrom\": \"3.9\", \"pythonTo\": \"3.9\",\n"
                      "\"cudaFrom\": \"12.8\", \"cudaTo\": \"12.8\", \"parts\": [\"runtime\", \"blas\"]}]}")};
        const QString bundle = m_pc->path("state/持ち出し 1");
        const QStringList make
            = QStringList{"bundle", "--for", "ctranslate2", "--venv", "--accept-license", "--yes"} + needing39;
        const CliResult made = Sandbox::run(make + QStringList{"-o", bundle});
        if (made.findingIds().contains("no-network"))
            QSKIP("This needs conda-forge.");
        QVERIFY2(made.exitCode == 0, qPrintable(troubleIn(made)));
        QCOMPARE(fileNamesIn(bundle + "/wheels", {"windows*"}).size(), 0);
        QCOMPARE(Sandbox::run(make + QStringList{"--os", "windows", "--gpu", "RTX 2070", "-o", bundle + "w"}).exitCode,
                 0);
        QCOMPARE(fileNamesIn(bundle + "w/wheels", {"windows*"}).size(), 1);
        QCOMPARE(Sandbox::run(installArguments({"--mirror", bundle + "w"})).findingIds().value(0),
                 "bundle-for-other-system");
        Sandbox::run({"remove", "cache", "--yes"});

        std::atomic<bool> cutsPython = true;
        const WebServer mirror([&](WebServer::Request request) {
            WebServer::Response response
                = WebServer::serveFolder(bundle + "/conda")({request.path.remove("/conda-forge")});
            response.cutAfter = cutsPython && request.path.contains("/python-3") ? 1000 : -1;
            return response;
        });
        writeFile(m_pc->path("state/condarc"), "channel_alias: " + mirror.url().toUtf8() + "\nremote_max_retries: 0\n");
        qputenv("CONDARC", m_pc->path("state/condarc").toUtf8());
        const CliResult cut = Sandbox::run(installArguments(needing39));
        QVERIFY2(cut.exitCode == 3 && cut.findingIds().value(0) == "no-network", qPrintable(troubleIn(cut)));
        QCOMPARE(changes(), "");
        cutsPython = false;

        m_index->spoil("/", 500);
        const qsizetype requests = mirror.requests().size();
        QElapsedTimer timer;
        timer.start();
        const CliResult offline = Sandbox::run(installArguments({"--mirror", bundle}));
        const int duration = static_cast<int>(timer.elapsed());
        QVERIFY2(offline.exitCode == 0 && worksIn(usual()) && mirror.requests().size() == requests,
                 qPrintable(troubleIn(offline)));
        QCOMPARE(Sandbox::run({"remove", "python-3.9", "--yes"}).findingIds().value(0), "item-still-needed");
        const QStringList removeBoth{"remove", "python-3.9", "ctranslate2", "--yes"};
        stopAfter(
            removeBoth, [] { return !QFileInfo::exists(usual("ctranslate2/open.bash")); }, "KILL");
        Sandbox::run({"recover", "--yes"});
        Sandbox::run(QStringList{"remove", "--yes"} + installed());
        QCOMPARE(changes(), "");
        m_index->mend();

        QRandomGenerator random(15);
        const int kills = qEnvironmentVariableIsSet("GPUREADY_EXHAUSTIVE") ? 60 : 3;
        for (int kill = 0; kill < kills; ++kill) {
            const QDeadlineTimer moment((kill * duration + random.bounded(duration)) * 13 / 10 / kills);
            stopAfter(
                installArguments(needing39), [&] { return moment.hasExpired(); }, "KILL");
            const CliResult recovered
                = Sandbox::run(QStringList{"recover", "--yes"} + QStringList(kill % 3 == 1, "--finish"));
            QVERIFY2(recovered.exitCode == 0 && (changes().isEmpty() || worksIn(usual())),
                     qPrintable(troubleIn(recovered) + changes()));
            Sandbox::run(QStringList{"remove", "--yes"} + installed());
            QCOMPARE(changes(), "");
        }
    }
};

ADD_SUITE(EnvironmentTest)

} // namespace gpuready::tests

#include "EnvironmentTest.moc"
