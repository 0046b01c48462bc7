#include "core/system/apply/WorkerPolicy.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Repairs.h"
#include "tests/support/Files.h"
#include "tests/support/Fixing.h"
#include "tests/support/pure/Suite.h"

namespace gpuready::tests {

// The fixes that go through the worker, as an ordinary user, on the PC that scripts/system-fixes.sh has prepared.
class SystemFixTest : public QObject
{
    Q_OBJECT

    static QString loaderCache() { return QString::fromUtf8(runProcess({"/sbin/ldconfig", {"-p"}}).output); }

    QString m_toolkit = "/opt/gpuready-test-cuda";
    QString m_libraries = m_toolkit + "/lib64";

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("GPUREADY_THROWAWAY_SYSTEM"))
            QSKIP("It changes /etc, so it runs only from scripts/system-fixes.sh.");
    }

    void aFolderLeavesTheLoadersConfiguration()
    {
        QVERIFY(loaderCache().contains("/stubs/libcuda.so.1"));
        QCOMPARE(fixNow({remedies::TakeOffPath{"LD_LIBRARY_PATH", {m_libraries + "/stubs"}}}), "done");
        QVERIFY(!loaderCache().contains("/stubs/libcuda.so.1") && loaderCache().contains(m_libraries + "/libcublas"));
        QCOMPARE(undoNow(), "done");
        QVERIFY(loaderCache().contains("/stubs/libcuda.so.1"));
    }

    void aPackagesFilesAreLeftAlone()
    {
        QCOMPARE(fixNow({remedies::TakeOffPath{"LD_LIBRARY_PATH", {m_toolkit + "/owned"}}}),
                 "loader-file-owned-by-package");
        const QString owned = m_toolkit + "/owned/libcudnn.so.9";
        for (const Remedy &remedy :
             QList<Remedy>{remedies::SetAside{owned}, remedies::MakeReadable{owned}, remedies::Relink{owned, "x"}})
            QCOMPARE(fixNow({remedy}), "owned-by-package");
        for (const Action &action :
             QList<Action>{RemoveFile{owned}, SetMode{owned}, PlaceLink{owned, {}, "libcudnn.so.9.1"},
                           EditLoaderFile{"/etc/ld.so.conf.d/test-owned.conf", {}, {folderOf(owned)}}})
            QCOMPARE(errorOf([&] {
                         requireAllowedForWorker({.steps = {{action, true}}, .purpose = Purpose::Fix});
                     }),
                     "worker-refused");
    }

    void rootsLibrariesAreFixed()
    {
        const QString closed = "/opt/gpuready-test-cudnn/libcudnn.so.8";
        QCOMPARE(
            fixNow({remedies::Relink{m_libraries + "/libcudnn.so.7", "libcudnn.so.7.6.5"},
                    remedies::SetAside{m_libraries + "/libcublas.so.10"}, remedies::MakeReadable{folderOf(closed)}}),
            "done");
        QCOMPARE(platform::inspect(m_libraries + "/libcudnn.so.7").linkTarget, "libcudnn.so.7.6.5");
        QVERIFY(!loaderCache().contains(m_libraries + "/libcublas"));
        QCOMPARE(fixNow({remedies::MakeReadable{closed}}), "done");
        QVERIFY(QFileInfo(closed).isReadable());
        QCOMPARE(undoNow() + ' ' + undoNow(), "done done");
        QVERIFY(fixNow({remedies::MakeReadable{"/opt/gpuready-test-private"}}).startsWith("refused worker-refused"));
    }

    void anOpenClLibraryIsRegistered()
    {
        QCOMPARE(fixNow({remedies::RegisterOpenCl{QDir::homePath() + "/libpocl.so.2"}}), "worker-refused");
        QCOMPARE(fixNow({remedies::RegisterOpenCl{"libnvidia-opencl.so.1"}}), "done");
        QCOMPARE(readFile("/etc/OpenCL/vendors/gpuready-nvidia-opencl.icd"), "libnvidia-opencl.so.1\n");
        QCOMPARE(undoNow(), "done");
    }

    void settingsForAllUsersAddUp()
    {
        QCOMPARE(
            applyFix(proposalFor({{remedies::SelectToolkit{m_toolkit}}, {remedies::SetValue{"RUSTICL_ENABLE", "iris"}}},
                                 Scope::System, {m_toolkit})),
            "done");
        QCOMPARE(fixNow({remedies::PutOnPath{"LD_LIBRARY_PATH", {m_libraries}}}, Scope::System), "done");
        QCOMPARE(savedValue("CUDA_HOME") + ' ' + savedValue("RUSTICL_ENABLE"), m_toolkit + " iris");
        QVERIFY(savedValue("LD_LIBRARY_PATH").startsWith(m_libraries));
        QCOMPARE(fixNow({remedies::SetValue{"XLA_FLAGS", "--any"}}, Scope::System), "fix-needs-own-settings");
        QCOMPARE(undoNow() + ' ' + undoNow(), "done done");
    }

    void theUserJoinsOnlyAGpusGroup()
    {
        const auto groups = [] { return lastLineFrom("/usr/bin/id", {"-nG", "gpuready-test"}); };
        QCOMPARE(fixNow({remedies::JoinGroup{"disk"}}), "unsafe-to-change");
        for (const AddToGroup &step : {AddToGroup{"gpuready-test", "disk"}, AddToGroup{"gpuready-test", "test-sudoers"},
                                       AddToGroup{"gpuready-test", "users"}, AddToGroup{"nobody", "test-gpu"}})
            QVERIFY(applyFix({{.plan = {.steps = {{step, true}}, .purpose = Purpose::Fix}}})
                        .startsWith("refused worker-refused"));

        QCOMPARE(fixNow({remedies::JoinGroup{"test-gpu"}}), "done");
        QCOMPARE(groups(), "gpuready-test test-gpu");
        QCOMPARE(fixNow({remedies::JoinGroup{"test-gpu"}}), "log-out-and-in");
        QCOMPARE(undoNow(), "done");
        QCOMPARE(groups(), "gpuready-test");
    }

    void theModuleIsReloadedOnlyWhenIdle()
    {
        const QString users = "/sys/module/nvidia_uvm/refcnt";
        const FixProposal fix = proposalFor({{remedies::ReloadUvm()}});
        writeFile(users, "2\n");
        QCOMPARE(fixNow({remedies::ReloadUvm()}), "uvm-in-use");
        QCOMPARE(applyFix(fix).trimmed(), "refused uvm-in-use");
        writeFile(users, "0\n");
        QCOMPARE(applyFix(fix), "done");
        QCOMPARE(readFile("/sys/module/calls"), "rmmod nvidia_uvm\nmodprobe nvidia_uvm\nnvidia-modprobe -u -c=0\n");
        QCOMPARE(undoNow(), "done");
    }
};

ADD_SUITE(SystemFixTest)

} // namespace gpuready::tests

#include "SystemFixTest.moc"
