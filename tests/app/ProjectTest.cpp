#include "core/rules/choose/OtherPc.h"
#include "core/system/io/Process.h"
#include "core/text/documents/ProjectDocuments.h"
#include "tests/support/Sandbox.h"
#include "tests/support/WizardDriver.h"
#include "tests/support/pure/Snapshots.h"

#include <QStandardPaths>
#include <QXmlStreamReader>

namespace gpuready::tests {

// Starters, build scripts, and the advice for cards that are off the beaten track.
class ProjectTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_pc;

    static Snapshot pcWith(const QString &gpu, Os os, const QString &system, const Version &driver = {})
    {
        Snapshot pc = PcDescription{.gpu = gpu, .os = os, .driver = driver}.asBarePc(os, Catalog::builtIn());
        pc.systemName = system;
        if (driver.isKnown()) {
            pc.driver.answer = Answer::Answered;
            pc.driver.devices = pc.gpus;
        }
        pc.system.distribution = os == Os::Linux ? Distribution::Ubuntu : Distribution::Other;
        return pc;
    }

    static std::unique_ptr<WizardDriver> wizardOn(const Snapshot &pc, const QString &name)
    {
        const Language language = WizardDriver::startInRowsLanguage();
        return std::make_unique<WizardDriver>(name + '-' + nameOf(language), Source::from({}),
                                              [pc](const Catalog &, const CheckupOptions &options, const Monitor &) {
                                                  return assess(pc, options.goal.value_or(Goal::assumedFor(pc)),
                                                                Catalog::builtIn());
                                              });
    }

    static QString missingFrom(const QString &text, QStringList wanted)
    {
        wanted.removeIf([&](const QString &each) { return text.contains(each); });
        return wanted.isEmpty() ? QString() : wanted.join(" | ") + " in:\n" + text;
    }

    static ProcessResult runIn(const QString &folder, const QString &script)
    {
        return runProcess(
            {"sh", {"-c", script}, std::chrono::minutes(3), QProcessEnvironment::systemEnvironment(), folder});
    }

    static bool canBuildForOpenCl()
    {
        return !QStandardPaths::findExecutable("cmake").isEmpty() && QFile::exists("/etc/OpenCL/vendors/pocl.icd");
    }

    QString addAmdArchive(const QString &system) const
    {
        return m_pc->addArchive(system + " (1).tar.xz",
                                {{"amdgpu-pro-20.40-1147286-" + system + "/amdgpu-install", "#!/bin/sh\n"}});
    }

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
    }
    void cleanup()
    {
        m_pc.reset();
        setLanguage(Language::English);
    }

    void theOpenClStarterBuildsAfterAMove()
    {
        if (!canBuildForOpenCl())
            QSKIP("This needs CMake and PoCL.");
        const CliResult made = Sandbox::runPlain({"new", m_pc->path("first"), "--for", "opencl", "--lang", "ja"});
        QVERIFY2(made.exitCode == 0 && readFile(m_pc->path("first/main.cpp")).contains("カーネル"),
                 qPrintable(made.output));
        QVERIFY(QDir().rename(m_pc->path("first"), m_pc->path("옮긴 곳")));
        const ProcessResult run
            = runIn(m_pc->path("옮긴 곳"), "cmake -S . -B build && cmake --build build && build/starter");
        QVERIFY2(run.succeeded() && run.output.contains("84, 228, 372, 516\nPASS"), run.output + run.errors);
    }

    void theCudaStarterBuildsWithARealToolkit()
    {
        if (!QFile::exists("/usr/local/cuda/bin/nvcc") || QStandardPaths::findExecutable("cmake").isEmpty())
            QSKIP("This needs CMake and a toolkit in /usr/local/cuda.");
        QCOMPARE(Sandbox::run({"new", m_pc->path("first"), "--for", "cuda"}).exitCode, 0);
        QVERIFY(QDir().rename(m_pc->path("first"), m_pc->path("moved here")));
        const ProcessResult run
            = runIn(m_pc->path("moved here"), "cmake -S . -B build && cmake --build build && test -x build/starter");
        QVERIFY2(run.succeeded(), run.output + run.errors);
    }

    void theWizardBuildsAndRunsAStarter_data() { WizardDriver::addLanguageRows(); }
    void theWizardBuildsAndRunsAStarter()
    {
        if (!canBuildForOpenCl())
            QSKIP("This needs CMake and PoCL.");
        const auto wizard = wizardOn(probe(Catalog::builtIn(), {}), "starter");
        QVERIFY2(wizard->clickAll({"project", "opencl", "next", "next"}) && wizard->has("ran"),
                 qPrintable(wizard->text()));
        writeFile(m_pc->home() + "/opencl-starter/main.cpp", "not C++");
        QVERIFY2(wizard->click("run") && wizard->has("failed"), qPrintable(wizard->text()));
        QCOMPARE(wizard->clipped().join('\n'), "");
    }

    void aFolderInUseIsLeftAlone()
    {
        writeFile(m_pc->path("mine/.hidden"), "mine");
        const QMap<QString, QString> before = m_pc->state();
        const CliResult result = Sandbox::run({"new", m_pc->path("mine"), "--for", "opencl"});
        QVERIFY2(result.exitCode == 2 && result.json["error"]["id"] == "project-folder-not-empty",
                 qPrintable(result.output));
        QCOMPARE(differences(before, m_pc->state()), "");
    }

    void aStarterIsSetForTheGpuToolkitAndCompiler()
    {
        Snapshot pc = barePc(Os::Linux, {8, 9});
        addToolkit(pc, "/opt/a ]=] @NVCC@ ${b}", {11, 4});
        pc.compilers = {{"GCC", "/usr/bin/g++-13", {13, 2}}, {"GCC", "/usr/bin/g++-10", {10, 5}}};
        const QString cmake
            = filesOf(projectFor({Workload::Cuda}, pc, Catalog::builtIn()), pc, Catalog::builtIn())["CMakeLists.txt"];
        // That toolkit is older than the card.
        QCOMPARE(missingFrom(cmake,
                             {"ARCHITECTURES 87", "[=[/usr/bin/g++-10]=]", "[==[/opt/a ]=] @NVCC@ ${b}/bin/nvcc]==]"}),
                 "");
        pc.gpus[0].capability = pc.driver.devices[0].capability = {3, 0};
        QCOMPARE(errorOf([&] { projectFor({Workload::Cuda}, pc, Catalog::builtIn()); }), "rejected-gpu-dropped");
    }

    void windowsAlsoGetsAVisualStudioProject()
    {
        Snapshot pc = barePc(Os::Windows);
        addToolkit(pc, "C:/R&D $(x)/CUDA/v11.8", {11, 8});
        pc.compilers = {{.name = "Visual Studio 2019", .path = "C:/VS/cl.exe", .version = {14, 29, 30133}}};
        const ProjectFiles files
            = filesOf(projectFor({Workload::Cuda}, pc, Catalog::builtIn()), pc, Catalog::builtIn());
        QXmlStreamReader reader(files["starter.vcxproj"]);
        while (!reader.atEnd())
            reader.readNext();
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
        QCOMPARE(missingFrom(files["starter.vcxproj"],
                             {"CUDA 11.8.props", "CUDA 11.8.targets", ">v142<", "compute_75,sm_75", "R&amp;D %24(x)"}),
                 "");
        QCOMPARE(missingFrom(files["README.md"], {"Build Customizations", "File Extension", "uninstall each"}), "");
        QVERIFY(files["main.cu"].startsWith("\xEF\xBB\xBF"));
    }

    void aGtx760GetsAnOlderWheelOrABuildScript_data() { WizardDriver::addLanguageRows(); }
    void aGtx760GetsAnOlderWheelOrABuildScript()
    {
        const auto wizard = wizardOn(pcWith("GTX 760", Os::Linux, "Ubuntu 20.04.6 LTS", {470, 256}), "gtx760");
        QVERIFY(wizard->clickAll({"setUp", "next", "model"}) && wizard->choose("framework", "TensorFlow")
                && wizard->choose("release", "2.2"));
        QCOMPARE(missingFrom(wizard->text(), {"3.0", "Bazel", "2.0.0", "GCC", "10.1", "7.6"}), "");
        QVERIFY2(wizard->has("alternative") && wizard->click("fromSource"), qPrintable(wizard->text()));
        if (onWindows())
            return;
        QVERIFY2(wizard->clickAll({"next", "next"}) && wizard->has("failed"), qPrintable(wizard->text()));
        QCOMPARE(missingFrom(readFile(m_pc->home() + "/tensorflow-build/build-tensorflow.sh"),
                             {"release=2.2.", "capability=3.0 cuda=10.1 cudnn=7"}),
                 "");
        QCOMPARE(wizard->clipped().join('\n'), "");
    }

    void theBuildScriptChecksEachPrerequisite()
    {
        if (onWindows())
            QSKIP("The script is for Linux.");
        const Snapshot pc = pcWith("GTX 760", Os::Linux, "Ubuntu 20.04.6 LTS");
        writeProject(
            m_pc->path("build"),
            filesOf(projectFor({workloadNamed("tensorflow"), {2, 2}}, pc, Catalog::builtIn()), pc, Catalog::builtIn()));
        const auto addTool = [&](const QString &path, const QByteArray &answer) {
            QFile::setPermissions(writeFile(m_pc->path(path), "#!/bin/sh\necho '" + answer + "'\n"),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        const auto check = [&] {
            return runIn(m_pc->path({}), "PATH=$PWD/bin:$PATH PYTHON=py COMPILER=cc CUDA_ROOT=$PWD CUDNN_ROOT=$PWD "
                                         "build/build-tensorflow.sh --check");
        };
        const QList<std::tuple<QString, QByteArray, QByteArray>> tools{
            {"bin/bazel", "Build label: 2.0.0", "Build label: 3.1.0"},
            {"bin/cc", "7.5.0", "9.4.0"},
            {"bin/py", "3.8", "3.10"},
            {"bin/nvcc", "release 10.1, V10.1.243", "release 10.2, V10.2.89"}};
        addTool("bin/git", "");
        for (const auto &[path, right, wrong] : tools)
            addTool(path, right);
        QCOMPARE(check().exitCode, 1);
        writeFile(m_pc->path("lib64/libcudnn.so.7"), "");
        QVERIFY2(check().succeeded(), check().output);
        for (const auto &[path, right, wrong] : tools) {
            addTool(path, wrong);
            QVERIFY2(check().exitCode == 1, qPrintable(path));
            addTool(path, right);
        }
    }

    void anRx580GetsMesaOrAmdsLegacyPackage_data() { WizardDriver::addLanguageRows(); }
    void anRx580GetsMesaOrAmdsLegacyPackage()
    {
        const auto wizard = wizardOn(pcWith("1002:6fdf", Os::Linux, "Ubuntu 20.04.6 LTS"), "rx580");
        QVERIFY(wizard->clickAll({"setUp", "next"}));
        QCOMPARE(missingFrom(wizard->text(), {"RX 580", "mesa-opencl-icd", "RUSTICL_ENABLE", "render,video",
                                              "opencl-headers", "84, 228, 372, 516"}),
                 "");
        QVERIFY(wizard->clickAndPick("amdArchive", addAmdArchive("ubuntu-18.04"))
                && !wizard->text().contains("--opencl="));
        QVERIFY(wizard->clickAndPick("amdArchive", addAmdArchive("ubuntu-20.04")));
        QCOMPARE(missingFrom(wizard->text(), {"amdgpu-install --opencl=legacy --headless", "20.04 (1).tar.xz'"}), "");
        QCOMPARE(wizard->clipped().join('\n'), "");
    }

    void eachCardGetsItsRuntime()
    {
        const auto runtimeOf = [](const QString &gpu, const QString &os) {
            return Sandbox::run({"recommend", "--for", "opencl", "--gpu", gpu, "--os", os})
                .json["routes"][0]["runtime"]
                .toString();
        };
        QCOMPARE(runtimeOf("1002:67df", "windows"), "windows-driver");
        QCOMPARE(runtimeOf("1002:73bf", "linux"), "rocm");
        QCOMPARE(runtimeOf("8086:56a0", "linux"), "intel");
        QCOMPARE(runtimeOf("8086:5917", "linux"), "intel-legacy");
        QCOMPARE(runtimeOf("GTX 760", "linux"), "nvidia-driver");
        const QString other = m_pc->addArchive("amdgpu-pro-20.40-1147286-ubuntu-20.04.tar.xz", cudnn7Items());
        QCOMPARE(Sandbox::run({"recommend", "--for", "opencl", "--amd-archive", other}).json["error"]["id"],
                 "not-amds-archive");
    }

    void a9600GtGetsTheLastToolkitThatServesIt_data() { WizardDriver::addLanguageRows(); }
    void a9600GtGetsTheLastToolkitThatServesIt()
    {
        Snapshot pc = pcWith("9600 GT", Os::Windows, "Windows 10", {342, 1});
        const auto bare = wizardOn(pc, "9600gt");
        QVERIFY(bare->clickAll({"setUp", "next"}));
        QCOMPARE(missingFrom(bare->text(), {"CUDA 6.5", "Visual Studio", "2013"}), "");
        QCOMPARE(bare->clipped().join('\n'), "");

        addToolkit(pc, "C:/CUDA/v6.5", {6, 5});
        const auto installed = wizardOn(pc, "9600gt-project");
        QVERIFY(installed->click("project"));
        QCOMPARE(missingFrom(installed->text(), {"1.1", "2013", "find_package(CUDA", "cudart.lib", "cuh"}), "");
        QCOMPARE(installed->clipped().join('\n'), "");
    }
};

ADD_SUITE(ProjectTest)

} // namespace gpuready::tests

#include "ProjectTest.moc"
