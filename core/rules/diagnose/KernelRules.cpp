#include "core/rules/diagnose/SystemRules.h"

namespace gpuready::rules {

namespace {

bool checkModuleIsBuilt(Case &pc)
{
    const SystemState &system = pc.snapshot.system;
    const KernelModule &module = system.kernelModule;
    if (!module.hasTree || module.isLoaded || !module.file.isEmpty() || !pc.snapshot.driver.isPresent())
        return false;
    QStringList evidence;
    for (const QString &kernel : module.otherKernels)
        evidence << "nvidia.ko: " + kernel;
    evidence << "nvidia.ko: " + system.kernelRelease + " -";
    if (!module.buildLog.isEmpty())
        evidence << module.buildLog;
    Finding &finding
        = pc.add(Severity::Error, Layer::Driver, Msg::KernelModuleNotBuilt, {system.kernelRelease}, evidence);
    const bool usesAkmods = system.distribution == Distribution::Fedora && !module.otherKernels.isEmpty();
    if (!module.usesDkms && !usesAkmods) {
        finding.commands = driverCommands(pc.snapshot, pc.catalog);
        return true;
    }
    if (!module.hasHeaders) {
        finding.commands = distributionCommands(
            pc.snapshot, {commandWord(Os::Linux, "linux-headers-" + system.kernelRelease),
                          commandWord(Os::Linux, "kernel-devel-" + system.kernelRelease), "linux-headers"});
    }
    finding.commands << (module.usesDkms ? "sudo dkms autoinstall" : "sudo akmods --force");
    return true;
}

bool checkModuleSignature(Case &pc)
{
    const SystemState &system = pc.snapshot.system;
    const KernelModule &module = system.kernelModule;
    if (module.isLoaded || !module.needsSignature
        || (module.signature != ModuleSignature::Unsigned && module.signature != ModuleSignature::NotEnrolled))
        return false;
    Finding &finding = pc.add(Severity::Error, Layer::Driver, Msg::SecureBootBlocksModule, {},
                              {module.file, "signer: " + (module.signer.isEmpty() ? "-" : module.signer)});
    static const QMap<Distribution, QString> keys{{Distribution::Debian, "/var/lib/dkms/mok.pub"},
                                                  {Distribution::Ubuntu, "/var/lib/shim-signed/mok/MOK.der"},
                                                  {Distribution::Fedora, "/etc/pki/akmods/certs/public_key.der"}};
    if (module.signature == ModuleSignature::NotEnrolled && keys.contains(system.distribution))
        finding.commands << "sudo mokutil --import " + keys[system.distribution];
    else if (system.distribution == Distribution::Ubuntu)
        finding.commands = driverCommands(pc.snapshot, pc.catalog); // its ready-built modules are signed
    return true;
}

bool checkModuleFlavour(Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    const ModuleFlavour flavour = snapshot.system.kernelModule.flavour;
    const bool isOpen = flavour == ModuleFlavour::Open;
    // The open module serves Turing and later, and the closed one nothing from Blackwell on.
    const auto suits = [&](const Gpu &gpu) {
        return !gpu.capability.isKnown() || (isOpen ? gpu.capability >= Capability{7, 5} : gpu.capability.major < 10);
    };
    const QList<Gpu> gpus = nvidiaGpus(snapshot);
    if (flavour == ModuleFlavour::Unknown || anyOf(gpus, suits))
        return false;
    Finding &finding = pc.add(Severity::Error, Layer::Driver, Msg::KernelModuleFlavourWrong, {gpus.first().name},
                              {gpus.first().name + " [" + gpus.first().pciId + ']', "nvidia.ko: " + nameOf(flavour)});
    if (snapshot.system.isContainer)
        return true;
    const int installed = snapshot.driver.version.major();
    const int branch = std::min(installed, pc.catalog.lastDriverBranch(gpus.first().capability).value_or(installed));
    if (snapshot.system.distribution == Distribution::Ubuntu && branch > 0)
        finding.commands
            = distributionCommands(snapshot, {"nvidia-driver-" + QString::number(branch) + (isOpen ? "" : "-open")});
    else
        finding.commands = distributionCommands(
            snapshot, {isOpen ? "nvidia-kernel-dkms" : "nvidia-open-kernel-dkms", {}, isOpen ? "" : "nvidia-open"});
    return true;
}

bool checkNouveau(Case &pc)
{
    const QList<Gpu> gpus = nvidiaGpus(pc.snapshot);
    const Gpu *held = findIn(
        gpus, [](const Gpu &gpu) { return gpu.boundDriver == "nouveau" || gpu.boundDriver.startsWith("nova"); });
    if (!held || anyOf(gpus, [](const Gpu &gpu) { return gpu.boundDriver == "nvidia"; }))
        return false;
    Finding &finding = pc.add(Severity::Error, Layer::Driver, Msg::NouveauHoldsGpu, {held->boundDriver}, {held->name});
    // Shutting it out before the replacement is ready leaves no display.
    if (pc.snapshot.system.kernelModule.file.isEmpty() || pc.snapshot.system.isContainer) {
        finding.commands = driverCommands(pc.snapshot, pc.catalog);
        return true;
    }
    setCause(finding, Cause::NotBlacklisted);
    finding.evidence << pc.snapshot.system.kernelModule.file;
    finding.commands
        << R"(printf 'blacklist nouveau\nblacklist nova_core\n' | sudo tee -a /etc/modprobe.d/no-nouveau.conf)"
        << bootImageCommands(pc.snapshot);
    return true;
}

} // namespace

bool checkKernelModule(Case &pc)
{
    // Tegra's GPU is on no PCI bus and has another module. nouveau comes last: it takes any card that is left over.
    const bool isOnBus = anyOf(nvidiaGpus(pc.snapshot), [](const Gpu &gpu) { return !gpu.pciId.isEmpty(); });
    return (isOnBus && (checkModuleIsBuilt(pc) || checkModuleSignature(pc) || checkModuleFlavour(pc)))
           || checkNouveau(pc);
}

bool checkDriverVersions(Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    const Driver &driver = snapshot.driver;
    const Version &loaded = driver.kernelVersion;
    // NVML's version is the one compared: a data-centre card may rightly use a newer libcuda than its module.
    const bool differ
        = snapshot.os == Os::Linux && driver.version.isKnown() && loaded.isKnown() && driver.version != loaded;
    if (driver.errorCode != Driver::mismatchError && (!differ || driver.errorCode == Driver::forwardCompatibilityError))
        return false;
    const Version named = driverVersionInName(driver.library);
    const Version library = named.isKnown() ? named : driver.version;
    const Version onDisk = snapshot.system.kernelModule.fileVersion;
    Finding &finding = pc.add(Severity::Error, Layer::Driver, Msg::DriverLibraryMismatch,
                              {loaded.toString(), library.toString(), onDisk.toString()});
    const auto show = [&](const QString &where, const Version &version) {
        if (version.isKnown() && !where.isEmpty())
            finding.evidence << pc.shown(where) + ": " + version.toString();
    };
    show(snapshot.os == Os::Linux ? "/proc/driver/nvidia/version" : "nvlddmkm.sys", loaded);
    show(snapshot.system.kernelModule.file, onDisk);
    show(driver.library, library);

    const LibraryCopy *fitting = findIn(snapshot.libraries, [&](const LibraryCopy &copy) {
        return fileNameOf(copy.path) == "libcuda.so.1" && copy.processor == snapshot.processor && loaded.isKnown()
               && loaded != library && driverVersionInName(copy.resolvedPath) == loaded;
    });
    if (snapshot.isWsl) {
        setCause(finding, Cause::InWsl);
    } else if (onDisk.isKnown() && onDisk == library && onDisk != loaded) {
        setCause(finding, Cause::RestartIsEnough);
    } else if (fitting) {
        show(fitting->resolvedPath, loaded);
        setCause(finding, Cause::OtherCopyFirst);
    } else if (snapshot.system.isContainer) {
        setCause(finding, Cause::InContainer);
    } else if (onDisk.isKnown() && onDisk != library) {
        setCause(finding, Cause::MixedSources);
        finding.commands = driverCommands(pc.snapshot, pc.catalog) + bootImageCommands(snapshot);
    }
    return true;
}

void reportDeniedNodes(Finding &finding, const QList<DeviceNode> &nodes)
{
    QStringList groups;
    for (const DeviceNode &node : nodes) {
        finding.evidence << node.path + ": " + node.mode + ' ' + node.group;
        if (node.admitsGroup && !node.isMember && !groups.contains(node.group))
            groups << node.group;
    }
    finding.message.arguments = {nodes.first().path, groups.isEmpty() ? nodes.first().group : groups.join(", ")};
    for (const QString &group : std::as_const(groups)) {
        finding.remedies << remedies::JoinGroup{group};
        finding.commands << "sudo usermod -aG " + commandWord(Os::Linux, group) + " \"$USER\"";
    }
    if (groups.isEmpty())
        setCause(finding, nodes.first().admitsGroup ? Cause::NeedsNewLogin : Cause::NoGroupToJoin);
}

bool checkNvidiaNodes(Case &pc)
{
    const auto isCard = [](const DeviceNode &node) {
        return fileNameOf(node.path).mid(6).toInt() > 0 || node.path.endsWith("/nvidia0");
    };
    const QList<DeviceNode> nodes = filtered(pc.snapshot.system.deviceNodes, [](const DeviceNode &node) {
        return fileNameOf(node.path).startsWith("nvidia");
    });
    // A shared server may grant one card of several.
    const bool hasCard = anyOf(nodes, [&](const DeviceNode &node) { return isCard(node) && node.isAccessible; });
    const QList<DeviceNode> denied
        = filtered(nodes, [&](const DeviceNode &node) { return !node.isAccessible && !(hasCard && isCard(node)); });
    if (!denied.isEmpty())
        reportDeniedNodes(pc.add(Severity::Error, Layer::Driver, Msg::DeviceNodePermissions), denied);
    return !denied.isEmpty();
}

bool checkUvm(Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    // Before cuInit an absent module proves nothing, since the driver loads it on demand.
    if (snapshot.driver.errorCode != Driver::unknownError || snapshot.driver.managedCount.value_or(0) == 0)
        return false;
    const std::optional<int> users = snapshot.system.kernelModule.uvmUsers;
    const bool hasNode
        = anyOf(snapshot.system.deviceNodes, [](const DeviceNode &node) { return node.path.endsWith("/nvidia-uvm"); });
    Finding &finding = pc.add(Severity::Error, Layer::Driver, Msg::UvmUnavailable, {},
                              {"cuInit: 999", "nvidia_uvm: " + (users ? "refcnt " + QString::number(*users) : "-")});
    if (!hasNode)
        finding.evidence << "/dev/nvidia-uvm: -";
    if (snapshot.system.isContainer) {
        setCause(finding, Cause::InContainer);
        return true;
    }
    if (users)
        finding.commands << "sudo modprobe -r nvidia_uvm";
    finding.commands << "sudo modprobe nvidia_uvm";
    if (!hasNode)
        finding.commands << "sudo nvidia-modprobe -u -c=0";
    if (users.value_or(0) == 0 && snapshot.system.kernelModule.hasTree)
        finding.remedies << remedies::ReloadUvm();
    return true;
}

} // namespace gpuready::rules
