#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/rules/diagnose/Diagnose.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Probe.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/pure/Reports.h"
#include "tests/support/pure/Snapshots.h"

namespace gpuready::tests {

// Unusual, and yet nothing is wrong with them. Each is planted in real folders and read by the real probe.
class SoundSetUpsTest : public QObject
{
    Q_OBJECT

    using Plant = std::function<void(Sandbox &)>;
    using Adjust = std::function<void(Snapshot &)>;

    // Without whatever the machine that runs the test has installed.
    static Snapshot probeOnly(const Sandbox &sandbox)
    {
        Snapshot pc = probe(Catalog::builtIn(), {});
        const auto isOutside = [&](const QString &path) { return !isInside(pc.os, path, sandbox.path({})); };
        pc.toolkits.removeIf([&](const Toolkit &toolkit) { return isOutside(toolkit.path); });
        pc.cudnn.removeIf([&](const Cudnn &cudnn) { return isOutside(cudnn.path); });
        pc.pythons.removeIf([&](const Python &python) { return isOutside(python.prefix); });
        pc.libraries.removeIf(
            [&](const LibraryCopy &copy) { return isOutside(copy.path) && parseLibraryName(fileNameOf(copy.path)); });
        pc.nvccCopies.removeIf(isOutside);
        return pc;
    }

    static void addTorchWheels(Sandbox &pc)
    {
        pc.addDriver();
        const QString packages = planting::addVenv(pc, {"torch-2.5.1+cu124", "nvidia_cudnn_cu12-9.1.0.70"});
        const QString folder = packages + (onWindows() ? "/torch/lib" : "/nvidia/cudnn/lib");
        planting::writeCudnnLibraries(folder, {{9, 1, 0}, {12}, false, true});
        for (const QString &name : {cublasName(platform::hostOs(), {12}), cublasLtName(platform::hostOs(), {12})})
            planting::writeLibrary(onWindows() ? folder : packages + "/nvidia/cublas/lib", {name});
    }

    static QString addToolkitWithCudnn(Sandbox &pc, const Version &cuda)
    {
        QString root = planting::addSelectedToolkit(pc, cuda);
        planting::writeCudnn(root, {{8, 9, 7}, cuda.first(1)});
        return root;
    }

    static QString idsFor(const Snapshot &pc, const Goal &goal)
    {
        QStringList ids;
        for (const Finding &finding : diagnoseLiveAndReported(pc, goal)) {
            if (finding.severity != Severity::Info)
                ids << finding.message.name();
        }
        return ids.join(' ');
    }

private slots:
    void raisesNoAlarm_data()
    {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<Plant>("plant");
        QTest::addColumn<Adjust>("adjust");
        const auto row
            = [](
                  const char *name, const char *goal, const Plant &plant, const Adjust &adjust = [](Snapshot &) {}) {
                  QTest::newRow(name) << goal << plant << adjust;
              };
        row("only a driver", "", [](Sandbox &pc) { pc.addDriver(); });
        row("wheels only", "pytorch", addTorchWheels);
        row("TensorFlow with NVIDIA's wheels", onWindows() ? "" : "tensorflow", [](Sandbox &pc) {
            pc.addDriver();
            const QString packages = planting::addVenv(
                pc, {"tensorflow-2.18.0", "nvidia_cuda_runtime_cu12-12.5.82", "nvidia_cuda_nvcc_cu12-12.5.82"});
            writeFile(packages + "/nvidia/cuda_nvcc/nvvm/libdevice/libdevice.10.bc", "bc");
            writeFile(packages + "/nvidia/cuda_nvcc/bin/ptxas", "");
        });
        row("conda only", "cuda", [](Sandbox &pc) {
            pc.addDriver();
            const QString prefix = pc.path("miniconda/envs/ml");
            const QString folder = prefix + (onWindows() ? "/Library/bin" : "/lib");
            writeFile(prefix + "/conda-meta/cudatoolkit-11.8.0-h0.json", "{}");
            for (const auto name : {cudartName, cublasName, cublasLtName})
                planting::writeLibrary(folder, {name(platform::hostOs(), {11, 8})});
            planting::writeCudnnLibraries(folder);
            planting::exportVariable("CONDA_PREFIX", nativePath(platform::hostOs(), prefix));
        });
        row("a runtime-only toolkit", "cuda", [](Sandbox &pc) { addToolkitWithCudnn(pc, {11, 8}); });
        row("a toolkit with no cuDNN, for CuPy", "cupy", [](Sandbox &pc) {
            planting::addSelectedToolkit(pc, {12, 4});
            planting::addVenv(pc, {"cupy_cuda12x-13.3.0"});
        });
        row("two toolkits side by side", "cuda", [](Sandbox &pc) {
            addToolkitWithCudnn(pc, {11, 8});
            addToolkitWithCudnn(pc, {12, 4});
        });
        row("a framework on the toolkit that is not selected", "onnxruntime", [](Sandbox &pc) {
            addToolkitWithCudnn(pc, {11, 8});
            planting::addSelectedToolkit(pc, {12, 4});
            planting::addVenv(pc, {"onnxruntime_gpu-1.18.0"});
        });
        row("two cuDNN majors in one toolkit", "cuda", [](Sandbox &pc) {
            planting::writeCudnn(addToolkitWithCudnn(pc, {12, 4}), {{9, 1, 0}, {12}});
        });
        row("cuDNN in a folder of its own", "cuda", [](Sandbox &pc) {
            planting::addSelectedToolkit(pc);
            planting::putOnLibraryPath(planting::writeCudnn(pc.path("cudnn")));
            planting::exportVariable("CUDNN_PATH", nativePath(platform::hostOs(), pc.path("cudnn")));
        });
        row("one GPU chosen, and stubs for the linker", "cuda", [](Sandbox &pc) {
            const QString stubs = addToolkitWithCudnn(pc, {11, 8}) + "/lib64/stubs";
            planting::writeLibrary(stubs, {"libcuda.so"});
            planting::exportVariable("LIBRARY_PATH", stubs);
            planting::exportVariable("CUDA_VISIBLE_DEVICES", "0");
        });
        row(
            "an AMD card, for OpenCL", "opencl", [](Sandbox &) {},
            [](Snapshot &pc) {
                pc.gpus = {
                    {.vendor = Vendor::Amd, .name = "Radeon RX 6800", .pciId = "1002:73bf", .boundDriver = "amdgpu"}};
                pc.openCl = {.answer = Answer::Answered,
                             .platforms
                             = {{"AMD Accelerated Parallel Processing", {}, {{.name = "gfx1030", .isGpu = true}}}}};
            });
        if (onWindows())
            return;
        row("WSL 2", "pytorch", addTorchWheels, [](Snapshot &pc) {
            pc.isWsl = true;
            pc.driver.library = QString(wslDriverFolder) + "/libcuda.so.1";
            pc.libraries.removeIf([](const LibraryCopy &copy) { return copy.path.endsWith("/libcuda.so.1"); });
            addLibrary(pc, pc.driver.library, true);
        });
    }
    void raisesNoAlarm()
    {
        REQUIRE_SANDBOX();
        QFETCH(const QString, goal);
        QFETCH(const Plant, plant);
        QFETCH(const Adjust, adjust);
        Sandbox sandbox;
        plant(sandbox);
        Snapshot pc = probeOnly(sandbox);
        adjust(pc);
        QCOMPARE(idsFor(pc, Goal::assumedFor(pc)), "");
        if (!goal.isEmpty())
            QCOMPARE(idsFor(pc, Goal::parse(goal)), "");
    }

    void oneEnvironmentsFaultNeverChangesTheAccountUnasked()
    {
        Snapshot pc = barePc(Os::Linux);
        pc.pythons = {{.path = "/env/bin/python", .version = {3, 11}, .packages = {{"cupy-cuda11x", {13, 0}}}}};
        const Finding finding = diagnoseLiveAndReported(pc, Goal::assumedFor(pc)).value(0);
        QCOMPARE(finding.message.name(), "cuda-runtime-version-missing");
        QVERIFY(finding.remedies.isEmpty()
                && finding.commands == QStringList("gpuready fix --for cupy --python /env/bin/python"));
    }

    // These need another card, so they are values: each beside the nearest PC that is sound.
    void cardsThatDoNotFit()
    {
        const auto withTorch = [](Capability gpu, const Version &release, const char *variant) {
            Snapshot pc = barePc(Os::Linux, gpu);
            pc.driver.version = {580, 95};
            pc.driver.cudaCeiling = {13, 0};
            pc.pythons = {{.path = "/env/bin/python", .version = {3, 12}, .packages = {{"torch", release, variant}}}};
            return pc;
        };
        const Goal torch = Goal::parse("pytorch");
        QCOMPARE(idsFor(withTorch({12, 0}, {2, 7, 1}, "cu126"), torch), "gpu-too-new-for-framework");
        QCOMPARE(idsFor(withTorch({12, 0}, {2, 7, 1}, "cu128"), torch), "");
        QCOMPARE(idsFor(withTorch({6, 1}, {2, 8, 0}, "cu128"), torch), "gpu-too-old");
        QCOMPARE(idsFor(withTorch({6, 1}, {2, 8, 0}, "cu126"), torch), "");
        const Snapshot pascal = withTorch({6, 1}, {2, 8, 0}, "cu128");
        QCOMPARE(diagnoseLiveAndReported(pascal, torch).value(0).commands.value(1),
                 "/env/bin/python -m pip install 'torch==2.8.*' --index-url https://download.pytorch.org/whl/cu126");
        QCOMPARE(idsFor(pascal, Goal::assumedFor(pascal)), "gpu-too-old");

        Snapshot amd = pascal;
        amd.gpus = {{.vendor = Vendor::Amd}};
        amd.driver = {Answer::NoLibrary};
        QCOMPARE(idsFor(amd, torch), "no-nvidia-gpu");
        QCOMPARE(idsFor(amd, Goal::parse("opencl")), "");
    }
};

ADD_SUITE(SoundSetUpsTest)

} // namespace gpuready::tests

#include "SoundSetUpsTest.moc"
