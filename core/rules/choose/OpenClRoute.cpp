#include "core/rules/choose/OpenClRoute.h"

#include "core/base/Lists.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

OpenClRoute routeOf(const Gpu &gpu, const Snapshot &snapshot, const Catalog &catalog)
{
    OpenClRoute route{.gpu = gpu, .isListed = listsGpuOf(snapshot.openCl, gpu.vendor)};
    const GpuFamily *family = findIn(catalog.gpuFamilies, [&](const GpuFamily &each) {
        return each.devices.contains(gpu.pciId) || each.name == gpu.architecture;
    });
    if (gpu.vendor == Vendor::Nvidia) {
        route.runtime = snapshot.isWsl ? OpenClRuntime::None : OpenClRuntime::NvidiaDriver;
    } else if (snapshot.os == Os::Windows) {
        route.runtime = OpenClRuntime::WindowsDriver;
    } else if (family) {
        route.runtime = family->runtime;
        route.hasLegacyPackage = family->runtime == OpenClRuntime::Mesa;
    } else {
        route.runtime = gpu.vendor == Vendor::Amd ? OpenClRuntime::Mesa : OpenClRuntime::Intel;
        route.isGuess = true;
    }
    return route;
}

} // namespace

QList<OpenClRoute> openClRoutes(const Snapshot &snapshot, const Catalog &catalog)
{
    QList<OpenClRoute> routes;
    for (const Vendor vendor : {Vendor::Nvidia, Vendor::Amd, Vendor::Intel}) {
        for (const Gpu &gpu : snapshot.gpus) {
            if (gpu.vendor == vendor
                && !anyOf(routes, [&](const OpenClRoute &other) { return other.gpu.name == gpu.name; }))
                routes << routeOf(gpu, snapshot, catalog);
        }
    }
    return routes;
}

bool listsGpuOf(const OpenCl &openCl, Vendor vendor)
{
    const QString name = vendor == Vendor::Amd ? "Advanced Micro|AMD" : nameOf(vendor);
    const QRegularExpression maker(name, QRegularExpression::CaseInsensitiveOption);
    return anyOf(openCl.platforms, [&](const OpenClPlatform &platform) {
        return anyOf(platform.devices,
                     [&](const OpenClDevice &device) { return device.isGpu && device.vendor.contains(maker); });
    });
}

} // namespace gpuready
