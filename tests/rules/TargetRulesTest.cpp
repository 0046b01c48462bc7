#include "core/rules/choose/TargetNeeds.h"
#include "core/rules/explain/Explain.h"
#include "core/rules/explain/LogPaths.h"
#include "core/rules/findings/AllRules.h"
#include "tests/support/pure/Fatbins.h"
#include "tests/support/pure/SystemVerdicts.h"

namespace gpuready::tests {

// The rules that read a Target, and those for containers, WSL and add-ons. Each has a near miss.
class TargetRulesTest : public QObject
{
    Q_OBJECT

    static NativeFile fileWith(const QString &path, const QStringList &built, const QList<LibraryNeed> &needs = {})
    {
        return {path, readGpuCode(fatbinOf(built)), needs};
    }

    static Snapshot withProgram(Capability gpu, const QList<NativeFile> &files, TargetKind kind = TargetKind::Program)
    {
        Snapshot pc = barePc(Os::Linux, gpu);
        pc.target = Target{
            .kind = kind, .path = "/app", .root = "/app", .program = "/app/tool", .files = files, .isNative = true};
        return pc;
    }

    static Snapshot withPackages(const QStringList &packages, Capability gpu = {7, 5}, Os os = Os::Linux)
    {
        Snapshot pc = barePc(os, gpu);
        pc.driver.version = {580, 95};
        pc.driver.cudaCeiling = {13, 0};
        const QString root = os == Os::Linux ? "/app" : "C:/app";
        const Python python = venvWith(root + "/venv", "bin/python", packages);
        pc.pythons = {python};
        pc.target = Target{.kind = TargetKind::App, .path = root, .root = root, .python = python.path};
        return pc;
    }

    // Without the notes.
    static QString faultsOf(const Snapshot &pc)
    {
        QStringList lines;
        for (const Finding &finding : faultsAmong(diagnoseLiveAndReported(pc, goalsOfTarget(pc).first())))
            lines << nameOf(finding.severity) + ' ' + finding.message.name() + (finding.remedies.isEmpty() ? "" : " +");
        return lines.join(", ");
    }

    static QString setFor(const Snapshot &pc)
    {
        const Finding first = fixableAmong(diagnose(pc, goalsOfTarget(pc).first(), Catalog::builtIn())).value(0);
        const PackageSet set = remedyOf<remedies::ReplacePackages>(first).set;
        return set.removed.join(' ') + " > " + set.pipArguments().join(' ');
    }

private slots:
    void cannotRunOnlyWhenNothingFits()
    {
        const NativeFile old = fileWith("/app/old.so", {"sm_50", "sm_70", "sm_90"});
        QCOMPARE(faultsOf(withProgram({12, 0}, {old})), "error gpu-too-new-for-framework");
        QCOMPARE(faultsOf(withProgram({3, 5}, {old})), "error gpu-too-old");
        QCOMPARE(faultsOf(withProgram({8, 6}, {old})), "error gpu-too-new-for-framework");
        QCOMPARE(faultsOf(withProgram({7, 5}, {old})), "");
        QCOMPARE(faultsOf(withProgram({12, 0}, {old, fileWith("/app/new.so", {"compute_90"})})),
                 "warning gpu-too-new-for-framework");
        QCOMPARE(faultsOf(withProgram({9, 0}, {fileWith("/app/a", {"compute_80@8.7"})})),
                 "error ptx-newer-than-driver");
        QCOMPARE(faultsOf(withProgram({9, 0}, {fileWith("/app/a", {"sm_90", "compute_90@9.0"})})),
                 "error driver-too-old");

        const Finding finding = diagnose(withProgram({12, 0}, {old}), {}, Catalog::builtIn()).first();
        QCOMPARE(ruleOf(finding.message.id)->words(finding.message.arguments).detail,
                 "old.so has code for compute capability 5.0 – 9.0, but your GeForce has compute capability 12.0.");
    }

    void aProgramThatWasOnlyReadIsNeverReady()
    {
        Snapshot pc = withProgram({7, 5}, {fileWith("/app/tool", {"sm_75"})});
        for (const TestId id : {TestId::CudaVectorAdd, TestId::CublasGemm, TestId::CudnnConv})
            pc.selftest.append({.id = id, .status = TestStatus::Pass, .onGpu = true});
        const Assessment read = assess(pc, {}, Catalog::builtIn());
        QVERIFY(!read.ready.has_value() && read.verdict.id == Msg::ProgramOnlyRead);
    }

    void anAppPicksTheBuildThatFits()
    {
        QList<NativeFile> builds{
            fileWith("/app/v12/a.so", {"sm_61", "sm_75"}, {{"libcudart.so.12", "/app/v12/libcudart.so.12"}}),
            fileWith("/app/v13/a.so", {"sm_75", "sm_120"}, {{"libcudart.so.13", "/app/v13/libcudart.so.13"}})};
        for (NativeFile &file : builds)
            file.build = folderOf(file.path);
        QCOMPARE(faultsOf(withProgram({7, 5}, builds, TargetKind::App)), "");
        QCOMPARE(faultsOf(withProgram({6, 1}, builds, TargetKind::App)), "");
        QCOMPARE(faultsOf(withProgram({12, 0}, builds, TargetKind::App)), "error driver-too-old");
    }

    void aProgramsLibrariesAreNamed()
    {
        const auto needing = [](const QList<LibraryNeed> &needs) {
            return faultsOf(withProgram({7, 5}, {fileWith("/app/tool", {"sm_75"}, needs)}));
        };
        QCOMPARE(needing({{"libcublas.so.12"}}), "error cuda-runtime-version-missing +");
        QCOMPARE(needing({{"libcublas.so.12", {}, "/cuda/lib64"}}), "error toolkit-not-on-path +");
        QCOMPARE(needing({{"libcudnn.so.8"}}), "error cudnn-missing");
        QCOMPARE(needing({{"libcudnn.so.9", {}, "/cudnn"}}), "error cudnn-not-on-search-path +");
        QCOMPARE(needing({{"libnvinfer.so.10"}}), "error tensorrt-not-found");
        QCOMPARE(needing({{"libnvinfer.so.10", {}, "/opt/TensorRT/lib"}}), "error tensorrt-not-found +");
        QCOMPARE(needing({{"libnvrtc.so.12", {}, {}, false}, {"libcuda.so.1"}}), "");
    }

    void aLauncherThatMayFindALibraryLeavesAWarning()
    {
        Snapshot pc = withProgram({7, 5}, {fileWith("/app/tool", {"sm_75"}, {{"libcublas.so.12", {}, "/app/lib"}})});
        pc.target->launcher = "/app/run.sh";
        QCOMPARE(faultsOf(pc), "error toolkit-not-on-path");
        pc.target->isLibraryPathUncertain = true;
        QCOMPARE(faultsOf(pc), "warning toolkit-not-on-path");
    }

    void aBrokenPinDoesNotMoveTheFramework()
    {
        Snapshot pc = withPackages({"torch 2.7.1 cu126", "torchvision 0.21.0 cu126 ==2.6.0"});
        for (const Pin &pin : {Pin{"torch", "==2.1.2"}, Pin{"torchvision", "==0.16.2"}}) {
            pc.target->pins = {pin};
            QCOMPARE(setFor(pc), "torchvision > torchvision==0.22.* torch==2.7.1");
        }
        pc.target->pins = {{"torchvision", "==0.21.0", "/app/requirements.txt"}};
        QVERIFY2(setFor(pc).startsWith("torch torchvision > torch==2.6"), qPrintable(setFor(pc)));
    }

    void filesOutrankTheCatalog()
    {
        const auto torch = [](const char *release, const QStringList &built) {
            Snapshot pc = withPackages({QString("torch %1").arg(release)}, {12, 0});
            pc.target->files = {fileWith("/app/libtorch_cuda.so", built)};
            pc.target->files.first().module = "torch";
            return faultsOf(pc);
        };
        QCOMPARE(torch("2.5.1 cu124", {"sm_120"}), "");
        QCOMPARE(torch("2.5.1 cu124", {"sm_90"}), "error gpu-too-new-for-framework +");
        QCOMPARE(torch("9.9.0 cu130", {"sm_90"}), "error gpu-too-new-for-framework +");
        QCOMPARE(torch("9.9.0 cu140", {"sm_120"}), "error driver-too-old");
    }

    void aFrameworkIsReplacedWithItsAddOns()
    {
        Snapshot pc = withPackages({"torch 2.7.1 cpu", "torchvision 0.22.1 cpu ==2.7.1", "xformers 0.0.31  ==2.7.1"},
                                   {7, 5}, Os::Windows);
        QCOMPARE(setFor(pc), "torch torchvision xformers > torch==2.7.1 torchvision==0.22.* xformers --index-url "
                             "https://download.pytorch.org/whl/cu126");

        pc = withPackages({"torch 2.1.2 cu121", "torchvision 0.16.2 cu121 ==2.1.2"}, {12, 0}, Os::Windows);
        pc.target->pins = {{"torchvision", "<0.24", "C:/app/requirements.txt"}};
        QVERIFY2(setFor(pc).contains("> torch==2.8.*") && setFor(pc).contains("torchvision==0.23.*"),
                 qPrintable(setFor(pc)));
        pc.target->pins = {{"torch", "==2.1.2", "C:/app/requirements.txt"}};
        QCOMPARE(faultsOf(pc), "error gpu-too-new-for-framework, warning no-set-fits");
    }

    void addOnsAreHeldAgainstTheirFramework()
    {
        const auto beside = [](const char *addOn) { return faultsOf(withPackages({"torch 2.11.0 cu130", addOn})); };
        QCOMPARE(beside("torchvision 0.25.0 cu130 ==2.10.0"), "error addon-built-for-other-torch +");
        QCOMPARE(beside("torchvision 0.26.0 cu128 ==2.11.0"), "error addon-built-for-other-torch +");
        QCOMPARE(beside("torchvision 0.26.0 cpu ==2.11.0"), "warning addon-built-for-other-torch +");
        QCOMPARE(beside("flash-attn 2.8.3 cu12 ==2.9.*"), "error addon-built-for-other-torch");
        QCOMPARE(beside("torchvision 0.26.0 cu130 ==2.11.0"), "");
        QCOMPARE(beside("torchaudio 2.11.1 cu132 >=2.11"), "");
        QCOMPARE(setFor(withPackages({"torch 2.11.0 cu130", "torchvision 0.25.0 cu128 ==2.10.0"})),
                 "torchvision > torchvision==0.26.* torch==2.11.0");
    }

    void rivalsAreUntangled()
    {
        const Snapshot both = withPackages({"onnxruntime 1.32.0 cpu", "onnxruntime-gpu 1.30.0 cpu"});
        QVERIFY2(faultsOf(both).contains("error conflicting-framework-packages +, error cpu-only-build +"),
                 qPrintable(faultsOf(both)));
        QVERIFY(faultsOf(withPackages({"onnxruntime 1.32.0 cu130", "onnxruntime-gpu 1.32.0 cu130"}))
                    .contains("warning conflicting"));
        Snapshot one = withPackages({"onnxruntime-gpu 1.32.0 cu130"});
        QCOMPARE(faultsOf(one), "error cuda-runtime-version-missing +");
        QVERIFY2(setFor(one).contains("nvidia-cudnn-cu13"), qPrintable(setFor(one)));
        one.pythons.first().packages.first().lacksFiles = true;
        QVERIFY(faultsOf(one).contains("error conflicting-framework-packages +"));
    }

    void aProjectIsNotJudgedByAnotherEnvironment()
    {
        Snapshot pc = withPackages({"torch 2.11.0 cu130"});
        pc.target = Target{
            .kind = TargetKind::Project, .path = "/p", .root = "/p", .pins = {{"torch", "", "/p/requirements.txt"}}};
        QCOMPARE(faultsOf(pc), "error framework-not-found");

        pc = withPackages({}, {7, 5}, Os::Windows);
        pc.target->pins = {{"torch", "==1.13.1", "C:/app/requirements.txt"}};
        QCOMPARE(faultsOf(pc), "error no-wheel-for-this-python");
        pc.pythons.first().version = {3, 10};
        QCOMPARE(faultsOf(pc), "error framework-not-found");
    }

    void anAppsOwnSettingsCount()
    {
        Snapshot pc = withPackages({"torch 2.7.1 cu126"});
        pc.target->layout = "comfyui";
        pc.target->launcher = "/app/run.sh";
        QCOMPARE(faultsOf(pc), "");
        pc.target->variables = {{"CUDA_VISIBLE_DEVICES", "1"}};
        QCOMPARE(faultsOf(pc), "error cuda-visible-devices-hides-gpu");
        pc.target->variables = {{"CUDA_VISIBLE_DEVICES", "0"}};
        pc.target->options = {"--bf16-vae"};
        QCOMPARE(faultsOf(pc), "warning precision-unsupported-on-gpu");

        pc.target->options.clear();
        pc.driver.devices.first().lacksMemoryPools = true;
        QCOMPARE(faultsOf(pc), "warning allocator-unsupported-on-gpu");
        pc.target->options = {"--disable-cuda-malloc"};
        QCOMPARE(faultsOf(pc), "");
        pc.processEnvironment.variables["PYTORCH_CUDA_ALLOC_CONF"] = "backend:cudaMallocAsync";
        QCOMPARE(faultsOf(pc), "error allocator-unsupported-on-gpu +");
    }

    void rocmAndTritonAreJudged()
    {
        Snapshot pc = withPackages({"torch 2.7.1 rocm6"});
        QCOMPARE(faultsOf(pc), "error rocm-build-without-its-driver +");
        pc.driver = {};
        pc.gpus = {{.vendor = Vendor::Amd, .name = "Radeon"}};
        QCOMPARE(faultsOf(pc), "error rocm-build-without-its-driver");
        pc.system.deviceNodes = {{"/dev/kfd"}};
        QVERIFY(!faultsOf(pc).contains("rocm-build"));

        pc = withPackages({"torch 2.7.1 cu126", "triton-windows 3.3.1"}, {7, 5}, Os::Windows);
        pc.pythons.first().bringsCompiler = true;
        QCOMPARE(faultsOf(pc), "");
        pc.pythons.first().lacksHeaders = true;
        QCOMPARE(faultsOf(pc), "warning triton-cannot-compile");
    }

    void whatKeepsTheGpuFromThisSystemIsNamed()
    {
        const auto failing = [](int error) {
            Snapshot pc = workingCudaPc(Os::Linux);
            pc.gpus.first().capability = {9, 0};
            pc.gpus.first().boundDriver = "nvidia";
            pc.driver.devices.clear();
            pc.driver.errorCode = error;
            pc.system.deviceNodes = {{"/dev/nvidiactl"}};
            return pc;
        };
        Snapshot pc = failing(Driver::systemNotReadyError);
        QCOMPARE(verdictsFor(pc, "cuda"), "error fabric-manager-not-running");
        pc.gpus.first().capability = {8, 6};
        QCOMPARE(verdictsFor(pc, "cuda"), "error driver-not-working");
        pc.system.silentCards = {"0000:01:00.0"};
        QCOMPARE(verdictsFor(pc, "cuda"), "error gpu-fell-off-bus");

        pc = failing(Driver::noDeviceError);
        pc.system.isContainer = true;
        QCOMPARE(verdictsFor(pc, "cuda"), "error driver-not-working/in-container");
        pc.system.deviceNodes = {{.path = "/dev/nvidiactl", .isAccessible = false, .isWithdrawn = true}};
        QCOMPARE(verdictsFor(pc, "cuda"), "error container-loses-gpu");
        pc.system.deviceNodes.clear();
        pc.driver = {.answer = Answer::NoLibrary};
        QCOMPARE(verdictsFor(pc, "cuda"), "error container-gpu-not-passed");

        LogReading reading = explainLog("RuntimeError: Found no NVIDIA driver on your system");
        confirmAgainst(reading, assess(pc, {}, Catalog::builtIn()));
        QCOMPARE(reading.kinds.first().kind.name(), "container-gpu-not-passed");
        QVERIFY(!anyOf(reading.kinds, [](const Explanation &each) { return each.kind.name() == "driver-missing"; }));

        pc.gpus.clear();
        QCOMPARE(verdictsFor(pc, "cuda"), "error no-nvidia-gpu");
        pc.system = {.kernelRelease = "4.4.0-19041-Microsoft", .hasWslGpu = false};
        pc.isWsl = true;
        QCOMPARE(verdictsFor(pc, "cuda"), "error wsl-gpu-not-exposed/wsl-1");
    }

    void wslIsJudgedFromWindowsToo()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        pc.system.kernelRelease = "10.0.19045";
        pc.system.wslDistributions = {{"Ubuntu", 2}};
        QVERIFY(!verdictsFor(pc, "").contains("wsl"));
        pc.system.wslDistributions.append({"Debian", 1});
        QVERIFY(verdictsFor(pc, "").contains("info wsl-gpu-not-exposed/wsl-1"));
        QVERIFY(!verdictsFor(pc, "cuda").contains("wsl"));
        pc.driver.devices.first().isInTccMode = true;
        QVERIFY(verdictsFor(pc, "").contains("info wsl-gpu-not-exposed/tcc-mode"));
        pc.system.kernelRelease = "10.0.19042";
        QVERIFY(verdictsFor(pc, "").contains("info wsl-gpu-not-exposed/old-windows"));
    }

    void aLogLeadsToItsEnvironment()
    {
        QCOMPARE(environmentsInLog(Os::Linux,
                                   "  File \"/home/a/my app/venv/lib/python3.11/site-packages/torch/x.py\", line 1"),
                 QStringList{"/home/a/my app/venv"});
        QCOMPARE(
            environmentsInLog(Os::Windows,
                              R"(Error loading 'D:\\AI 学\\python_embeded\\Lib\\site-packages\\torch\\lib\\c10.dll')"),
            QStringList{"D:/AI 学/python_embeded"});
        QCOMPARE(environmentsInLog(Os::Windows, R"(File "\\server\share\venv\Lib\site-packages\a.py")"), QStringList());
        QCOMPARE(environmentsInLog(Os::Linux, "site-packages"), QStringList());
    }
};

ADD_SUITE(TargetRulesTest)

} // namespace gpuready::tests

#include "TargetRulesTest.moc"
