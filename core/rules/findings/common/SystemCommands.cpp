#include "core/rules/findings/common/SystemCommands.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"

#include <QRegularExpression>

namespace gpuready::findings {

QString commandWord(Os os, const QString &text)
{
    static const QRegularExpression plain(R"(\A[\w/.:+-]+\z)");
    if (os == Os::Windows)
        return '"' + nativePath(os, text).remove('"') + '"';
    return text.contains(plain) ? text : '\'' + QString(text).replace('\'', R"('\'')") + '\'';
}

QStringList distributionCommands(const Snapshot &snapshot, const PackageNames &names)
{
    const auto command = [](const QString &start, const QString &packages) {
        return packages.isEmpty() ? QStringList() : QStringList{start + packages};
    };
    switch (snapshot.system.distribution) {
    case Distribution::Debian:
    case Distribution::Ubuntu: return command("sudo apt-get install ", names.debian);
    case Distribution::Fedora: return command("sudo dnf install ", names.fedora);
    case Distribution::Arch: return command("sudo pacman -Syu ", names.arch);
    case Distribution::Other: break;
    }
    return {};
}

QStringList driverCommands(const Snapshot &snapshot, const Catalog &catalog, int branch)
{
    if (snapshot.isWsl || snapshot.system.isContainer)
        return {};
    if (snapshot.os == Os::Windows)
        return {"start https://www.nvidia.com/drivers"};
    // It picks the newest branch, and the flavour, that suit the card.
    if (snapshot.system.distribution == Distribution::Ubuntu)
        return {"sudo ubuntu-drivers install"};
    // The others' plain package is the current branch, which has dropped old cards. Debian's can be years old.
    const Gpu *gpu = defaultCudaGpu(snapshot);
    const Capability capability = gpu ? gpu->capability : Capability();
    const std::optional<int> last = catalog.lastDriverBranch(capability);
    const bool suitsDebian = branch == 0 && capability.major >= 5 && capability.major < 10;
    return distributionCommands(snapshot, {suitsDebian ? "linux-headers-$(uname -r) nvidia-driver libcuda1" : "",
                                           last ? "" : "akmod-nvidia xorg-x11-drv-nvidia-cuda",
                                           last ? "" : "nvidia-open nvidia-utils"});
}

QStringList bootImageCommands(const Snapshot &snapshot)
{
    switch (snapshot.system.distribution) {
    case Distribution::Debian:
    case Distribution::Ubuntu: return {"sudo update-initramfs -u"};
    case Distribution::Fedora: return {"sudo dracut --force"};
    case Distribution::Arch: return {"sudo mkinitcpio -P"};
    case Distribution::Other: break;
    }
    return {};
}

QStringList runtimeCommands(const OpenClRoute &route, const Snapshot &snapshot, const Catalog &catalog)
{
    const Distribution distribution = snapshot.system.distribution;
    switch (route.runtime) {
    case OpenClRuntime::None: return {};
    case OpenClRuntime::NvidiaDriver:
        return (distribution == Distribution::Debian || distribution == Distribution::Arch)
                       && !snapshot.system.isContainer
                   ? distributionCommands(snapshot, {"nvidia-opencl-icd", {}, "opencl-nvidia"})
                   : driverCommands(snapshot, catalog);
    case OpenClRuntime::WindowsDriver:
        return {route.gpu.vendor == Vendor::Amd
                    ? "start https://www.amd.com/en/support/download/drivers.html"
                    : "start https://www.intel.com/content/www/us/en/download-center/home.html"};
    case OpenClRuntime::Rocm:
        // Debian and Ubuntu have it only in recent releases, so there it comes by AMD's own installer.
        if (distribution == Distribution::Fedora || distribution == Distribution::Arch)
            return distributionCommands(snapshot, {{}, "rocm-opencl", "rocm-opencl-runtime"});
        return {"xdg-open https://repo.radeon.com/amdgpu-install/latest/", "sudo amdgpu-install --usecase=opencl"};
    case OpenClRuntime::Mesa:
        return distributionCommands(snapshot, {"mesa-opencl-icd", "mesa-libOpenCL", "opencl-mesa"});
    case OpenClRuntime::Intel:
    case OpenClRuntime::IntelLegacy:
        return distributionCommands(snapshot, {"intel-opencl-icd", "intel-compute-runtime", "intel-compute-runtime"});
    }
    return {};
}

QStringList openClRuntimeCommands(const Case &pc)
{
    const QList<OpenClRoute> routes = openClRoutes(pc.snapshot, pc.catalog);
    return routes.isEmpty() ? distributionCommands(pc.snapshot, {"pocl-opencl-icd", "pocl", "pocl"})
                            : runtimeCommands(routes.first(), pc.snapshot, pc.catalog);
}

} // namespace gpuready::findings
