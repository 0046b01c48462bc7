#include "core/flows/CudnnArchive.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "core/system/apply/Changes.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Host.h"
#include "tests/support/Fixing.h"
#include "tests/support/WindowsToolkit.h"

#include <QLibrary>
#include <QSettings>

namespace gpuready::tests {

// What only Windows has: the registry, files in use, long paths, and the worker started by "runas".
class WindowsTest : public QObject
{
    Q_OBJECT

    QStringList install(const QString &toolkit) const
    {
        return Sandbox::installArguments(m_pc->path(cudnn7ArchiveName()), toolkit);
    }
    static StoredValue machinePath() { return platform::readStoredVariables(Scope::System).value("PATH"); }

    std::unique_ptr<Sandbox> m_pc;
    QString m_toolkit;

private slots:
    void initTestCase()
    {
        if (!onWindows())
            QSKIP("These run in the Windows build.");
        REQUIRE_SANDBOX();
    }
    void init()
    {
        m_pc = std::make_unique<Sandbox>();
        m_pc->addDriver();
        m_pc->addArchive(cudnn7ArchiveName(), cudnn7Items());
        m_toolkit = installToolkitAsNvidiaDoes({10, 1, 243});
    }
    void cleanup() { m_pc.reset(); }

    void theCommandLineDoesTheManualSetUp()
    {
        const QMap<QString, QString> before = m_pc->state();
        const CliResult result
            = Sandbox::run({"install", "--cudnn", m_pc->path(cudnn7ArchiveName()), "--accept-license", "--yes"});
        QVERIFY2(result.json["ready"] == true, qPrintable(result.output));
        QCOMPARE(shortfallsFromManualSetUp(m_toolkit), QStringList());
        QStringList found;
        for (const QJsonValue resolution : result.json["resolutions"].toArray())
            found << resolution["path"].toString().remove(m_toolkit);
        QCOMPARE(found, QStringList({"/bin/nvcc.exe", "/bin/cudart64_101.dll", "/bin/cudnn64_7.dll"}));
        QCOMPARE(Sandbox::run({"undo", "--yes"}).exitCode, 0);
        QCOMPARE(differences(before, m_pc->state()), "");
    }

    void aLongPathBehindANewerToolkitSurvives()
    {
        installToolkitAsNvidiaDoes({12, 4});
        StoredValue path{machinePath().text, true};
        for (int i = 0; path.text.size() < 6000; ++i)
            path.text += QString(R"(;%SystemRoot%\ツール도구\a-folder-with-a-long-name-)") + QString::number(i);
        platform::writeStoredVariable(Scope::System, "Path", path);
        platform::writeStoredVariable(Scope::User, "CUDNN_PATH", StoredValue{"%TEMP%", true});
        const QMap<QString, QString> before = m_pc->state();

        const CliResult result = Sandbox::run(install(m_toolkit));
        QVERIFY2(result.json["ready"] == true && result.findingIds().contains("system-scope-chosen"),
                 qPrintable(result.output));
        QCOMPARE(shortfallsFromManualSetUp(m_toolkit), QStringList());
        QVERIFY(machinePath().expands && machinePath().text.size() == path.text.size());
        QVERIFY(machinePath().text.endsWith(path.text.mid(path.text.indexOf(";%SystemRoot%"))));
        QCOMPARE(readChanges(Scope::System).size(), 1);
        QCOMPARE(Sandbox::run({"undo", "--yes"}).exitCode, 0);
        QCOMPARE(differences(before, m_pc->state()), "");
    }

    // Wine's user can write anywhere, so the plan is told that it cannot.
    void theWorkerCopiesChecksAndTakesBack()
    {
        const Snapshot snapshot = probe(Catalog::builtIn(), {.quick = true});
        const Toolkit toolkit = chooseToolkit(snapshot, {}, m_toolkit);
        const OpenedArchive archive
            = openArchive(m_pc->path(cudnn7ArchiveName()), toolkit, snapshot, Catalog::builtIn(), {});
        Plan plan = proposeInstall(snapshot, Catalog::builtIn(), toolkit, &archive, {}, {}).plan;
        for (Step &step : plan.steps)
            step.privileged = std::holds_alternative<PlaceFile>(step.action);
        const QMap<QString, QString> before = m_pc->state();

        // The user's half is cancelled after the worker's is done.
        ChangeOptions late;
        late.monitor.isCancelled = [] {
            const QList<Change> changes = readChanges(Scope::User);
            return !changes.isEmpty() && changes.last().begun > 0;
        };
        QCOMPARE(nameOf(applyPlan(plan, late).ending), "rolled-back");
        QCOMPARE(differences(before, m_pc->state()), "");

        QCOMPARE(nameOf(applyPlan(plan, {}).ending), "done");
        QCOMPARE(shortfallsFromManualSetUp(m_toolkit), QStringList());
        QCOMPARE(Sandbox::run({"undo", "--yes"}).exitCode, 0);

        writeFile(archive.cudnn.mainLibrary, "swapped after the review");
        const Outcome swapped = applyPlan(plan, {});
        QVERIFY(swapped.ending == Ending::RolledBack
                && swapped.reason.value_or(Message()).id == Msg::ChangedSinceReview);
        QCOMPARE(differences(before, m_pc->state()), "");
    }

    void aDllInUseNamesItsProgram()
    {
        QLibrary holder(writeFile(m_toolkit + "/bin/cudnn64_7.dll", standIn("toolkit")));
        QVERIFY(holder.load());
        const QMap<QString, QString> before = m_pc->state();
        const CliResult result = Sandbox::run(install(m_toolkit));
        QVERIFY(holder.unload());
        QVERIFY2(result.exitCode == 2 && result.json["error"]["id"] == "file-in-use", qPrintable(result.output));
        QVERIFY(result.json["error"]["detail"].toString().contains(
            QString("(PID %1)").arg(QCoreApplication::applicationPid())));
        QCOMPARE(differences(before, m_pc->state()), "");
    }

    void aFileHeldForAMomentIsWaitedFor()
    {
        const Snapshot snapshot = probe(Catalog::builtIn(), {.quick = true});
        const Toolkit toolkit = chooseToolkit(snapshot, {}, m_toolkit);
        const OpenedArchive archive
            = openArchive(m_pc->path(cudnn7ArchiveName()), toolkit, snapshot, Catalog::builtIn(), {});
        const Plan plan = proposeInstall(snapshot, Catalog::builtIn(), toolkit, &archive, {}, {}).plan;
        // As a virus scanner does: open, and not to be renamed.
        QFile scanner(archive.cudnn.mainLibrary);
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        const std::unique_ptr<QThread> release(QThread::create([&] {
            QThread::msleep(900);
            scanner.close();
        }));
        release->start();
        const Outcome outcome = applyPlan(plan, {});
        release->wait();
        QCOMPARE(nameOf(outcome.ending), "done");
    }

    void installsPast260Characters()
    {
        const QString deep = Sandbox::addToolkit(
            m_pc->path(QString("とても長いフォルダー名-아주-긴-폴더-이름/").repeated(12) + "v10.1"), {10, 1});
        QVERIFY(deep.size() > 260);
        const QMap<QString, QString> before = m_pc->state();
        const CliResult result = Sandbox::run(install(deep) << "--no-selftest");
        QVERIFY2(result.exitCode == 0, qPrintable(result.output));
        QCOMPARE(readFile(deep + "/bin/cudnn64_7.dll"), standIn("cudnn7"));
        QCOMPARE(Sandbox::run({"undo", "--yes"}).exitCode, 0);
        QCOMPARE(differences(before, m_pc->state()), "");
    }

    void saysWhenZlibwapiIsNeeded()
    {
        Items items{
            {"cudnn.h", {}}, {"cudnn_version.h", versionHeader({8, 6, 0})}, {"cudnn64_8.dll", standIn("cudnn7")}};
        for (const QString &part : cudnnPartNames(Os::Windows, {8}))
            items.append({part, standIn(part.contains("cnn_infer") ? "importer" : "toolkit")});
        const QString archive = m_pc->addArchive("cudnn-windows-x86_64-8.6.0.163_cuda11-archive.zip", items);
        const QStringList arguments = Sandbox::installArguments(archive, installToolkitAsNvidiaDoes({11, 8}));
        QVERIFY(Sandbox::run(arguments + QStringList("--dry-run")).findingIds().contains("zlibwapi-missing"));
        QCOMPARE(Sandbox::run(arguments).json["ready"], false);
    }

    void findsWhatNoVariablePointsTo()
    {
        const QString elsewhere = Sandbox::addToolkit(m_pc->path("別の場所"), {11, 2});
        QSettings key(R"(HKEY_LOCAL_MACHINE\SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA)",
                      QSettings::NativeFormat);
        key.setValue("v11.2/InstallDir", nativePath(Os::Windows, elsewhere));
        key.sync();
        const QString tree = Sandbox::programFiles() + "/NVIDIA/CUDNN/v9.1";
        for (const Item &item : moved(moved(cudnn9Items(), "top/bin", "/bin/12.9/x64"), "top/include", "/include/12.9"))
            writeFile(tree + '/' + item.path, item.bytes);
        const Snapshot snapshot = probe(Catalog::builtIn(), {.quick = true});
        key.remove("v11.2");
        QCOMPARE(snapshot.toolkits.value(0).path, elsewhere);
        QCOMPARE(snapshot.cudnn.value(0).folder, tree + "/bin/12.9/x64");
        QCOMPARE(snapshot.cudnn.value(0).version.toString(), "9.1.0");
    }

    void listsEveryToolsetNewestFirst()
    {
        const QString studio = m_pc->path("Visual Studio 日本語");
        for (const char *toolset : {"14.29.30133", "14.40.33807"})
            writeFile(studio + "/VC/Tools/MSVC/" + toolset + "/bin/Hostx64/x64/cl.exe", "");
        writeFile(studio + "/VC/Tools/MSVC/14.16.27023/left-over", "");
        const QString locator = Sandbox::programFiles() + " (x86)/Microsoft Visual Studio/Installer/vswhere.exe";
        const QJsonObject instance{{"displayName", "Build Tools 2022"},
                                   {"installationPath", nativePath(Os::Windows, studio)}};
        writeFile(locator, readFile(QCoreApplication::applicationDirPath() + "/../standins/vswhere.exe"));
        writeFile(locator + ".json", '[' + json::toLine(instance) + ']');
        QStringList found;
        for (const Compiler &compiler : probe(Catalog::builtIn(), {.quick = true}).compilers)
            found << compiler.name + ' ' + compiler.version.toString();
        QVERIFY(QDir(folderOf(folderOf(locator))).removeRecursively());
        QCOMPARE(found, QStringList({"Build Tools 2022 14.40.33807", "Build Tools 2022 14.29.30133"}));
    }

    void librariesBesideTheProgramAreNotUsed()
    {
        const QString program = writeFile(m_pc->path("Downloads/gpuready.exe"), readFile(platform::consoleProgram()));
        writeFile(m_pc->path("Downloads/nvcuda.dll"), standIn("toolkit"));
        writeFile(m_pc->path("Downloads/cudnn64_7.dll"), standIn("toolkit"));
        const ProcessResult result = runProcess({program, install(m_toolkit) << "--json", std::chrono::seconds(120),
                                                 QProcessEnvironment::systemEnvironment(), folderOf(program)});
        QVERIFY2(json::parseObject(result.output).value("ready") == true, result.output);
    }
};

ADD_SUITE(WindowsTest)

} // namespace gpuready::tests

#include "WindowsTest.moc"
