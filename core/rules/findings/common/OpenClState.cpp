#include "core/rules/findings/common/OpenClState.h"

#include "core/rules/choose/OpenClRoute.h"
#include "core/rules/findings/common/DriverState.h"

namespace gpuready::findings {

bool wantsOpenClGpu(const Case &pc)
{
    return !pc.goal.usesCuda() && !hasOpenClGpu(pc.snapshot);
}

bool isNvidiasDriverAtFault(const Case &pc)
{
    return isDriverJudged(pc) && (!driverStarts(pc) || hidesEveryGpu(pc));
}

bool isOpenClUnexplained(const Case &pc)
{
    const auto isForThisPc = [&](const OpenClDriver &driver) {
        return driver.vendor == Vendor::Other || hasGpuOf(pc.snapshot, driver.vendor);
    };
    return wantsOpenClGpu(pc) && !isNvidiasDriverAtFault(pc) && !pc.has(renderGroupMissing::rule)
           && !pc.has(amdGpuDropped::rule) && !anyOf(brokenDrivers(pc), isForThisPc) && driversToRegister(pc).isEmpty();
}

Severity openClSeverity(const Case &pc)
{
    if (pc.goal.usesCuda())
        return Severity::Info;
    return hasOpenClGpu(pc.snapshot) ? Severity::Warning : pc.ifWanted();
}

QList<OpenClDriver> brokenDrivers(const Case &pc)
{
    // NVIDIA's library comes with the driver.
    return filtered(pc.snapshot.openCl.drivers, [&](const OpenClDriver &driver) {
        return driver.isBroken() && !(driver.vendor == Vendor::Nvidia && pc.has(driverMissing::rule));
    });
}

QList<OpenClDriver> driversToRegister(const Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    const OpenCl &openCl = snapshot.openCl;
    // WSL gets no OpenCL from NVIDIA.
    QList<OpenClDriver> forGpus = filtered(openCl.unregistered, [&](const OpenClDriver &driver) {
        return driver.vendor != Vendor::Other && hasGpuOf(snapshot, driver.vendor) && !listsGpuOf(openCl, driver.vendor)
               && !(snapshot.isWsl && driver.vendor == Vendor::Nvidia);
    });
    if (!forGpus.isEmpty() || !openCl.drivers.isEmpty() || !openCl.platforms.isEmpty() || pc.goal.usesCuda())
        return forGpus;
    // A CPU's runtime is worth registering only where there is nothing else.
    return filtered(openCl.unregistered, [](const OpenClDriver &driver) { return driver.vendor == Vendor::Other; });
}

QStringList openClDeviceNames(const OpenCl &openCl)
{
    QStringList names;
    for (const OpenClPlatform &platform : openCl.platforms) {
        for (const OpenClDevice &device : platform.devices)
            names << device.name;
    }
    return names;
}

const OpenClPlatform *emptyPlatform(const Case &pc, const QString &name)
{
    return findIn(pc.snapshot.openCl.platforms, [&](const OpenClPlatform &platform) {
        return platform.devices.isEmpty() && platform.name.contains(name, Qt::CaseInsensitive);
    });
}

QStringList rusticlDrivers(const Snapshot &snapshot)
{
    QStringList drivers;
    if (hasGpuOf(snapshot, Vendor::Amd))
        drivers << "radeonsi";
    if (hasGpuOf(snapshot, Vendor::Intel))
        drivers << "iris";
    return drivers;
}

const OpenClPlatform *switchedOffRusticl(const Case &pc)
{
    if (rusticlDrivers(pc.snapshot).isEmpty() || !pc.environment.value("RUSTICL_ENABLE").isEmpty())
        return nullptr;
    return emptyPlatform(pc, "rusticl");
}

} // namespace gpuready::findings
