#include "core/model/catalog/LibraryNames.h"
#include "core/system/apply/Journal.h"
#include "core/system/apply/WorkerPolicy.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Settings.h"
#include "core/system/probe/Pythons.h"
#include "tests/support/Mirror.h"
#include "tests/support/WebServer.h"
#include "tests/support/WindowsToolkit.h"

namespace gpuready::tests {

// Choosing, fetching and switching a whole stack with the console program, on stand-ins.
class StackTest : public QObject
{
    Q_OBJECT

    static QString ownToolkit(const char *minor)
    {
        return platform::resolvedPath(platform::toolkitsFolder(Scope::User)) + "/cuda-" + minor;
    }
    static Environment newTerminal() { return platform::newTerminalEnvironment(false).value_or(Environment()); }
    static QStringList components(const CliResult &result)
    {
        QStringList names;
        for (const QJsonValue step : result.json["steps"].toArray())
            names << step["name"].toString();
        return names.filter(QRegularExpression("^(cuda_|lib)"));
    }
    bool undoesTo(const QMap<QString, QString> &before, int changes) const
    {
        while (changes-- > 0)
            Sandbox::run({"undo", "--yes"});
        return QTest::qCompare(differences(before, m_pc->state()), QString(), "state", "before", __FILE__, __LINE__)
               && !QFileInfo::exists(ownToolkit("12.4"));
    }

    std::unique_ptr<Sandbox> m_pc;
    std::unique_ptr<Mirror> m_mirror;

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
        m_pc->addDriver();
        m_mirror = std::make_unique<Mirror>(*m_pc);
    }
    void cleanup() { m_pc.reset(); }

    void installsOnlyWhatTheGoalNeedsThenAddsToIt()
    {
        const QMap<QString, QString> before = m_pc->state();
        const WebServer server(WebServer::serveFolder(m_mirror->folder()));
        const CliResult first = Sandbox::run(m_mirror->installArguments("ctranslate2==4.5", server.url()));
        QVERIFY2(first.exitCode == 0 && first.test("cudnn-conv")["status"] == "pass" && first.json["ready"].isNull(),
                 qPrintable(first.output));
        QCOMPARE(components(first), QStringList({"cuda_cudart", "cuda_nvrtc", "libcublas"}));
        // It has no nvcc yet.
        QCOMPARE(newTerminal().folder("CUDA_PATH"), "");
        QVERIFY(QFileInfo::exists(ownToolkit("12.4") + (onWindows() ? "/lib/x64/libcublas.lib" : "/lib/libcublas.so")));

        const CliResult second
            = Sandbox::run(m_mirror->installArguments("cuda==12.4", server.url()) << "--no-selftest");
        QVERIFY2(components(second).contains("cuda_nvcc") && !components(second).contains("libcublas")
                     && second.json["cudnn"].isNull(),
                 qPrintable(second.output));
        QCOMPARE(
            Sandbox::run(m_mirror->installArguments("cuda==12.4", server.url()) << "--no-selftest").json["changed"],
            false);
        QCOMPARE(server.requests().size(), 11);

        const QString own = writeFile(ownToolkit("12.4") + "/include/libcufft.h", "edited");
        QCOMPARE(Sandbox::run({"undo", "--yes"}).findingIds().value(0), "changed-since-install");
        QFile::remove(own);
        QVERIFY(undoesTo(before, 2));
    }

    void nothingIsFetchedWithoutConsentOrInstalledFromBadBytes()
    {
        const QMap<QString, QString> before = m_pc->state();
        const WebServer server(WebServer::serveFolder(m_mirror->folder()));
        const QStringList arguments = m_mirror->installArguments("cuda==12.4", server.url());
        QCOMPARE(Sandbox::run(QStringList(arguments).replaceInStrings("--accept-license", "--no-selftest"))
                     .findingIds()
                     .value(0),
                 "license-not-accepted");
        QCOMPARE(Sandbox::run(arguments.first(arguments.size() - 1)).findingIds().value(0), "not-confirmed");
        QCOMPARE(Sandbox::run(arguments + QStringList("--dry-run")).json["steps"].toArray().size(), 11);
        QVERIFY(server.requests().isEmpty());

        QByteArray bytes = readFile(m_mirror->file("libcufft-12"));
        bytes[40] = static_cast<char>(~bytes[40]);
        writeFile(m_mirror->file("libcufft-12"), bytes);
        for (const QString &address : {server.url(), QString()}) {
            const CliResult result = Sandbox::run(m_mirror->installArguments("cuda==12.4", address));
            QVERIFY2(result.exitCode == 2 && result.findingIds().value(0) == "download-corrupt",
                     qPrintable(result.output));
        }
        QVERIFY(undoesTo(before, 0));
    }

    void aBundleServesAPcWithNoNetwork()
    {
        const WebServer server(WebServer::serveFolder(m_mirror->folder()));
        const QString stick = m_pc->path("state/USB 메모리");
        const CliResult made
            = Sandbox::run({"bundle", "--for", "cuda", "--gpu", "gtx1650", "--driver", "552", "--catalog",
                            m_mirror->catalog(), "--mirror", server.url(), "-o", stick, "--accept-license"});
        QVERIFY2(made.exitCode == 0 && made.json["command"].toString().contains("cuda==12.4"), qPrintable(made.output));
        QDir(platform::cacheFolder()).removeRecursively();
        const QString root = m_pc->path("道具 it's/cuda");
        const CliResult result
            = Sandbox::run(m_mirror->installArguments("cuda==12.4", stick) << "--cuda-path" << root << "--no-selftest");
        QVERIFY2(result.exitCode == 0 && QFileInfo::exists(root + "/licenses/libcublas.txt"),
                 qPrintable(result.output));
        QCOMPARE(newTerminal().folder("CUDNN_PATH"), root);
    }

    void withAToolkitAndItsCudnnOnlyTheEnvironmentIsSet()
    {
        const QString root = Sandbox::addToolkit(m_pc->path("cuda"), {10, 1, 243});
        QCOMPARE(Sandbox::run(Sandbox::installArguments(m_mirror->file(cudnn7ArchiveName()), root) << "--no-selftest")
                     .exitCode,
                 0);
        const CliResult result = Sandbox::run({"install", "--for", "cuda", "--cuda-path", root, "--dry-run"});
        QVERIFY2(result.exitCode == 0 && result.json["downloads"].isUndefined(), qPrintable(result.output));
    }

    void anInterruptedInstallIsRolledBack()
    {
        const QMap<QString, QString> before = m_pc->state();
        QCOMPARE(Sandbox::run(m_mirror->installArguments("cuda==12.4") << "--no-selftest").exitCode, 0);
        Change change = readChanges(Scope::User).value(0);
        change.state = ChangeState::Applying;
        Journal(Scope::User).save(change);
        QFile::remove(ownToolkit("12.4") + "/include/libcublas.h");
        QCOMPARE(Sandbox::run({"recover", "--yes"}).exitCode, 0);
        QVERIFY(undoesTo(before, 0));
    }

    void anOldToolkitComesFromItsInstaller()
    {
        const QStringList arguments = m_mirror->installArguments("tensorflow==2.2");
        const QString record = qEnvironmentVariable("STANDIN_TOOLKIT") + ".arguments";
        if (onWindows()) {
            // The worker believes no catalog of the user's.
            const CliResult refused = Sandbox::run(arguments);
            QVERIFY2(refused.findingIds().value(0) == "installer-not-trusted" && !QFileInfo::exists(record),
                     qPrintable(refused.output));
            m_mirror->trustAsAdministrator();
        }
        const CliResult result = Sandbox::run(arguments);
        QVERIFY2(result.exitCode == 0 && result.test("cudnn-conv")["status"] == "pass", qPrintable(result.output));
        const QByteArray given = readFile(record);
        QVERIFY2(given.contains(onWindows() ? "-s cudart_10.1 cublas_10.1 cublas_dev_10.1" : "--toolkit ")
                     && !given.toLower().contains("driver") && !given.contains("visual_studio"),
                 given);
        if (onWindows())
            QCOMPARE(shortfallsFromManualSetUp(Sandbox::programFiles() + "/NVIDIA GPU Computing Toolkit/CUDA/v10.1"),
                     QStringList());
        QCOMPARE(Sandbox::run({"undo", "--yes"}).json["changed"], true);
        QCOMPARE(Sandbox::run({"undo", "--yes"}).json["changed"], false);
    }

    void anInstallerIsJudgedByItsFiles()
    {
        m_mirror->trustAsAdministrator();
        const QString source = Sandbox::libraryFolder(qEnvironmentVariable("STANDIN_TOOLKIT"));
        QVERIFY(QFile::remove(source + '/' + cublasName(platform::hostOs(), {10, 1})));
        const CliResult result = Sandbox::run(m_mirror->installArguments("cuda==10.1"));
        QVERIFY2(result.exitCode == 1 && result.findingIds().value(0) == "installer-component-fails"
                     && result.output.contains("libcublas") && result.output.contains("installer-log"),
                 qPrintable(result.output));
    }

    void anUnknownInstallerIsNeverRunElevated()
    {
        if (!onWindows() && !platform::isElevated())
            QSKIP("Linux's installer is elevated only for root.");
        QStringList arguments = m_mirror->installArguments("tensorflow==2.2");
        arguments.remove(3, 2);
        const CliResult result = Sandbox::run(arguments);
        QVERIFY2(result.exitCode == 2 && result.findingIds().value(0) == "installer-not-trusted"
                     && result.json["error"]["advice"].toString().contains("cuda_10.1.243"),
                 qPrintable(result.output));
        QVERIFY(!QFileInfo::exists(qEnvironmentVariable("STANDIN_TOOLKIT") + ".arguments"));
    }

    void theWorkerPlacesComponentsOnlyInItsOwnFolder()
    {
        const QString own = platform::resolvedPath(platform::librariesFolder(Scope::System)) + "/cuda-12.4";
        const auto verdict = [&](const Action &action) {
            return errorOf([&] {
                requireAllowedForWorker({.toolkit = own, .steps = {{action, true}}, .purpose = Purpose::Toolkit});
            });
        };
        const auto placing = [&](const QString &root, const ComponentFile &file) {
            return PlaceComponent{root, {}, {}, m_pc->home(), {file}};
        };
        QCOMPARE(verdict(placing(own, {"lib64/libcublas.so.12", "1"})), "none");
        for (const Action &action :
             QList<Action>{placing(m_pc->path("cuda-12.4"), {"a", "1"}), placing(own, {"../a", "1"}),
                           placing(own, {"a", "../1"}), placing(own, {.name = "a", .linkTarget = "../../etc"}),
                           placing(own, {.name = "a", .linkTarget = "/etc"}),
                           placing(own, {.name = "a", .linkTarget = "b/c/../../x"}), WriteText{own + "/a"},
                           MakePythonEnvironment{own}})
            QVERIFY2(verdict(action) == "worker-refused", json::toLine(json::write(action).toObject()));
    }

    void useSwitchesEverySelectorAndUndoes()
    {
        const QString older = Sandbox::addToolkit(m_pc->path("it's $(10.1)"), {10, 1, 243});
        QCOMPARE(Sandbox::run(m_mirror->installArguments("cuda==12.4") << "--no-selftest").exitCode, 0);
        const QMap<QString, QString> before = m_pc->state();
        QCOMPARE(Sandbox::run({"use", "9.0", "--yes"}).findingIds().value(0), "toolkit-not-installed");

        const QString lines = Sandbox::run({"use", older, "--print"}).json["lines"].toString();
        const Command shell
            = onWindows()
                  ? Command{"cmd",
                            {"/c", writeFile(m_pc->path("state/lines.cmd"), lines.toUtf8() + "echo [%CUDA_PATH%]")
                                       .replace('/', '\\')}}
                  : Command{"sh", {"-c", lines + "echo \"[$CUDA_PATH]\""}};
        QVERIFY2(runProcess(shell).output.contains('[' + nativePath(platform::hostOs(), older).toUtf8() + ']'),
                 qPrintable(lines));
        QCOMPARE(differences(before, m_pc->state()), "");

        QCOMPARE(Sandbox::run({"use", older, "--yes"}).exitCode, 0);
        const Environment switched = newTerminal();
        QVERIFY(switched.folder("CUDA_PATH") == older && !switched.has("CUDNN_PATH")
                && switched.folders("PATH").contains(older + "/bin"));
        QCOMPARE(Sandbox::run({"use", "12", "--yes"}).exitCode, 0);
        QCOMPARE(newTerminal().folder("CUDNN_PATH"), ownToolkit("12.4"));
        Sandbox::run({"undo", "--yes"});
        Sandbox::run({"undo", "--yes"});
        QCOMPARE(differences(before, m_pc->state()), "");
    }

    void pythonEnvironmentsAreReadWithoutRunningThem()
    {
        const QString python
            = addVenv(m_pc->path("프로젝트/.venv"), "3.10",
                      {"torch-2.4.1", "tensorflow_cpu-2.9.3", "requests-2.0", "nvidia_cudnn_cu12-9.1.0.70"});
        const Python read = readPython(platform::hostOs(), m_pc->path("프로젝트/.venv")).value_or(Python());
        QVERIFY(read.path == python && read.version == Version({3, 10}) && read.packages.size() == 3);
        writeFile(read.packageFolders.value(0) + "/torch/version.py", "debug = False\ncuda: Optional[str] = '12.1'\n");

        const CliResult torch = Sandbox::run({"recommend", "--for", "pytorch", "--python", python});
        QVERIFY2(torch.json["framework"] == "pytorch==2.4.1" && torch.json["variant"] == "cu121"
                     && torch.json["pip"].isNull(),
                 qPrintable(torch.output));
        const CliResult sound = Sandbox::run({"check", "--for", "pytorch", "--python", python});
        QVERIFY2(sound.exitCode == 0 && sound.json["ready"] == true
                     && sound.test("pytorch-training")["python"] == python,
                 qPrintable(sound.output));
        QVERIFY(Sandbox::run({"check", "--quick", "--for", "tensorflow", "--python", python})
                    .findingIds()
                    .contains("cpu-only-build"));
        QCOMPARE(Sandbox::run({"check", "--python", m_pc->home()}).findingIds().value(0), "not-a-python");
    }

    void toolkitsAreRemovedInAnyOrder_data()
    {
        QTest::addColumn<QStringList>("order");
        QTest::addColumn<QString>("scope");
        QTest::newRow("the older first") << QStringList{"cuda-11.8", "cuda-12.4"} << "user";
        QTest::newRow("the newer first") << QStringList{"cuda-12.4", "cuda-11.8"} << "user";
        // Only a throw-away Windows has a system of its own.
        if (onWindows())
            QTest::newRow("through the worker") << QStringList{"cuda-11.8", "cuda-12.4"} << "system";
    }
    void toolkitsAreRemovedInAnyOrder()
    {
        QFETCH(const QStringList, order);
        QFETCH(const QString, scope);
        const QMap<QString, QString> before = m_pc->state();
        const auto verdict = [] {
            const CliResult result = Sandbox::run({"check", "--new-terminal", "--for", "cuda"});
            return result.findingIds() << result.json["verdict"]["id"].toString();
        };
        QMap<QString, QStringList> whenNew;
        for (const QString minor : {"11.8", "12.4"}) {
            QCOMPARE(Sandbox::run(m_mirror->installArguments("cuda==" + minor) << "--no-selftest"
                                                                               << "--scope" << scope)
                         .exitCode,
                     0);
            whenNew["cuda-" + minor] = verdict();
        }

        const CliResult first = Sandbox::run({"remove", order.first(), "--yes"});
        QVERIFY2(first.exitCode == 0, qPrintable(first.output));
        QCOMPARE(verdict(), whenNew[order.last()]);
        QCOMPARE(fileNameOf(newTerminal().folder("CUDA_PATH")), order.last());
        QCOMPARE(Sandbox::run({"remove", order.last(), "--yes"}).exitCode, 0);
        QVERIFY(undoesTo(before, 0));
    }

    void theFrameworkGoesIntoAVenvThatCanBeUndone()
    {
        if (onWindows() || !runProcess({"/usr/bin/python3", {"-c", "import ensurepip"}}).succeeded())
            QSKIP("This needs the system's Python, with venv.");
        Sandbox::setVariable("PIP_NO_INDEX", "1");
        Sandbox::setVariable("PIP_NO_CACHE_DIR", "1");
        Sandbox::setVariable("PIP_FIND_LINKS", m_pc->path("state"));
        const QMap<QString, QString> before = m_pc->state();
        const QStringList arguments = m_mirror->installArguments("ctranslate2==4.5") << "--venv";
        const CliResult noWheel = Sandbox::run(arguments);
        QVERIFY2(noWheel.exitCode == 1 && noWheel.json["changed"] == true
                     && !QFileInfo::exists(platform::pythonsFolder()),
                 qPrintable(noWheel.output));

        addWheel(m_pc->path("state"), "ctranslate2", "4.5.0");
        const CliResult named = Sandbox::run(arguments + QStringList{"--python", "/usr/bin/python3", "--dry-run"});
        const QStringList bound = named.output.split('\n').filter("gpuready-binding.pth");
        QVERIFY(!bound.isEmpty());
        QCOMPARE(bound.filter(platform::pythonsFolder()), bound);
        const CliResult result = Sandbox::run(arguments);
        // The wheel is hollow, which only running it can show.
        QVERIFY2(result.test("ctranslate2-encode")["reason"]["id"] == "framework-stopped"
                     && result.json["ready"] == false,
                 qPrintable(result.output));
        const QString prefix = folderOf(folderOf(result.json["python"].toString()));
        QVERIFY(readFile(m_pc->home() + "/.local/share/applications/gpuready-ctranslate2-4.5.desktop")
                    .contains("Path=" + prefix.toUtf8()));
        const Command opened{.program = "bash",
                             .arguments = {"--rcfile", "open.bash", "-ic", "command -v python"},
                             .workingFolder = prefix};
        QCOMPARE(runProcess(opened).output.trimmed(), prefix.toUtf8() + "/bin/python");
        const QString kept = writeFile(m_pc->path("state/data/kept"), "x");
        platform::makeLink(prefix + "/lib/data", folderOf(kept));
        const QString own = writeFile(prefix + "/notes.txt", "x");
        Sandbox::run({"undo", "--yes"});
        QVERIFY(QFileInfo::exists(kept) && QFile::remove(prefix + "/lib/data") && QFile::remove(own));
        QVERIFY(QDir().rmdir(prefix + "/lib") && QDir().rmdir(prefix) && QDir().rmdir(folderOf(prefix)));
        QVERIFY(undoesTo(before, 1));
    }
};

ADD_SUITE(StackTest)

} // namespace gpuready::tests

#include "StackTest.moc"
