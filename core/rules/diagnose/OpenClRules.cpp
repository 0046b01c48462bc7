#include "core/rules/choose/OpenClRoute.h"
#include "core/rules/diagnose/SystemRules.h"

#include <QRegularExpression>

namespace gpuready::rules {

namespace {

QStringList openClDeviceNames(const OpenCl &openCl)
{
    QStringList names;
    for (const OpenClPlatform &platform : openCl.platforms) {
        for (const OpenClDevice &device : platform.devices)
            names << device.name;
    }
    return names;
}

bool hasGpuOf(const Snapshot &snapshot, Vendor vendor)
{
    return vendor == Vendor::Nvidia ? isNvidiaPc(snapshot)
                                    : anyOf(snapshot.gpus, [&](const Gpu &gpu) { return gpu.vendor == vendor; });
}

// It is nothing to CUDA, and no more than a warning while OpenCL has another GPU.
Severity openClSeverity(const Case &pc)
{
    return pc.goal.usesCuda() ? Severity::Info : hasOpenClGpu(pc.snapshot) ? Severity::Warning : pc.ifWanted();
}

Finding &addNoPlatform(Case &pc, Cause cause, const QString &subject, const QStringList &evidence)
{
    return pc.add(openClSeverity(pc), Layer::OpenCl, Msg::OpenclNoPlatform, {subject, nameOf(cause)}, evidence);
}

void reportBrokenDriver(Case &pc, const OpenClDriver &driver)
{
    // One that is left over from another maker's card harms nothing, unless it crashes.
    const bool crashes = driver.loadError == QString();
    const bool isLeftOver = driver.vendor != Vendor::Other && !hasGpuOf(pc.snapshot, driver.vendor) && !crashes;
    const Severity severity = std::max(openClSeverity(pc), !isLeftOver                 ? Severity::Error
                                                           : hasOpenClGpu(pc.snapshot) ? Severity::Info
                                                                                       : Severity::Warning);
    Finding &finding = pc.add(severity, Layer::OpenCl, Msg::OpenclIcdBroken, {pc.shown(driver.library)},
                              {pc.shown(driver.file), pc.shown(driver.library), driver.loadError.value_or(QString())});
    finding.evidence.removeAll(QString());
    if (driver.isFound)
        setCause(finding, Cause::Unloadable);
    // For a card that is here, the entry is right and its library is what has to come back.
    const bool isWanted = driver.vendor != Vendor::Other && !isLeftOver && !crashes && driver.replacement.isEmpty()
                          && (driver.isFound || !driver.library.contains('/'));
    if (driver.file.isEmpty() || driver.isPackaged || isWanted) {
        if (!isLeftOver)
            finding.commands = openClRuntimeCommands(pc);
        return;
    }
    finding.remedies << remedies::SetAside{driver.file};
    const auto isReplacement = [&](const OpenClDriver &other) { return other.library == driver.replacement; };
    if (!driver.replacement.isEmpty() && !anyOf(pc.snapshot.openCl.drivers, isReplacement))
        finding.remedies << remedies::RegisterOpenCl{driver.replacement};
}

void reportUnregistered(Case &pc, const OpenClDriver &driver)
{
    const OpenCl &openCl = pc.snapshot.openCl;
    if (openCl.vendorsFolder.isEmpty()) {
        addNoPlatform(pc, Cause::HiddenByVariable, driver.library, evidenceOfVariable(pc, "OCL_ICD_VENDORS")).remedies
            << remedies::SetValue{"OCL_ICD_VENDORS", std::nullopt};
        return;
    }
    Finding &finding = addNoPlatform(
        pc, Cause::Unregistered, driver.library,
        {driver.library,
         openCl.vendorsFolder + ": " + (openCl.registrations.isEmpty() ? "-" : openCl.registrations.join(", "))});
    if (openCl.condaPrefix.isEmpty())
        finding.remedies << remedies::RegisterOpenCl{driver.library};
    else
        finding.commands << "conda install -c conda-forge -p " + commandWord(Os::Linux, openCl.condaPrefix)
                                + " ocl-icd-system";
}

bool checkRenderNodes(Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    const bool hasAmd = hasGpuOf(snapshot, Vendor::Amd);
    const bool usesRocm = hasAmd && anyOf(snapshot.openCl.drivers, [](const OpenClDriver &driver) {
                              return driver.vendor == Vendor::Amd;
                          });
    // NVIDIA's OpenCL needs none of these nodes, and until OpenCL is asked it may well be working.
    if (isNvidiaPc(snapshot) ? !hasAmd || snapshot.openCl.answer == Answer::NotAsked
                             : !hasAmd && !hasGpuOf(snapshot, Vendor::Intel))
        return false;
    const auto isRender = [](const DeviceNode &node) { return fileNameOf(node.path).startsWith("renderD"); };
    const QList<DeviceNode> &nodes = snapshot.system.deviceNodes;
    const bool canRender = anyOf(nodes, [&](const DeviceNode &node) { return isRender(node) && node.isAccessible; });
    const QList<DeviceNode> denied = filtered(nodes, [&](const DeviceNode &node) {
        return !node.isAccessible && (isRender(node) ? !canRender : usesRocm && node.path.endsWith("/kfd"));
    });
    if (!denied.isEmpty())
        reportDeniedNodes(pc.add(pc.ifWanted(), Layer::Driver, Msg::RenderGroupMissing), denied);
    return !denied.isEmpty();
}

const OpenClPlatform *emptyPlatform(const Case &pc, const QString &name)
{
    return findIn(pc.snapshot.openCl.platforms, [&](const OpenClPlatform &platform) {
        return platform.devices.isEmpty() && platform.name.contains(name, Qt::CaseInsensitive);
    });
}

bool checkDroppedAmdGpu(Case &pc)
{
    // Polaris 10, 11 and 12, and Fiji: gfx803.
    static const QRegularExpression gfx803("^1002:(67[c-f].|69[89].|6fdf|7300)$");
    const Gpu *gpu = findIn(pc.snapshot.gpus, [](const Gpu &each) { return each.pciId.contains(gfx803); });
    const OpenClPlatform *platform = emptyPlatform(pc, "AMD Accelerated");
    const Version &rocm = pc.snapshot.system.rocm;
    if (pc.snapshot.os != Os::Linux || !gpu || !platform || (rocm.isKnown() && rocm < Version{4, 5}))
        return false;
    Finding &finding
        = pc.add(pc.ifWanted(), Layer::Driver, Msg::AmdGpuDropped, {gpu->name}, {gpu->name, platform->name + ": 0"});
    if (rocm.isKnown())
        finding.evidence << "ROCm " + rocm.toString();
    if (rocm.major() < 7 && pc.environment.value("ROC_ENABLE_PRE_VEGA") != "1")
        finding.remedies << remedies::SetValue{"ROC_ENABLE_PRE_VEGA", "1"};
    finding.commands = openClRuntimeCommands(pc);
    return true;
}

// Mesa's Rusticl hides every GPU until it is told which drivers to use.
bool checkRusticl(Case &pc)
{
    const OpenClPlatform *platform = emptyPlatform(pc, "rusticl");
    QStringList drivers;
    if (hasGpuOf(pc.snapshot, Vendor::Amd))
        drivers << "radeonsi";
    if (hasGpuOf(pc.snapshot, Vendor::Intel))
        drivers << "iris";
    if (!platform || drivers.isEmpty() || !pc.environment.value("RUSTICL_ENABLE").isEmpty())
        return false;
    addNoPlatform(pc, Cause::NoDevices, platform->name, {platform->name + ": 0", pc.assignment("RUSTICL_ENABLE")})
            .remedies
        << remedies::SetValue{"RUSTICL_ENABLE", drivers.join(',')};
    return true;
}

// A registered NVIDIA platform vanishes when its driver is unwell.
bool checkNvidiaBehindOpenCl(Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    const bool isRegistered
        = anyOf(snapshot.openCl.drivers, [](const OpenClDriver &driver) { return driver.vendor == Vendor::Nvidia; });
    const bool hasOtherGpu = hasGpuOf(snapshot, Vendor::Amd) || hasGpuOf(snapshot, Vendor::Intel);
    if (!isNvidiaPc(snapshot) || (hasOtherGpu && !isRegistered)
        || snapshot.driver.errorCode == Driver::stubLibraryError)
        return false;
    const bool isBroken = checkDriverStarts(pc);
    checkHiddenGpus(pc);
    return isBroken || hidesEveryGpu(pc);
}

void checkExtraPlatforms(Case &pc)
{
    const QList<OpenClPlatform> &platforms = pc.snapshot.openCl.platforms;
    for (const OpenClPlatform &platform : platforms) {
        const auto hasGpu = [](const OpenClPlatform &each) {
            return anyOf(each.devices, [](const OpenClDevice &device) { return device.isGpu; });
        };
        const bool isMappingLayer = platform.name == "OpenCLOn12" && anyOf(platforms, [&](const OpenClPlatform &other) {
                                        return &other != &platform && hasGpu(other);
                                    });
        if (!platform.devices.isEmpty() && !isMappingLayer)
            continue;
        // Many programs take the first platform without looking.
        const bool misleads = &platform == &platforms.first() && pc.goal.isStated;
        pc.add(misleads ? Severity::Warning : Severity::Info, Layer::OpenCl, Msg::OpenclExtraPlatform, {platform.name},
               {platform.name + ": " + QString::number(platform.devices.size())});
    }
}

void reportNoOpenClDevice(Case &pc)
{
    const OpenCl &openCl = pc.snapshot.openCl;
    const QString chosen = pc.snapshot.environment().value("OCL_ICD_VENDORS");
    // The loader in NVIDIA's toolkit joins that folder and a file's name with nothing between them.
    const bool lacksSlash = !openCl.vendorsFolder.isEmpty() && !chosen.isEmpty() && !chosen.endsWith('/');
    if (!openCl.platforms.isEmpty()) {
        addNoPlatform(pc, Cause::NoDevices, openCl.platforms.first().name, openCl.registrations).commands
            = openClRuntimeCommands(pc);
    } else if (!openCl.registrations.isEmpty() && lacksSlash) {
        addNoPlatform(pc, Cause::HiddenByVariable, openCl.registrations.first(),
                      evidenceOfVariable(pc, "OCL_ICD_VENDORS"))
                .remedies
            << remedies::SetValue{"OCL_ICD_VENDORS", chosen + '/'};
    } else if (!openCl.registrations.isEmpty()) {
        pc.add(pc.ifWanted(), Layer::OpenCl, Msg::OpenclNoPlatform, {}, openCl.registrations).commands
            = openClRuntimeCommands(pc);
    } else {
        const QStringList folder
            = openCl.vendorsFolder.isEmpty() ? QStringList() : QStringList{openCl.vendorsFolder + ": -"};
        addNoPlatform(pc, Cause::NoRegistration, {}, folder).commands = openClRuntimeCommands(pc);
    }
}

} // namespace

bool checkOpenClDrivers(Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    const OpenCl &openCl = snapshot.openCl;
    bool explains = false;
    for (const OpenClDriver &driver : openCl.drivers) {
        // That library comes with the driver.
        if (!driver.isBroken() || (driver.vendor == Vendor::Nvidia && isReported(pc, Msg::DriverMissing)))
            continue;
        reportBrokenDriver(pc, driver);
        explains = explains || driver.vendor == Vendor::Other || hasGpuOf(snapshot, driver.vendor);
    }
    // A CPU's runtime is worth registering only where there is nothing else. WSL gets no OpenCL from NVIDIA.
    QList<OpenClDriver> wanted = filtered(openCl.unregistered, [&](const OpenClDriver &driver) {
        return driver.vendor != Vendor::Other && hasGpuOf(snapshot, driver.vendor) && !listsGpuOf(openCl, driver.vendor)
               && !(snapshot.isWsl && driver.vendor == Vendor::Nvidia);
    });
    if (wanted.isEmpty() && openCl.drivers.isEmpty() && openCl.platforms.isEmpty() && !pc.goal.usesCuda())
        wanted
            = filtered(openCl.unregistered, [](const OpenClDriver &driver) { return driver.vendor == Vendor::Other; });
    for (const OpenClDriver &driver : std::as_const(wanted))
        reportUnregistered(pc, driver);
    return explains || !wanted.isEmpty();
}

void checkOpenCl(Case &pc)
{
    const OpenCl &openCl = pc.snapshot.openCl;
    if (hasOpenClGpu(pc.snapshot)) {
        checkOpenClDrivers(pc);
        return checkExtraPlatforms(pc);
    }
    const bool isListed = openCl.answer == Answer::Answered;
    const bool isDriverAtFault = (isListed && checkNvidiaBehindOpenCl(pc)) || checkRenderNodes(pc);
    if (openCl.answer == Answer::NoLibrary) {
        addNoPlatform(pc, Cause::NoLoader, {}, openCl.registrations).commands
            = pc.snapshot.os == Os::Windows
                  ? openClRuntimeCommands(pc)
                  : distributionCommands(pc.snapshot, {"ocl-icd-libopencl1", "ocl-icd", "ocl-icd"});
    }
    if (checkOpenClDrivers(pc) || isDriverAtFault || checkDroppedAmdGpu(pc) || checkRusticl(pc))
        return;
    const QStringList devices = openClDeviceNames(openCl);
    const bool isKnownEmpty
        = openCl.answer == Answer::NotAsked && !openCl.vendorsFolder.isEmpty() && openCl.registrations.isEmpty();
    if (!devices.isEmpty()) {
        Finding &finding = pc.add(Severity::Warning, Layer::Driver, Msg::OpenclNoGpu, {}, devices);
        if (!pc.snapshot.gpus.isEmpty())
            finding.commands = openClRuntimeCommands(pc);
    } else if (isListed || isKnownEmpty) {
        reportNoOpenClDevice(pc);
    }
}

} // namespace gpuready::rules
