#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Xla.h"
#include "core/rules/diagnose/Diagnose.h"
#include "core/rules/diagnose/LoadOrder.h"
#include "core/rules/findings/Rule.h"
#include "tests/support/pure/Reports.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/Suite.h"
#include "tests/support/pure/SystemVerdicts.h"

#include <QTemporaryDir>

namespace gpuready::tests {

// What cannot be planted on the machine that runs the tests.
class LibraryRulesTest : public QObject
{
    Q_OBJECT

    static Snapshot cudaPc(Os os, const Version &cudnn)
    {
        Snapshot pc = barePc(os);
        const Toolkit toolkit = addToolkit(pc, os == Os::Windows ? "C:/CUDA/v11.8" : "/cuda", {11, 8});
        if (cudnn.isKnown())
            addCudnn(pc, toolkit.libraryFolder, cudnn);
        pc.processEnvironment.putFirst(libraryPathVariable(os), {toolkit.libraryFolder});
        return pc;
    }

    static Snapshot wslPc(const Version &cudnn)
    {
        Snapshot pc = cudaPc(Os::Linux, cudnn);
        pc.isWsl = true;
        addLibrary(pc, "/usr/lib/wsl/lib/libcuda.so.1", true);
        addLibrary(pc, "/usr/lib/wsl/lib/libcuda.so");
        return pc;
    }

private slots:
    void wslNeedsThePlainNameOnlyForCudnn8()
    {
        QVERIFY(!raised(wslPc({9, 1, 0}), Goal(), findings::wslLibcudaNotFound::rule.id));
        Snapshot pc = wslPc({8, 9, 7});
        const auto remedy = remedyOf<remedies::PutOnPath>(raised(pc, Goal(), findings::wslLibcudaNotFound::rule.id));
        QCOMPARE(remedy.folders, QStringList("/usr/lib/wsl/lib"));
        pc.processEnvironment.putFirst(remedy.variable, remedy.folders);
        QVERIFY(!raised(pc, Goal(), findings::wslLibcudaNotFound::rule.id));
    }

    void aLinuxDriverInWslHidesWindows()
    {
        Snapshot pc = wslPc({9, 1, 0});
        pc.driver.devices = {};
        pc.driver.errorCode = Driver::noDeviceError;
        // As a container has it.
        pc.libraries.prepend({"/usr/lib/libcuda.so.1", "/usr/lib/libcuda.so.1", Processor::X64, false, true});
        QVERIFY(!raised(pc, Goal(), findings::wslLinuxDriverInstalled::rule.id));
        pc.libraries[0].resolvedPath = "/usr/lib/libcuda.so.535.54.03";
        pc.libraries[0].owner = PackageManager::Dpkg;
        QCOMPARE(raised(pc, Goal(), findings::wslLinuxDriverInstalled::rule.id).value_or(Finding()).commands.value(0),
                 "sudo apt-get remove \"$(dpkg-query --search /usr/lib/libcuda.so.535.54.03 | cut -d: -f1)\"");
        QVERIFY(!raised(pc, Goal(), findings::driverNotWorking::rule.id));
    }

    void xlaIsToldWhereTheToolkitIs()
    {
        Snapshot pc = cudaPc(Os::Linux, {8, 9, 7});
        pc.pythons.append({.path = "/v/bin/python", .prefix = "/v", .packages = {{"tensorflow", {2, 13, 0}}}});
        pc.loading = {.systemFolders = {"/usr/lib"}};
        pc.processEnvironment.variables["XLA_FLAGS"] = "--xla_gpu_cuda_data_dir='/no such' --xla_dump_to=/tmp/x";
        const Goal goal = Goal::parse("tensorflow");
        QCOMPARE(remedyOf<remedies::InstallStack>(raised(pc, goal, findings::libdeviceOrPtxasMissing::rule.id))
                     .goal.toString(),
                 "tensorflow");

        pc.loading.libdeviceRoots = {"/cuda"};
        pc.loading.ptxasFolders = {"/cuda/bin"};
        const auto remedy = remedyOf<remedies::Bind>(raised(pc, goal, findings::libdeviceOrPtxasMissing::rule.id));
        QCOMPARE(remedy.binding.variables.value("XLA_FLAGS"), "--xla_gpu_cuda_data_dir=/cuda");
        pc.pythons[0].bindings[remedy.module] = remedy.binding;
        QVERIFY(!raised(pc, goal, findings::libdeviceOrPtxasMissing::rule.id));
    }

    void jaxNeedsItsCompilerWheel()
    {
        Snapshot pc = barePc(Os::Linux);
        pc.pythons.append({.path = "/my env/python",
                           .packageFolders = {"/site"},
                           .packages = {{"jax", {0, 4, 35}}, {"jax-cuda12-plugin", {0, 4, 35}}}});
        pc.loading = {.systemFolders = {"/usr/lib"}};
        QCOMPARE(raised(pc, Goal::parse("jax"), findings::libdeviceOrPtxasMissing::rule.id)
                     .value_or(Finding())
                     .commands.value(0),
                 "'/my env/python' -m pip install nvidia-cuda-nvcc-cu12");
        pc.loading.libdeviceRoots = {"/site/nvidia/cuda_nvcc"};
        pc.loading.ptxasFolders = {"/site/nvidia/cuda_nvcc/bin"};
        QVERIFY(!raised(pc, Goal::parse("jax"), findings::libdeviceOrPtxasMissing::rule.id));
    }

    void anInstalledCudnnMustSuitTheGpu()
    {
        Snapshot pc = cudaPc(Os::Linux, {9, 1, 0});
        QVERIFY(!raised(pc, Goal(), Msg::CudnnDoesNotFitGpu));
        pc.driver.devices[0].capability = {3, 7};
        QVERIFY(raised(pc, Goal(), Msg::CudnnDoesNotFitGpu));
    }

    void aCudnnThatNobodyAskedForIsNotMissed()
    {
        Snapshot pc = cudaPc(Os::Linux, {});
        addCudnn(pc, "/conda/envs/other/lib", {8, 9, 7});
        pc.cudnn[0].owner = PackageManager::Conda;
        QVERIFY(raised(pc, {Workload::Cuda, {}, false}, findings::cudnnMissing::rule.id).value_or(Finding()).severity
                == Severity::Info);
        QCOMPARE(remedyOf<remedies::InstallStack>(raised(pc, Goal(), findings::cudnnMissing::rule.id)).goal.toString(),
                 "cuda==11.8");
    }

    void aPackagesFileIsLeftAlone()
    {
        Snapshot pc = cudaPc(Os::Linux, {8, 9, 7});
        pc.libraries[0].isTruncated = true;
        pc.libraries[0].owner = PackageManager::Rpm;
        const Finding finding = raised(pc, Goal(), Msg::LibraryFileTruncated).value_or(Finding());
        QVERIFY(finding.remedies.isEmpty());
        QCOMPARE(finding.commands.value(0), "sudo dnf reinstall \"$(rpm -qf /cuda/lib64/libcudart.so.11.0)\"");
    }

    void windowsSearchesItsOwnFoldersThenBothPaths()
    {
        Snapshot pc = cudaPc(Os::Windows, {8, 9, 7});
        for (const char *folder : {"D:/idle", "D:/session", "D:/user"})
            addLibrary(pc, QString(folder) + "/cudnn64_8.dll");
        addCudnn(pc, "C:/Windows/System32", {8, 1, 0});
        pc.libraries.last().isSystemWide = true;
        pc.registry.machine["PATH"] = {R"(c:\cuda\v11.8\bin\)"};
        pc.registry.user["PATH"] = {R"(D:\user)"};
        pc.processEnvironment = pc.registry.forNewProcess();
        pc.processEnvironment.variables["PATH"] += R"(;D:\session)";
        QStringList ways;
        for (const LoadOrder &order : loadOrders(pc, needsOf(Goal(), pc, Catalog::builtIn()))) {
            for (const LoadCandidate &copy : order.name == "cudnn64_8.dll" ? order.copies : QList<LoadCandidate>())
                ways << nameOf(copy.via) + (copy.wins ? "!" : "");
        }
        QCOMPARE(ways.join(' '), "system-folder! machine-path user-path path nowhere");
        QCOMPARE(remedyOf<remedies::SetAside>(raised(pc, Goal(), findings::cudnnVersionMismatch::rule.id)).path,
                 "C:/Windows/System32/cudnn64_8.dll");
    }

    void namesFollowTheRelease()
    {
        const auto names = [](Os os, const Version &cuda) {
            QStringList all;
            for (const Part part : {Part::Fft, Part::Solver, Part::Sparse, Part::Nvrtc})
                all << partLibraryName(os, part, cuda);
            return all.join(' ');
        };
        QCOMPARE(names(Os::Windows, {10, 0}),
                 "cufft64_100.dll cusolver64_100.dll cusparse64_100.dll nvrtc64_100_0.dll");
        QCOMPARE(names(Os::Windows, {11, 0}), "cufft64_10.dll cusolver64_10.dll cusparse64_11.dll nvrtc64_110_0.dll");
        QCOMPARE(names(Os::Linux, {11, 8}), "libcufft.so.10 libcusolver.so.11 libcusparse.so.11 libnvrtc.so.11.2");
        QCOMPARE(names(Os::Linux, {13, 0}), "libcufft.so.12 libcusolver.so.12 libcusparse.so.12 libnvrtc.so.13");
        QVERIFY(isMisnamed("cudart64_101.dll", "cudart64_110.dll") && isMisnamed("libcudnn.so.7", "libcuda.so.1"));
        QVERIFY(!isMisnamed("libnvrtc.so.11.8", "libnvrtc.so.11.2") && !isMisnamed("CUDNN64_8.DLL", "cudnn64_8.dll"));
    }
};

ADD_SUITE(LibraryRulesTest)

} // namespace gpuready::tests

#include "LibraryRulesTest.moc"
