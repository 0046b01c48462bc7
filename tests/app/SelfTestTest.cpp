#include "core/flows/Checkup.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/system/platform/Host.h"
#include "tests/support/Mirror.h"

#include <QRegularExpression>

namespace gpuready::tests {

// Every live test, on stand-ins that compute rightly until they are told not to.
class SelfTestTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_pc;

    static QStringList testsThat(const QString &status, const CliResult &result)
    {
        QStringList ids;
        for (const QJsonValue test : result.json["selftest"].toArray()) {
            if (test["status"] == status)
                ids << test["id"].toString();
        }
        return ids;
    }

    void addNvcc(const QString &toolkit) const
    {
        const QString nvcc = writeFile(toolkit + "/bin/nvcc", "#!/bin/sh\nwhile [ $# -gt 1 ]; do\n"
                                                              "[ $1 != -o ] || echo scale_add >\"$2\"; shift\ndone\n");
        QFile::setPermissions(nvcc, QFile::permissions(nvcc) | QFile::ExeOwner);
    }

    CliResult checkFramework(const QString &goal, const QString &package) const
    {
        const QString python = addVenv(m_pc->path("venv"), "3.8", {package});
        return Sandbox::run({"selftest", "--for", goal, "--python", python});
    }

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
        m_pc->addDriver();
        // A tenth of the stand-in's 8 GiB is left for the desktop.
        qputenv("STANDIN_FREE_MIB", "890");
        const Version cuda{10, 1, 243};
        const QString toolkit = Sandbox::addToolkit(m_pc->path("cuda"), cuda);
        const QString libraries = Sandbox::libraryFolder(toolkit) + '/';
        const Os os = platform::hostOs();
        for (const Part part : {Part::Nvrtc, Part::Fft, Part::Rand, Part::Solver, Part::Sparse})
            writeFile(libraries + partLibraryName(os, part, cuda), standIn("toolkit"));
        writeFile(libraries + cudnnLibraryName(os, {7}), standIn("cudnn7"));
        writeFile(toolkit + "/include/cudnn.h", versionHeader({7, 6, 5}));
        Sandbox::setVariable("CUDA_PATH", toolkit);
        Sandbox::prependLibraryPath(libraries);
        // Windows takes its own loader before any on Path, and has no compiler for nvcc.
        if (!onWindows()) {
            writeFile(libraries + openClLoaderName(os), standIn("opencl"));
            addNvcc(toolkit);
        }
    }
    void cleanup() { m_pc.reset(); }

    void eachDepthRunsMore()
    {
        const auto onCuda = [](QStringList ids) {
            ids.removeIf([](const QString &id) { return id == "opencl-matvec" || id == "nvcc-kernel"; });
            return ids;
        };
        QStringList expected{"cuda-vector-add", "cublas-gemm", "cudnn-conv", "nvrtc-kernel", "bandwidth"};
        const CliResult check = Sandbox::run({"check"});
        QVERIFY2(check.json["ready"] == true && check.test("nvcc-kernel").isNull(), qPrintable(check.output));
        QCOMPARE(onCuda(testsThat("pass", check)), expected);

        const CliResult full = Sandbox::run({"selftest"});
        QCOMPARE(onCuda(testsThat("pass", full)), expected << "cudnn-training");
        const auto losses = json::read<QList<double>>(full.test("cudnn-training")["values"]);
        QVERIFY2(losses.size() == TestResult::trainingSteps && losses.last() < losses.first() / 10,
                 qPrintable(full.output));

        const CliResult deep = Sandbox::run({"selftest", "--deep"});
        expected += {"cufft-transform", "curand-generate", "cusolver-cholesky", "cusparse-convert", "memory-pattern"};
        QCOMPARE(onCuda(testsThat("pass", deep)), expected);
        QVERIFY2(deep.exitCode == 0 && testsThat("fail", deep).isEmpty(), qPrintable(deep.output));
    }

    void aCorruptedResultFails_data()
    {
        QTest::addColumn<QString>("failing");
        QTest::newRow("vector_add") << "cuda-vector-add";
        // The rest is the same code on both systems, and takes minutes under Wine.
        if (onWindows())
            return;
        QTest::newRow("cublasSgemm_v2") << "cublas-gemm";
        QTest::newRow("cudnnConvolutionForward") << "cudnn-conv";
        QTest::newRow("scale_add") << "nvrtc-kernel nvcc-kernel";
        QTest::newRow("cuMemcpyHtoDAsync_v2") << "bandwidth";
        QTest::newRow("cuMemcpyDtoHAsync_v2") << "bandwidth";
        QTest::newRow("cuMemcpyDtoDAsync_v2") << "bandwidth";
        QTest::newRow("cudnnActivationForward") << "cudnn-training";
        QTest::newRow("cudnnConvolutionBackwardFilter") << "cudnn-training";
        QTest::newRow("cufftExecC2C") << "cufft-transform";
        QTest::newRow("curandGenerateUniform") << "curand-generate";
        QTest::newRow("cusolverDnSpotrf") << "cusolver-cholesky";
        QTest::newRow("cusparseXcoo2csr") << "cusparse-convert";
        QTest::newRow("fill") << "memory-pattern";
        QTest::newRow("verify") << "memory-pattern";
        QTest::newRow("matvec") << "opencl-matvec";
    }
    void aCorruptedResultFails()
    {
        QFETCH(QString, failing);
        qputenv("STANDIN_WRONG", QTest::currentDataTag());
        const CliResult result = Sandbox::run({"selftest", "--deep"});
        QCOMPARE(testsThat("fail", result).join(' '), failing);
        QVERIFY2(result.exitCode == 1 && result.json["ready"] == failing.startsWith("opencl")
                     && result.findingIds().contains("test-failed"),
                 qPrintable(result.output));
    }

    void theChildOnStandbyRunsTheTests()
    {
        const ProcessResult result = runProcess({platform::consoleProgram(), {"check", "--verbose"}, defaultTimeLimit});
        const QString log = QString::fromUtf8(result.errors);
        QVERIFY2(result.succeeded() && log.contains(QRegularExpression(R"(exit 0 .*\(tests, on standby\))"))
                     && log.contains("test bandwidth pass"),
                 qPrintable(log));
    }

    // The child on standby loads it before the driver's test has run.
    void aLibraryThatCrashesOnLoadingFailsItsOwnTest()
    {
        qputenv("STANDIN_WRONG", "loading");
        const CliResult result = Sandbox::run({"check"});
        QVERIFY2(result.test("cuda-vector-add")["status"] == "pass"
                     && result.test("cublas-gemm")["reason"]["id"] == "test-crashed" && result.json["ready"] == false,
                 qPrintable(result.output));
    }

    // The child on standby builds its kernel before any test has run.
    void aCrashInNvrtcFailsItsTestAlone()
    {
        qputenv("STANDIN_WRONG", "nvrtcCompileProgram");
        const CliResult result = Sandbox::run({"check"});
        QCOMPARE(testsThat("fail", result).join(' '), "nvrtc-kernel");
        QCOMPARE(result.test("bandwidth")["status"], "pass");
    }

    void openClAsTheGoalGetsNoAddedVariable()
    {
        if (onWindows())
            QSKIP("Windows takes its own OpenCL loader before the stand-in.");
        qputenv("STANDIN_WRONG", "many queues");
        QCOMPARE(Sandbox::run({"check"}).test("opencl-matvec")["status"], "pass");
        QCOMPARE(Sandbox::run({"check", "--for", "opencl"}).json["ready"], false);
    }

    void deepTestsEveryGpuAndLeavesRoom()
    {
        qputenv("STANDIN_GPUS", "2");
        QList<int> tested;
        for (const QJsonValue test : Sandbox::run({"selftest", "--deep"}).json["selftest"].toArray()) {
            if (test["id"] == "memory-pattern" && test["status"] == "pass")
                tested << test["gpu"].toInt();
        }
        QCOMPARE(tested, QList({0, 1}));
        qputenv("STANDIN_FREE_MIB", "830");
        QCOMPARE(Sandbox::run({"selftest", "--deep"}).test("memory-pattern")["reason"]["id"], "skipped-no-free-memory");
    }

    void eachFrameworkIsProvenInItsOwnPython_data()
    {
        QTest::addColumn<QString>("package");
        QTest::addColumn<QString>("test");
        QTest::newRow("tensorflow") << "tensorflow-2.2.0"
                                    << "tensorflow-training";
        QTest::newRow("pytorch") << "torch-2.4.1"
                                 << "pytorch-training";
        QTest::newRow("jax") << "jax-0.4.30"
                             << "jax-training";
        QTest::newRow("onnxruntime") << "onnxruntime_gpu-1.18.0"
                                     << "onnxruntime-inference";
        QTest::newRow("cupy") << "cupy_cuda12x-13.0.0"
                              << "cupy-inference";
        QTest::newRow("ctranslate2") << "ctranslate2-4.5.0"
                                     << "ctranslate2-encode";
    }
    void eachFrameworkIsProvenInItsOwnPython()
    {
        QFETCH(QString, package);
        QFETCH(QString, test);
        const CliResult sound = checkFramework(QTest::currentDataTag(), package);
        QVERIFY2(sound.test(test)["status"] == "pass" && sound.test(test)["python"].toString().contains("venv"),
                 qPrintable(sound.output));
        qputenv("STANDIN_PYTHON", "wrong");
        const CliResult wrong = checkFramework(QTest::currentDataTag(), package);
        QVERIFY2(wrong.test(test)["reason"]["id"] == "test-wrong-result" && wrong.json["ready"] == false,
                 qPrintable(wrong.output));
    }

    void aFrameworkThatMisbehavesIsNotReady_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("cpu") << "ran-on-cpu-only";
        for (const char *fault : {"flat", "nan", "short"})
            QTest::newRow(fault) << "loss-did-not-fall";
        for (const char *fault : {"silent", "error"})
            QTest::newRow(fault) << "framework-stopped";
    }
    void aFrameworkThatMisbehavesIsNotReady()
    {
        QFETCH(QString, reason);
        qputenv("STANDIN_PYTHON", QTest::currentDataTag());
        const CliResult result = checkFramework("pytorch", "torch-2.4.1");
        QVERIFY2(result.test("pytorch-training")["reason"]["id"] == reason && result.json["ready"] == false
                     && result.exitCode == 1,
                 qPrintable(result.output));
    }

    void resultsArriveAsTheyComeAndCancelEndsAHang()
    {
        qputenv("STANDIN_PYTHON", "hang");
        CheckupOptions options{.goal = Goal{workloadNamed("pytorch")},
                               .selfTest = SelfTestOptions{.depth = Depth::Deep}};
        options.probe.python = addVenv(m_pc->path("venv"), "3.8", {"torch-2.4.1"});
        std::atomic<bool> hasSeenAll = false;
        options.selfTest->onProgress = [&](const QList<TestResult> &results) {
            if (results.last().id == provingTest(workloadNamed("pytorch"))
                && results.last().values.size() == TestResult::trainingSteps)
                hasSeenAll = true;
        };
        QCOMPARE(errorOf([&] {
                     runCheckup(Catalog::builtIn(), options, {.isCancelled = [&] { return hasSeenAll.load(); }});
                 }),
                 "cancelled");
    }

    void aCrashingPlatformHidesNoOther()
    {
        const QString pocl = "/etc/OpenCL/vendors/pocl.icd";
        if (onWindows() || !QFile::exists(pocl))
            QSKIP("This needs Linux, and PoCL.");
        QFile::remove(Sandbox::libraryFolder(m_pc->path("cuda")) + '/' + openClLoaderName(Os::Linux));
        writeFile(m_pc->path("vendors/pocl.icd"), readFile(pocl));
        writeFile(m_pc->path("vendors/a.icd"), writeFile(m_pc->path("libcrashing.so"), standIn("opencl")).toUtf8());
        qputenv("OCL_ICD_VENDORS", m_pc->path("vendors").toUtf8());
        const CliResult result = Sandbox::run({"selftest", "--for", "opencl"});
        QVERIFY2(testsThat("pass", result).contains("opencl-matvec")
                     && testsThat("fail", result) == QStringList("opencl-matvec")
                     && result.output.contains("libcrashing.so"),
                 qPrintable(result.output));
    }
};

ADD_SUITE(SelfTestTest)

} // namespace gpuready::tests

#include "SelfTestTest.moc"
