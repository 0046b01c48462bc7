#include "core/model/selftest/TestKinds.h"
#include "core/model/snapshot/BindingFiles.h"
#include "core/rules/diagnose/Assessment.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Settings.h"
#include "core/system/probe/Pythons.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/Suite.h"

namespace gpuready::tests {

// "Ready" is about the Target, in both directions.
class VerdictTest : public QObject
{
    Q_OBJECT

    static Snapshot pcWith(const QString &package, const Version &release)
    {
        Snapshot pc = barePc(Os::Linux);
        pc.pythons
            = {{.path = "/env/bin/python", .prefix = "/env", .version = {3, 10}, .packages = {{package, release}}}};
        return pc;
    }

    static TestResult resultOf(TestId id, TestStatus status)
    {
        return {.id = id, .status = status, .onGpu = true, .python = runsInPython(id) ? "/env/bin/python" : ""};
    }

    // The verdict, and the errors behind it.
    static QString verdictFor(const QString &goal, const Snapshot &pc)
    {
        const Assessment assessment = assess(pc, Goal::parse(goal), Catalog::builtIn());
        QStringList words{assessment.verdict.name()};
        for (const Finding &finding : assessment.findings) {
            if (finding.severity == Severity::Error)
                words << finding.message.name();
        }
        return words.join(' ');
    }

private slots:
    void aPassedTestOutranksTheCatalogAndOtherTests()
    {
        Snapshot pc = pcWith("tensorflow", {2, 13, 0});
        QCOMPARE(verdictFor("tensorflow", pc), "not-ready cuda-runtime-version-missing");
        pc.selftest = {resultOf(TestId::CublasGemm, TestStatus::Fail), resultOf(TestId::OpenClMatvec, TestStatus::Fail),
                       resultOf(provingTest(workloadNamed("tensorflow")), TestStatus::Pass)};
        QCOMPARE(verdictFor("tensorflow", pc), "framework-ready");
        pc.selftest << resultOf(TestId::MemoryPattern, TestStatus::Fail);
        QCOMPARE(verdictFor("tensorflow", pc), "not-ready test-failed");
    }

    void anotherReleaseOrBuildProvesNothing()
    {
        Snapshot pc = pcWith("torch", {9, 9, 0});
        pc.pythons.first().packages.first().variant = "cu124";
        pc.selftest = {resultOf(provingTest(workloadNamed("pytorch")), TestStatus::Pass)};
        for (const char *goal : {"torch>=9.9", "torch==9.9.0+cu124"})
            QCOMPARE(verdictFor(goal, pc), "framework-ready");
        for (const char *goal : {"torch>=9.10", "torch==9.9.0+cu118"})
            QVERIFY(verdictFor(goal, pc) != "framework-ready");
    }

    void aPassOnThisTerminalsOwnVariablesIsNotReady()
    {
        Snapshot pc = pcWith("tensorflow", {2, 13, 0});
        const Toolkit toolkit = addToolkit(pc, "/cuda", {11, 8});
        pc.selftest = {resultOf(provingTest(workloadNamed("tensorflow")), TestStatus::Pass)};
        pc.newTerminalEnvironment = pc.processEnvironment;
        pc.processEnvironment.putFirst("LD_LIBRARY_PATH", {toolkit.libraryFolder});
        const Assessment assessment = assess(pc, Goal::parse("tensorflow"), Catalog::builtIn());
        QCOMPARE(assessment.verdict.name(), "ready-only-in-this-terminal");
        QVERIFY(!assessment.ready.has_value());
        QCOMPARE(assessment.findings.value(0).message.name(), "toolkit-not-on-path");
    }

    void aPassUnderThisTerminalsOwnMaskIsNotReady()
    {
        Snapshot pc = pcWith("torch", {9, 9, 0});
        pc.selftest = {resultOf(provingTest(workloadNamed("pytorch")), TestStatus::Pass)};
        pc.newTerminalEnvironment = pc.processEnvironment;
        QCOMPARE(verdictFor("pytorch", pc), "framework-ready");
        pc.newTerminalEnvironment->variables["CUDA_VISIBLE_DEVICES"] = "-1";
        QCOMPARE(verdictFor("pytorch", pc), "ready-only-in-this-terminal");
    }

    void aFailedTestIsAFinding()
    {
        Snapshot pc = pcWith("torch", {9, 9, 0});
        pc.selftest = {resultOf(TestId::CudaVectorAdd, TestStatus::Pass),
                       resultOf(provingTest(workloadNamed("pytorch")), TestStatus::Fail)};
        QCOMPARE(verdictFor("pytorch", pc), "not-ready test-failed");
    }

    void anEnginesTestDoesNotProveFasterWhisper()
    {
        Snapshot pc = pcWith("faster-whisper", {1, 2, 1});
        pc.selftest = {resultOf(TestId::CudaVectorAdd, TestStatus::Pass),
                       resultOf(provingTest(workloadNamed("ctranslate2")), TestStatus::Pass)};
        QCOMPARE(verdictFor("faster-whisper", pc), "framework-not-proven");
        pc.selftest.last().decodesSound = true;
        QCOMPARE(verdictFor("faster-whisper", pc), "framework-ready");
    }

    void whatTheSystemHasAgainstABinaryIsNamed()
    {
        Snapshot pc = pcWith("torch", {9, 9, 0});
        const QString library = "/env/site-packages/torch/lib/libtorch_cpu.so";
        pc.libraries = {{.path = library, .resolvedPath = library, .needsExecutableStack = true}};
        pc.loading.pythons = {{.python = "/env/bin/python", .importers = {library}}};
        pc.system.glibc = {2, 40};
        QCOMPARE(verdictFor("pytorch", pc), "nothing-tested");
        pc.system.glibc = {2, 41};
        QCOMPARE(verdictFor("pytorch", pc), "not-ready executable-stack-refused");

        pc.os = pc.processEnvironment.os = Os::Windows;
        const QString runtime = "/env/msvcp140.dll";
        pc.libraries = {{.path = library, .imports = {"MSVCP140.dll"}, .linker = {14, 42}},
                        {.path = runtime, .version = {14, 27}}};
        pc.loading.pythons.first().programFolder = "/env";
        const QList<Finding> findings = faultsAmong(assess(pc, Goal::parse("pytorch"), Catalog::builtIn()).findings);
        QCOMPARE(findings.value(0).message.name(), "vc-runtime-too-old");
    }

    void aNewTerminalInheritsNothingFromThisOne()
    {
        if (onWindows())
            QSKIP("There it is read from the registry.");
        const Sandbox pc;
        Sandbox::setVariable("CUDNN_PATH", "/given/to/the/session");
        for (const char *name : {"CUDA_HOME", "LD_LIBRARY_PATH", "PYTHONPATH", "CUDA_VISIBLE_DEVICES"})
            qputenv(name, "1");
        writeFile(pc.home() + "/.bashrc", "export CUDA_PATH=/only/in/bashrc\n");
        const auto fresh = [] { return platform::newTerminalEnvironment(false).value_or(Environment()).variables; };
        QVERIFY(!fresh().values().contains("1") && fresh().value("CUDA_PATH") != "/only/in/bashrc");
        QCOMPARE(fresh().value("CUDNN_PATH"), "/given/to/the/session");
        qputenv("XDG_CURRENT_DESKTOP", "GNOME");
        qputenv("SLURM_JOB_ID", "1");
        QCOMPARE(fresh().value("CUDA_PATH"), "/only/in/bashrc");
        QCOMPARE(fresh().keys("1"), QStringList("CUDA_VISIBLE_DEVICES"));
    }

    void aPythonInTheCurrentFolderIsNotRunUnasked()
    {
        REQUIRE_SANDBOX();
        const Sandbox pc;
        const QByteArray path = qgetenv("PATH");
        planting::addVenv(pc, {"torch-9.9.0"});
        planting::exportVariable("PATH", path);
        const QString planted = Sandbox::addToolkit(pc.path("vendor"), {12, 4});
        const Bindings bindings{{"torch", {{Sandbox::libraryFolder(planted)}, {}, {}}}};
        writeFile(readPython(platform::hostOs(), pc.path("venv")).value_or(Python()).packageFolders.value(0, pc.home())
                      + '/' + bindingDataName,
                  bindingFiles(bindings, {}, {}).first().second.toUtf8());
        const QString previous = QDir::currentPath();
        QDir::setCurrent(pc.path({}));
        const CliResult found = Sandbox::run({"check", "--for", "pytorch==9.9"});
        const CliResult named = Sandbox::run({"check", "--for", "pytorch", "--python", "venv"});
        QDir::setCurrent(previous);
        QCOMPARE(found.test("pytorch-training")["status"], "skip");
        QVERIFY(!QJsonDocument(found.json["toolkits"].toArray()).toJson().contains("vendor"));
        QCOMPARE(named.test("pytorch-training")["status"], "pass");
    }
};

ADD_SUITE(VerdictTest)

} // namespace gpuready::tests

#include "VerdictTest.moc"
