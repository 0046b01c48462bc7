#include "core/model/catalog/LibraryNames.h"
#include "core/model/target/LauncherText.h"
#include "core/system/io/ConsoleText.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Host.h"
#include "core/system/target/FindApps.h"
#include "core/system/target/LocateTarget.h"
#include "tests/support/Apps.h"
#include "tests/support/WizardDriver.h"
#include "tests/support/pure/Fatbins.h"

namespace gpuready::tests {

// Pointing at a program.
class ProgramTest : public QObject
{
    Q_OBJECT

    static QString faultsIn(const CliResult &result)
    {
        QStringList ids;
        for (const QJsonValue finding : result.json["findings"].toArray()) {
            if (finding["severity"] == "error")
                ids << finding["id"].toString();
        }
        return ids.join(' ');
    }

    // ComfyUI as git leaves it, with no launcher and no environment.
    QString plantCheckout() const
    {
        for (const char *file : {"main.py", "comfy/sd.py", "custom_nodes/example.py"})
            writeFile(m_pc->path("checkout/") + file, "");
        return folderOf(writeFile(m_pc->path("checkout/requirements.txt"), "torch\n"));
    }

    std::unique_ptr<Sandbox> m_pc;

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
        m_pc->addDriver();
    }

    void cleanup()
    {
        m_pc.reset();
        setLanguage(Language::English);
    }

    void eachLayoutIsFoundFromEveryDoor()
    {
        for (const PlantedApp &app : plantApps(m_pc->path("apps"))) {
            for (const QString &door :
                 {app.root, app.start, plantShortcut(m_pc->path("desk/" + fileNameOf(app.root)), app.start)}) {
                Target target;
                const std::optional<Message> refusal = attempt([&] { target = locateTarget(door); });
                QVERIFY2(!refusal, qPrintable(door + ": " + refusal.value_or(Message()).name()));
                QCOMPARE((QStringList{nameOf(target.kind), target.layout, target.root, target.python}),
                         (QStringList{"app", app.layout, app.root, app.python}));
            }
            const CliResult checked = Sandbox::run({"check", app.root});
            QVERIFY2(faultsIn(checked).isEmpty(), qPrintable(app.layout + checked.output));
            if (app.python.isEmpty()) {
                QCOMPARE(checked.json["target"]["gpuCode"][0]["cubins"].toArray(), (QJsonArray{"7.5", "8.6"}));
                QVERIFY(checked.json["ready"].isNull());
            } else {
                QCOMPARE(checked.json["ready"], true);
            }
        }
    }

    void anAppIsFoundFromInsideAndFromItsWrapper()
    {
        const PlantedApp app = plantComfyUi(m_pc->path("unzipped/portable"));
        for (const QString &door : {app.root + "/ComfyUI", app.root + "/ComfyUI/main.py", m_pc->path("unzipped")})
            QCOMPARE(locateTarget(door).root, app.root);
        QCOMPARE(locateTarget(app.python).kind, TargetKind::Python);
        // Its neighbour is no part of it.
        const QString other = plantBinary(m_pc->path("apps/llama/" + programName(platform::hostOs(), "other")), {});
        plantApps(m_pc->path("apps"));
        QCOMPARE(locateTarget(other).kind, TargetKind::Program);
        QCOMPARE(locateTarget(writeFile(m_pc->path("project/requirements.txt"), "torch")).kind, TargetKind::Project);
    }

    void whatIsNoProgramIsRefused()
    {
        QCOMPARE(faultsIn(Sandbox::run({"check", writeFile(m_pc->path("notes/a.txt"), "a"), "--quick"})),
                 "not-a-program");
        QCOMPARE(faultsIn(Sandbox::run({"check", m_pc->path("notes"), "--quick"})), "not-a-program");
        QCOMPARE(faultsIn(Sandbox::run({"check", m_pc->path("gone"), "--quick"})), "file-error");
    }

    void aDamagedFileIsAFinding()
    {
        const QByteArray whole = bytesOf(platform::hostOs(), {.gpuCode = fatbinOf({"sm_75"})});
        const QString path = writeFile(m_pc->path("cut/tool.exe"), whole.first(whole.size() / 2));
        QCOMPARE(faultsIn(Sandbox::run({"check", path})), "library-file-truncated");
    }

    void appsAreOfferedButNotRun()
    {
        if (onWindows())
            QSKIP("The sandbox has no home of its own there.");
        const QList<PlantedApp> apps = plantApps(m_pc->home() + "/Downloads");
        QCOMPARE(findApps().size(), apps.size());

        const PlantedApp broken = plantComfyUi(m_pc->home() + "/Desktop/AI/ComfyUI", "2.7.1+cpu");
        writeFile(broken.python, "#!/bin/sh\ntouch \"$HOME/was-run\"\n");
        const CliResult checked = Sandbox::run({"check"});
        QCOMPARE(checked.json["apps"].toArray().size(), apps.size() + 1);
        QVERIFY(checked.findingIds().contains("cpu-only-build"));

        const QString log = "  File \"" + folderOf(folderOf(broken.python))
                            + "/lib/python3.11/site-packages/torch/cuda/__init__.py\"\nAssertionError: Torch not "
                              "compiled with CUDA enabled";
        const CliResult explained = Sandbox::run({"explain", writeFile(m_pc->path("log"), log.toUtf8())});
        QCOMPARE(explained.json["findings"][0]["confirmed"], true);
        QCOMPARE(explained.json["next"][0].toString(), "gpuready fix 701 --app " + broken.root);
        Sandbox::run({"check", broken.root, "--quick"});
        QVERIFY(!QFileInfo::exists(m_pc->home() + "/was-run"));
    }

    void aLaunchersVariablesCount()
    {
        const PlantedApp app = plantComfyUi(m_pc->path("comfy"));
        const CliResult checked = Sandbox::run({"check", QString(app.start).replace("nvidia_gpu", "cpu")});
        QCOMPARE(faultsIn(checked), "cuda-visible-devices-hides-gpu");
        QCOMPARE(checked.json["target"]["variables"]["CUDA_VISIBLE_DEVICES"], "-1");
    }

    void aCpuOptionIsNeverReady()
    {
        const PlantedApp app = plantComfyUi(m_pc->path("comfy"));
        const QString forCpu = scriptAt(app.root + "/run_cpu", "python main.py --cpu", "python main.py --cpu");
        QCOMPARE(faultsIn(Sandbox::run({"check", forCpu})), "launcher-turns-cuda-off");
        QCOMPARE(Sandbox::run({"check", app.root}).json["ready"], true);

        scriptAt(app.root + "/run_nvidia_gpu", "if exist slow set A=--cpu\r\npython main.py %A%",
                 "[ -e slow ] && A=--cpu\npython main.py $A");
        const CliResult perhaps = Sandbox::run({"check", app.root});
        QVERIFY(perhaps.json["ready"].isNull() && perhaps.findingIds().contains("launcher-turns-cuda-off"));
        scriptAt(app.root + "/run_nvidia_gpu", "python main.py --cpu-vae", "python main.py --cpu-vae");
        QCOMPARE(Sandbox::run({"check", app.root}).json["ready"], true);
    }

    void aCheckoutIsJudgedInTheEnvironmentThatItUses()
    {
        const QString root = plantCheckout();
        const QString only = plantPython(root + "/comfy-env", {"torch-2.7.1+cu126"});
        QCOMPARE(locateTarget(root).python, only);

        plantPython(root + "/venv", {"torch-2.7.1+cu126"});
        const QString second = plantPython(root + "/second", {"torch-2.7.1+cpu"});
        scriptAt(root + "/run", R"(second\Scripts\python.exe main.py)", "second/bin/python main.py");
        QCOMPARE(locateTarget(root).python, second);

        scriptAt(root + "/run", "call ..\\conda\\condabin\\conda.bat activate comfy\r\npython main.py",
                 ". ../conda/etc/profile.d/conda.sh\nconda activate comfy\npython main.py");
        const CliResult unknown = Sandbox::run({"check", root});
        QVERIFY2(unknown.json["ready"].isNull() && unknown.json["target"]["python"].isNull(),
                 qPrintable(unknown.output));
        writeFile(m_pc->path("conda/envs/comfy/conda-meta/history"), "");
        const QString conda = plantPython(m_pc->path("conda/envs/comfy"), {"torch-2.7.1+cu126"});
        QCOMPARE(locateTarget(root).python, conda);
    }

    void anAppInASubfolderIsNotRun()
    {
        const QString folder = m_pc->path("downloads");
        const QString python = plantPython(folder + "/app/venv", {"torch-2.7.1+cu126"});
        QCOMPARE(locateTarget(writeFile(folder + "/test.py", "")).python, "");
        QCOMPARE(Sandbox::run({"check", folder}).json["ready"], true);

        writeFile(folder + "/other/a.txt", "");
        const CliResult read = Sandbox::run({"check", folder});
        QVERIFY2(read.json["ready"].isNull() && read.output.contains("skipped-not-named"), qPrintable(read.output));
        QCOMPARE(Sandbox::run({"check", folder, "--python", python}).json["ready"], true);
        scriptAt(folder + "/run", R"(app\venv\Scripts\python.exe test.py)", "app/venv/bin/python test.py");
        QCOMPARE(Sandbox::run({"check", folder}).json["ready"], true);
    }

    void aLaunchersProgramIsItsOwn()
    {
        const Os os = platform::hostOs();
        const QString program = plantBinary(m_pc->path("tool/bin/" + programName(os, "tool")), {});
        plantBinary(m_pc->path("tools/" + programName(os, "log")), {});
        QCOMPARE(locateTarget(scriptAt(m_pc->path("tool/run"), R"(bin\tool.exe | ..\tools\log.exe)",
                                       "./bin/tool 2>&1 | ../tools/log"))
                     .program,
                 program);
    }

    void aNativeProgramGetsALauncher()
    {
        const Os os = platform::hostOs();
        const QString toolkit = Sandbox::addToolkit(m_pc->path("cuda 11 学"), {11, 8});
        Sandbox::setVariable("CUDA_PATH", nativePath(os, toolkit));
        const QString cublas = cublasName(os, {11, 8});
        const QString program
            = plantBinary(m_pc->path("tool/" + programName(os, "tool")),
                          {.gpuCode = fatbinOf({"sm_75"}), .constants = '\0' + cublas.toUtf8() + '\0'});
        const QMap<QString, QString> before = m_pc->state();
        const auto cublasIn = [](const CliResult &result) { return result.json["target"]["needs"][0]["path"]; };

        const CliResult checked = Sandbox::run({"check", program});
        QCOMPARE(faultsIn(checked), "toolkit-not-on-path");
        QVERIFY(cublasIn(checked).isNull());
        const CliResult fixed = Sandbox::run({"fix", "--app", program, "--yes"});
        QVERIFY2(fixed.exitCode == 0 && fixed.json["ready"].isNull(), qPrintable(fixed.output));
        QCOMPARE(cublasIn(fixed).toString(), Sandbox::libraryFolder(toolkit) + '/' + cublas);
        QCOMPARE(differences(before, m_pc->state()).trimmed().count('\n'), 0);
        if (!onWindows()) {
            QFile::setPermissions(writeFile(program, "#!/bin/sh\necho \"${LD_LIBRARY_PATH%%:*}|$1\"\n"),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            QCOMPARE(QString::fromUtf8(runProcess({ownLauncherOf(os, program), {"a b"}}).output),
                     Sandbox::libraryFolder(toolkit) + "|a b\n");
        }
        QCOMPARE(Sandbox::run({"undo", "--yes"}).exitCode, 0);
        QVERIFY(!QFileInfo::exists(ownLauncherOf(os, program)));
    }

    void aReportCarriesTheTarget()
    {
        const QString program = plantBinary(m_pc->path("tool/tool.exe"), {.gpuCode = fatbinOf({"sm_86"})});
        const QString report = m_pc->path("report.json");
        QCOMPARE(Sandbox::run({"report", "--app", program, "--quick", "--yes", "-o", report}).exitCode, 0);
        QFile::remove(program);
        QCOMPARE(Sandbox::run({"check", "--report", report}).json["target"]["gpuCode"][0]["cubins"][0], "8.6");
    }

    void codePagesAreRead()
    {
        QCOMPARE(consoleText("\x83\x79\x81\x5b\x83\x57 C:\\a"), "ページ C:\\a");
        QCOMPARE(consoleText("\xb3\xbb\xba\xce \xb6\xc7\xb4\xc2"), "내부 또는");
        QCOMPARE(consoleText(QString("ページング ファイル").toUtf8().chopped(1)).first(5), "ページング");
    }

    void theWizardTakesADrop_data() { WizardDriver::addLanguageRows(); }
    void theWizardTakesADrop()
    {
        const Language language = WizardDriver::startInRowsLanguage();
        const PlantedApp app = plantComfyUi(m_pc->path("comfy"), "2.7.1+cpu");
        WizardDriver wizard("program-" + nameOf(language));
        wizard.drop(app.root);
        QVERIFY2(wizard.title().contains("ComfyUI") && wizard.has("cpu-only-build"), qPrintable(wizard.text()));
        QVERIFY(wizard.clickAll({"fix cpu-only-build", "back"}));
        const QString site
            = app.root
              + (onWindows() ? "/python_embeded/Lib/site-packages" : "/python_embeded/lib/python3.11/site-packages");
        wizard.drop(writeFile(
            m_pc->path("error.log"),
            (site + "/torch/cuda/__init__.py\nAssertionError: Torch not compiled with CUDA enabled").toUtf8()));
        QVERIFY(wizard.click("next") && wizard.title().contains("ComfyUI") && wizard.has("cpu-only-build"));
        QCOMPARE(wizard.clipped().join('\n'), "");
    }
};

ADD_SUITE(ProgramTest)

} // namespace gpuready::tests

#include "ProgramTest.moc"
