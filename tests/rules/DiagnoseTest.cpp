#include "core/rules/diagnose/Stack.h"
#include "tests/support/pure/Reports.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/Suite.h"

namespace gpuready::tests {

class DiagnoseTest : public QObject
{
    Q_OBJECT

    using Fault = std::function<void(Snapshot &)>;

    static Snapshot soundPc(Os os)
    {
        Snapshot pc = barePc(os);
        const Toolkit toolkit = addToolkit(pc, os == Os::Windows ? "C:/CUDA/v12.4" : "/cuda", {12, 4});
        addCudnn(pc, toolkit.libraryFolder, {9, 1, 0});
        pc.processEnvironment.putFirst("PATH", toolkit.programFolders);
        pc.processEnvironment.putFirst(libraryPathVariable(os), {toolkit.libraryFolder});
        return pc;
    }

    static void putOnLibraryPath(Snapshot &pc, const QString &folder)
    {
        pc.processEnvironment.putFirst(libraryPathVariable(pc.os), {folder});
    }

    static TestResult result(TestId id, TestStatus status = TestStatus::Pass, bool onGpu = true)
    {
        return {.id = id, .status = status, .onGpu = onGpu};
    }

private slots:
    void findings_data()
    {
        QTest::addColumn<Os>("os");
        QTest::addColumn<Fault>("fault");
        // The tag is the finding, and the only one.
        const auto row = [](const char *id, Os os, const Fault &fault) { QTest::newRow(id) << os << fault; };
        row("", Os::Windows, [](Snapshot &) {});
        row("no-nvidia-gpu", Os::Linux, [](Snapshot &pc) { pc.gpus = {}, pc.driver = {Answer::NoLibrary}; });
        row("driver-missing", Os::Windows, [](Snapshot &pc) { pc.driver = {Answer::NoLibrary}; });
        row("nouveau-holds-gpu", Os::Linux,
            [](Snapshot &pc) { pc.driver = {Answer::NoLibrary}, pc.gpus[0].boundDriver = "nova_core"; });
        row("driver-too-old", Os::Windows, [](Snapshot &pc) { pc.driver.cudaCeiling = {11, 8}; });
        row("driver-library-mismatch", Os::Linux, [](Snapshot &pc) { pc.driver.errorCode = 803; });
        row("driver-not-working", Os::Linux, [](Snapshot &pc) { pc.driver = {Answer::TimedOut}; });
        row("gpu-too-old", Os::Linux, [](Snapshot &pc) { pc.driver.devices[0].capability = {3, 5}; });
        row("gpu-too-new-for-toolkit", Os::Linux, [](Snapshot &pc) { pc.driver.devices[0].capability = {12, 0}; });
        row("cuda-visible-devices-hides-gpu", Os::Linux,
            [](Snapshot &pc) { pc.driver.devices = {}, pc.processEnvironment.variables["CUDA_VISIBLE_DEVICES"] = ""; });
        row("stub-libcuda-on-path", Os::Linux,
            [](Snapshot &pc) { addLibrary(pc, "/cuda/stubs/libcuda.so"), putOnLibraryPath(pc, "/cuda/stubs"); });
        row("toolkit-not-on-path", Os::Linux, [](Snapshot &pc) { pc.processEnvironment.variables.remove("PATH"); });
        row("env-var-malformed", Os::Windows,
            [](Snapshot &pc) { pc.processEnvironment.variables["CUDA_PATH"] = R"(C:\CUDA\v12.4\bin)"; });
        row("path-too-long", Os::Windows, [](Snapshot &pc) { putOnLibraryPath(pc, "C:/" + QString(8000, 'x')); });
        row("cudnn-missing", Os::Linux, [](Snapshot &pc) { pc.cudnn = {}; });
        row("cudnn-partial-copy", Os::Linux, [](Snapshot &pc) { pc.cudnn[0].missingParts = {"libcudnn_ops.so.9"}; });
        row("zlibwapi-missing", Os::Windows, [](Snapshot &pc) { pc.cudnn[0].needsZlibwapi = true; });
        row("cudnn-not-on-search-path", Os::Windows, [](Snapshot &pc) {
            pc.cudnn = {}, pc.libraries.resize(1), addCudnn(pc, "C:/CUDNN/bin/12.6", {9, 3});
        });
        row("cudnn-version-mismatch", Os::Linux, [](Snapshot &pc) {
            addCudnn(pc, "/old", {9, 0, 0}), putOnLibraryPath(pc, "/old");
        });
        row("cudnn-mixed-versions", Os::Windows,
            [](Snapshot &pc) { addLibrary(pc, "C:/Windows/System32/CUDNN_OPS64_9.DLL", true); });
        row("bitness-mismatch", Os::Windows, [](Snapshot &pc) { pc.libraries[0].processor = Processor::X86; });
        row("library-file-truncated", Os::Linux, [](Snapshot &pc) { pc.libraries.last().isTruncated = true; });
        row("unfinished-change", Os::Linux, [](Snapshot &pc) { pc.unfinishedChange = "1"; });
        row("new-terminal-differs", Os::Linux, [](Snapshot &pc) { pc.newTerminalEnvironment = Environment(); });
        row("wrong-toolkit-selected", Os::Windows, [](Snapshot &pc) {
            pc.processEnvironment.variables["CUDA_PATH"] = R"(c:\cuda\V12.4\)";
            pc.processEnvironment.putFirst("PATH", addToolkit(pc, "C:/CUDA/v11.8", {11, 8}).programFolders);
        });
    }
    void findings()
    {
        QFETCH(const Os, os);
        QFETCH(const Fault, fault);
        Snapshot pc = soundPc(os);
        fault(pc);
        QStringList ids;
        for (const Finding &finding : diagnoseLiveAndReported(pc, Goal()))
            ids << finding.message.name();
        QCOMPARE(ids.join(' '), QString(QTest::currentDataTag()));
    }

    // Every combination of outcomes, against the definition.
    void readyNeedsEveryTestToPass()
    {
        const std::array tests{TestId::CudaVectorAdd, TestId::CublasGemm, TestId::CudnnConv, TestId::NvccKernel,
                               TestId::OpenClMatvec};
        for (int combination = 0; combination < 243; ++combination) {
            Snapshot pc = soundPc(Os::Linux);
            QString outcomes;
            for (int rest = combination; const TestId id : tests) {
                pc.selftest << result(id, static_cast<TestStatus>(rest % 3));
                outcomes += "pfs"[rest % 3];
                rest /= 3;
            }
            const std::optional<bool> expected = outcomes.chopped(1).contains('f') ? false
                                                 : outcomes.startsWith("ppp")      ? std::optional(true)
                                                                                   : std::nullopt;
            QVERIFY2(assess(pc, Goal(), Catalog::builtIn()).ready == expected, qPrintable(outcomes));
        }
    }

    void anErrorOutweighsPassedTests()
    {
        Snapshot pc = soundPc(Os::Linux);
        pc.selftest = {result(TestId::CudaVectorAdd), result(TestId::CublasGemm), result(TestId::CudnnConv)};
        QVERIFY(assess(pc, Goal::parse("cuda==11.8"), Catalog::builtIn()).ready == false);
    }

    void aCpuNeverStandsInForAGpu()
    {
        Snapshot pc = soundPc(Os::Linux);
        pc.selftest = {result(TestId::OpenClMatvec, TestStatus::Pass, false)};
        for (const char *goal : {"cuda", "opencl"}) {
            const Assessment assessment = assess(pc, Goal::parse(goal), Catalog::builtIn());
            QVERIFY(!assessment.ready.has_value());
            for (const StackBlock &block : stackOf(assessment))
                QVERIFY(block.health != Health::Proven);
        }
        pc.selftest = {result(TestId::OpenClMatvec)};
        QVERIFY(assess(pc, Goal::parse("opencl"), Catalog::builtIn()).ready == true);
    }

    void theStackShowsTheBrokenLink()
    {
        Snapshot pc = soundPc(Os::Windows);
        pc.selftest
            = {result(TestId::CudaVectorAdd), result(TestId::CublasGemm), result(TestId::CudnnConv, TestStatus::Fail)};
        QStringList states;
        for (const StackBlock &block : stackOf(assess(pc, Goal(), Catalog::builtIn())))
            states << nameOf(block.health);
        QCOMPARE(states.join(' '), "proven proven proven broken not-checked");
    }
};

ADD_SUITE(DiagnoseTest)

} // namespace gpuready::tests

#include "DiagnoseTest.moc"
