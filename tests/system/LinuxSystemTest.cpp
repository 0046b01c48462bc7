#include "core/model/catalog/MergeGpus.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Inventory.h"
#include "core/system/probe/OpenCl.h"
#include "core/system/probe/System.h"
#include "tests/support/Sandbox.h"
#include "tests/support/pure/SystemVerdicts.h"

namespace gpuready::tests {

// The real probe, on /proc, /sys, /lib/modules and /etc planted in a folder. It starts as a sound Ubuntu.
class LinuxSystemTest : public QObject
{
    Q_OBJECT

    static constexpr const char *repository
        = "https://developer.download.nvidia.com/compute/cuda/repos/ubuntu2204/x86_64";

    QString put(const QString &path, const QByteArray &bytes) const { return writeFile(m_pc->path(path), bytes); }

    void putCard(const QByteArray &device, const QString &driver) const
    {
        const QString card = "sys/bus/pci/devices/0000:01:00.0/";
        put(card + "class", "0x030000\n");
        put(card + "vendor", "0x10de\n");
        put(card + "device", "0x" + device + '\n');
        QFile::remove(m_pc->path(card + "driver"));
        if (!driver.isEmpty())
            QFile::link("../../drivers/" + driver, m_pc->path(card + "driver"));
    }

    void putModule(const QString &kernel, const QByteArray &version, const QByteArray &signer = {},
                   const QByteArray &licence = "NVIDIA") const
    {
        QByteArray bytes
            = QByteArrayList{"ELF", "srcversion=1", "version=" + version, "license=" + licence, ""}.join('\0');
        if (!signer.isEmpty())
            bytes += "\x06\x03\x55\x04\x03\x0c" + QByteArray(1, char(signer.size())) + signer
                     + "...~Module signature appended~\n";
        put("lib/modules/" + kernel + "/updates/dkms/nvidia.ko", bytes);
        put("lib/modules/" + kernel + "/modules.dep",
            "updates/dkms/nvidia-uvm.ko: updates/dkms/nvidia.ko\nupdates/dkms/nvidia.ko:\n");
    }

    void load(const QByteArray &kind, const QByteArray &version) const
    {
        put("proc/driver/nvidia/version", "NVRM version: NVIDIA UNIX " + kind + "  " + version + "  Release Build\n");
    }

    void unload(const QString &driver = {}) const
    {
        QFile::remove(m_pc->path("proc/driver/nvidia/version"));
        putCard("1e84", driver);
    }

    // As `check --quick` would see it when NVML does not start.
    Snapshot probed() const
    {
        const QString root = m_pc->path({});
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.driver = {.answer = Answer::Answered,
                     .library = "/usr/lib/libcuda.so.550.90.07",
                     .version = Version::parse("550.90.07"),
                     .kernelVersion = platform::kernelDriverVersion(root),
                     .cudaCeiling = {12, 4}};
        pc.gpus = mergeGpus(platform::pciGpus(root), {}, Catalog::builtIn());
        describeSystemState(pc, root);
        return pc;
    }
    QString verdicts() const { return verdictsFor(probed(), "cuda"); }
    QStringList commands() const { return findingsFor(probed(), "cuda").value(0).commands; }

    std::unique_ptr<Sandbox> m_pc;

private slots:
    void initTestCase()
    {
        if (onWindows())
            QSKIP("These run in the Linux build.");
    }
    void init()
    {
        m_pc = std::make_unique<Sandbox>();
        put("etc/os-release", "ID=ubuntu\nID_LIKE=debian\n");
        put("proc/sys/kernel/osrelease", "6.8.0-2\n");
        putCard("1e84", "nvidia");
        putModule("6.8.0-2", "550.90.07");
        load("x86_64 Kernel Module", "550.90.07");
        QCOMPARE(verdicts(), "");
    }
    void cleanup() { m_pc.reset(); }

    void eachFileHasItsOwnOwner()
    {
        put("state/dpkg/status", "Package: cuda\nStatus: install ok installed\nVersion: 1\nArchitecture: all\n"
                                 "Maintainer: none\nDescription: none\n");
        put("state/dpkg/info/cuda.list", "/opt/deb [1]/libcudart.so.12\n");
        const QString rpm = put("bin/rpm", "#!/bin/sh\ncase \"$*\" in */opt/rpm/*) printf '\\towned\\n' ;; esac\n");
        QFile::setPermissions(rpm, QFile::permissions(rpm) | QFile::ExeOwner);
        Sandbox::setVariable("PATH", m_pc->path("bin") + ":/usr/bin:/bin");
        const QMap<QString, PackageManager> owners{{"/opt/deb [1]/libcudart.so.12", PackageManager::Dpkg},
                                                   {"/opt/rpm/libcudart.so.12", PackageManager::Rpm}};
        QCOMPARE(platform::systemPackageOwners(owners.keys() << "/opt/deb [1]/libcudart.so"
                                                             << "/opt/mine"),
                 owners);
    }

    void threeVersionsSayWhetherARestartIsEnough()
    {
        load("x86_64 Kernel Module", "550.54.14");
        QCOMPARE(verdicts(), "error driver-library-mismatch/restart-is-enough");
        QCOMPARE(findingsFor(probed(), "cuda").first().evidence.size(), 3);
        QCOMPARE(commands(), QStringList());
        putModule("6.8.0-2", "550.54.14");
        QCOMPARE(verdicts(), "error driver-library-mismatch/mixed-sources");
    }

    void aNewKernelLacksTheModule()
    {
        put("proc/sys/kernel/osrelease", "6.8.0-3\n");
        put("lib/modules/6.8.0-3/modules.dep", "kernel/nvidiafb.ko:\nkernel/nvidia-wmi-ec-backlight.ko:\n");
        put("lib/modules/6.8.0-3/kernel/nvidiafb.ko", "");
        put("var/lib/dkms/nvidia/550.90.07/build/make.log", "");
        unload("nouveau");
        QCOMPARE(verdicts(), "error kernel-module-not-built");
        QCOMPARE(commands(), QStringList({"sudo apt-get install linux-headers-6.8.0-3", "sudo dkms autoinstall"}));
        put("lib/modules/6.8.0-3/build/Makefile", "");
        QCOMPARE(commands(), QStringList("sudo dkms autoinstall"));
        putModule("6.8.0-3", "550.90.07");
        QCOMPARE(verdicts(), "error nouveau-holds-gpu/not-blacklisted");
        unload();
        QCOMPARE(verdicts(), "");
    }

    void aContainerHasNoModulesToMiss()
    {
        unload();
        QVERIFY(QDir(m_pc->path("lib/modules")).removeRecursively());
        QCOMPARE(verdicts(), "");
    }

    void secureBootNeedsAnEnrolledKey()
    {
        const QString variables = "sys/firmware/efi/efivars/";
        unload();
        put(variables + "SecureBoot-8be4df61", QByteArray::fromHex("0600000000"));
        QCOMPARE(verdicts(), "");
        put(variables + "SecureBoot-8be4df61", QByteArray::fromHex("0600000001"));
        QCOMPARE(verdicts(), "error secure-boot-blocks-module");
        putModule("6.8.0-2", "550.90.07", "DKMS module signing key");
        put(variables + "MokListRT-605dab50", "....The distribution's own authority");
        QCOMPARE(commands(), QStringList("sudo mokutil --import /var/lib/shim-signed/mok/MOK.der"));
        put("sys/kernel/security/lockdown", "[none] integrity confidentiality\n");
        QCOMPARE(verdicts(), "");
        put("sys/kernel/security/lockdown", "none [integrity] confidentiality\n");
        put(variables + "MokListRT-605dab50", "....DKMS module signing key");
        QCOMPARE(verdicts(), "");
    }

    void theFlavourMustSuitTheCard()
    {
        putCard("2b85", "nvidia");
        QCOMPARE(commands(), QStringList("sudo apt-get install nvidia-driver-550-open"));
        load("Open Kernel Module for x86_64", "550.90.07");
        QVERIFY(!verdicts().contains("flavour"));
        // The open module does not stay loaded with a Pascal card, so its file has to tell.
        unload();
        putCard("1b80", {});
        QCOMPARE(verdicts(), "");
        putModule("6.8.0-2", "550.90.07", {}, "Dual MIT/GPL");
        QCOMPARE(verdicts(), "error kernel-module-flavour-wrong");
    }

    void uvmIsReloadedOnlyWhileUnused()
    {
        const auto after999 = [&] {
            Snapshot pc = probed();
            pc.driver.errorCode = Driver::unknownError;
            pc.driver.managedCount = 1;
            return verdictsFor(pc, "cuda");
        };
        QCOMPARE(after999(), "error uvm-unavailable +");
        put("sys/module/nvidia_uvm/refcnt", "2\n");
        QCOMPARE(after999(), "error uvm-unavailable");
    }

    void aptNeedsOneEntryWithTheCurrentKey()
    {
        const QByteArray url = repository;
        const QString old = put("etc/apt/sources.list", "# deb " + url + " /\ndeb " + url + "/ /\n");
        put("etc/apt/trusted.gpg", QByteArray::fromHex("9902F60F4B3D7FA2AF80"));
        QCOMPARE(verdicts(), "warning apt-repository-broken");
        QCOMPARE(verdictsFor(probed(), {}), "info apt-repository-broken");
        QVERIFY(commands().at(1).endsWith(url + "/cuda-keyring_1.1-1_all.deb"));
        const QByteArray key = QByteArray::fromHex("9902A4B469963BF863CC");
        put("etc/apt/trusted.gpg.d/cuda.asc",
            "-----BEGIN PGP PUBLIC KEY BLOCK-----\nVersion: 2\n\n" + key.toBase64() + "\n=abcd\n");
        QCOMPARE(verdicts(), "");

        put("usr/share/keyrings/cuda-archive-keyring.gpg", key);
        const QByteArray entry
            = "Types: deb\nURIs: " + url + "\nSuites: /\nSigned-By: /usr/share/keyrings/cuda-archive-keyring.gpg\n";
        put("etc/apt/sources.list.d/cuda.sources", entry);
        QCOMPARE(verdicts(), "warning apt-repository-broken/listed-twice");
        QCOMPARE(commands(), QStringList({"sudo sed -i.bak '2s/^/# /' " + old, "sudo apt-get update"}));
        put("etc/apt/sources.list.d/cuda.sources", entry + "Enabled: no\n");
        QCOMPARE(verdicts(), "");
    }

    // A container that is given NVIDIA's libraries, but not the file that registers one.
    void anUnregisteredLibraryMattersOnlyToOpenCl()
    {
        const auto withOpenCl = [&](const QString &goal) {
            Snapshot pc = probed();
            pc.processEnvironment.putFirst("LD_LIBRARY_PATH", {m_pc->path("usr/lib")});
            pc.openCl = findOpenClDrivers(pc, m_pc->path({}));
            return verdictsFor(pc, goal);
        };
        put("usr/lib/libnvidia-opencl.so.1", "");
        put("etc/OpenCL/vendors/pocl.icd", put("usr/lib/libpocl.so.2.12.0", "").toUtf8());
        QCOMPARE(withOpenCl({}), "info opencl-no-platform/unregistered +");
        QCOMPARE(withOpenCl("opencl"), "error opencl-no-platform/unregistered +");
        put("etc/OpenCL/vendors/nvidia.icd", "/usr/lib/nvidia-390/libnvidia-opencl.so.1\n");
        QCOMPARE(withOpenCl("opencl"), "error opencl-icd-broken ++");
        put("etc/OpenCL/vendors/nvidia.icd", "libnvidia-opencl.so.1\n");
        QCOMPARE(withOpenCl("opencl"), "");
    }

    void aCondaLoaderReadsItsOwnFolder()
    {
        put("etc/OpenCL/vendors/nvidia.icd", "libnvidia-opencl.so.1\n");
        put("env/conda-meta/ocl-icd-2.3.2-h0.json", "{}");
        const auto count = [&] {
            return platform::openClRegistrations({}, m_pc->path("env/lib/libOpenCL.so.1.0.0"), m_pc->path({}))
                .drivers.size();
        };
        QCOMPARE(count(), 0);
        makeFolders(m_pc->path("env/etc/OpenCL/vendors"));
        QVERIFY(QFile::link(m_pc->path("etc/OpenCL/vendors"), m_pc->path("env/etc/OpenCL/vendors/ocl-icd-system")));
        QCOMPARE(count(), 1);
    }
};

ADD_SUITE(LinuxSystemTest)

} // namespace gpuready::tests

#include "LinuxSystemTest.moc"
