#include "core/rules/diagnose/SystemRules.h"

#include <QRegularExpression>

namespace gpuready::rules {

namespace {

// Inside WSL or a container, the driver is not this system's to install.
void adviseOnDriver(const Case &pc, Finding &finding, int branch = 0)
{
    finding.commands = driverCommands(pc.snapshot, pc.catalog, branch);
    if (pc.snapshot.isWsl)
        setCause(finding, Cause::InWsl);
    else if (pc.snapshot.system.isContainer)
        setCause(finding, Cause::InContainer);
}

QString driverSystemOf(const Snapshot &snapshot)
{
    return nameOf(snapshot.isWsl ? Os::Windows : snapshot.os);
}

void reportOldDriver(Case &pc, const Version &ceiling, const Version &cuda)
{
    const Driver &driver = pc.snapshot.driver;
    const CudaRange *range = pc.catalog.cudaRange(cuda.partCount() > 1 ? cuda : Version{cuda.major(), 0});
    const Version needed = range ? range->minimumDriver.value(driverSystemOf(pc.snapshot)) : Version();
    const Gpu *gpu = defaultCudaGpu(pc.snapshot);
    const int last = gpu ? pc.catalog.lastDriverBranch(gpu->capability, gpu->pciId).value_or(0) : 0;
    Finding &finding = pc.add(Severity::Error, Layer::Driver, Msg::DriverTooOld,
                              {ceiling.toString(), cuda.first(2).toString(), needed.toString(),
                               last > 0 ? QString::number(last) : QString()});
    if (driver.version.isKnown() && driver.version < needed)
        finding.evidence << driver.version.toString() + " < " + needed.toString();
    if (last > 0 && last < needed.major())
        return setCause(finding, Cause::LastDriver);
    adviseOnDriver(pc, finding, needed.major());
    if (needed.isKnown() && !causeOf(finding.message))
        setCause(finding, Cause::DriverNeeded);
}

// The compatibility package's library claims its own CUDA, but serves only data-centre cards.
bool checkForwardCompatibility(Case &pc)
{
    const Driver &driver = pc.snapshot.driver;
    if (driver.errorCode != Driver::forwardCompatibilityError)
        return false;
    Version ceiling;
    for (const CudaRelease &release : pc.catalog.releases) {
        if (release.driver.value(driverSystemOf(pc.snapshot)).major() <= driver.kernelVersion.major())
            ceiling = release.version.first(2);
    }
    if (!ceiling.isKnown() || ceiling >= driver.cudaCeiling)
        return false;
    reportOldDriver(pc, ceiling, driver.cudaCeiling);
    pc.findings.last().evidence << "cuInit: 804" << pc.shown(driver.library);
    return true;
}

const Toolkit *toolkitWithinCeiling(const Case &pc)
{
    const Gpu *gpu = defaultCudaGpu(pc.snapshot);
    // Within one major, so that the same cuDNN and the same programs still fit.
    return findIn(pc.snapshot.toolkits, [&](const Toolkit &other) {
        const CudaRange *range = pc.catalog.cudaRange(other.version);
        return other.version.major() == pc.toolkit->version.major() && pc.needs.accepts(other.version)
               && other.version.first(2) <= pc.snapshot.driver.cudaCeiling && !other.sharesPrefix
               && (!other.nvcc.isEmpty() || pc.toolkit->nvcc.isEmpty()) && range
               && (!gpu || gpu->capability <= range->highest);
    });
}

void checkPtxAge(Case &pc)
{
    const Version &ceiling = pc.snapshot.driver.cudaCeiling;
    const PythonPackage *wheel
        = pc.needs.python && compilesAtRunTime(pc.goal) ? pc.needs.python->find("nvidia-cuda-nv[cr]*") : nullptr;
    const Version compiler = (pc.toolkit ? pc.toolkit->version : wheel ? wheel->version : Version()).first(2);
    if (compiler <= ceiling)
        return;
    // A framework's own wheels are meant to work on any driver of their major.
    const bool matters = pc.toolkit && (pc.goal.isStated || compilesAtRunTime(pc.goal));
    Finding &finding = pc.add(matters ? Severity::Warning : Severity::Info, Layer::Driver, Msg::PtxNewerThanDriver,
                              {compiler.toString(), ceiling.toString()});
    if (const Toolkit *other = pc.toolkit ? toolkitWithinCeiling(pc) : nullptr)
        finding.remedies << remedies::SelectToolkit{other->path};
    if (pc.toolkit) {
        finding.evidence << pc.shown(pc.toolkit->path);
    } else if (wheel) {
        finding.evidence << wheel->name + ' ' + wheel->version.toString();
        finding.python = pc.needs.python->path;
    }
    const CudaRelease *release = pc.catalog.cudaRelease(compiler);
    const int branch = release ? release->driver.value(driverSystemOf(pc.snapshot)).major() : 0;
    const Gpu *gpu = defaultCudaGpu(pc.snapshot);
    if (!gpu || pc.catalog.lastDriverBranch(gpu->capability).value_or(branch) >= branch)
        adviseOnDriver(pc, finding, branch);
}

void checkDriverAge(Case &pc)
{
    const Version &ceiling = pc.snapshot.driver.cudaCeiling;
    const Version cuda = pc.toolkit ? pc.toolkit->version : pc.needs.build ? pc.needs.cudaFrom : Version();
    if (!cuda.isKnown() || !ceiling.isKnown())
        return;
    // From CUDA 11, any driver of the same major will do.
    if (ceiling < cuda.first(cuda.major() >= 11 ? 1 : 2))
        reportOldDriver(pc, ceiling, cuda);
    else
        checkPtxAge(pc);
}

void checkGpuMemory(Case &pc)
{
    // Until the driver has said which GPU programs get, any could be the one.
    const QList<Gpu> &seen = pc.snapshot.driver.devices;
    const QList<Gpu> gpus = filtered(nvidiaGpus(pc.snapshot), [&](const Gpu &gpu) {
        return gpu.freeMemoryBytes && (seen.isEmpty() || gpu.pciAddress == seen.first().pciAddress);
    });
    if (gpus.isEmpty() || anyOf(gpus, [](const Gpu &gpu) { return !gpu.isNearlyFull(); }))
        return;
    const Gpu &gpu = gpus.first();
    const bool hasFailed = anyOf(pc.snapshot.selftest, [](const TestResult &test) {
        return test.status == TestStatus::Fail && test.id != TestId::OpenClMatvec;
    });
    Finding &finding = pc.add(hasFailed ? Severity::Error : Severity::Warning, Layer::Gpu, Msg::GpuMemoryExhausted,
                              {gpu.name, mebibytesOf(gpu.freeMemoryBytes.value_or(0)), mebibytesOf(gpu.memoryBytes)});
    for (const GpuProcess &process : gpu.processes) {
        finding.evidence << QString("%1 (PID %2)").arg(process.name, QString::number(process.id))
                                + (process.memoryBytes > 0 ? ": " + mebibytesOf(process.memoryBytes) + " MiB"
                                                           : QString());
    }
    finding.commands << "nvidia-smi";
}

bool checkDeviceManager(Case &pc)
{
    const QList<Gpu> gpus = nvidiaGpus(pc.snapshot);
    const auto isStopped = [&](const Gpu &gpu) {
        return gpu.problemCode == Gpu::disabledProblem
               || (gpu.problemCode != 0 && gpu.problemCode != Gpu::noDriverProblem && pc.snapshot.driver.isPresent());
    };
    if (gpus.isEmpty() || !std::all_of(gpus.begin(), gpus.end(), isStopped))
        return false;
    const QString code = QString::number(gpus.first().problemCode);
    Finding &finding = pc.add(Severity::Error, Layer::Driver, Msg::DriverNotWorking, {gpus.first().name, code},
                              {gpus.first().name + ": Code " + code});
    setCause(finding, gpus.first().problemCode == Gpu::disabledProblem ? Cause::DeviceDisabled : Cause::DeviceProblem);
    finding.commands << "devmgmt.msc";
    return true;
}

bool checkDriverAnswer(Case &pc)
{
    const Driver &driver = pc.snapshot.driver;
    const bool isOnlyHidden = hidesEveryGpu(pc) && driver.findsNoDevice() && driver.unmaskedCount != 0;
    if ((driver.errorCode == 0 && driver.answer == Answer::Answered) || isOnlyHidden)
        return false;
    Finding &finding = pc.add(Severity::Error, Layer::Driver, Msg::DriverNotWorking);
    if (!driver.library.isEmpty())
        finding.evidence << pc.shown(driver.library);
    if (driver.errorCode != 0)
        finding.evidence << QString("cuInit: %1 %2").arg(driver.errorCode).arg(driver.errorName).trimmed();
    for (const Gpu &gpu : nvidiaGpus(pc.snapshot)) {
        if (!gpu.boundDriver.isEmpty())
            finding.evidence << gpu.name + ": " + gpu.boundDriver;
    }
    adviseOnDriver(pc, finding);
    // Whatever keeps the module out, modprobe says it.
    if (const KernelModule &module = pc.snapshot.system.kernelModule; !module.isLoaded && !module.file.isEmpty())
        finding.commands = {"sudo modprobe nvidia"};
    return true;
}

} // namespace

bool hidesEveryGpu(const Case &pc)
{
    const Driver &driver = pc.snapshot.driver;
    if (!pc.environment.has("CUDA_VISIBLE_DEVICES") || !driver.devices.isEmpty())
        return false;
    if (driver.findsNoDevice() && driver.unmaskedCount != 0)
        return true;
    // CUDA stops at the first entry that names no GPU. Only the driver can judge a UUID.
    static const QRegularExpression firstEntry(R"(^\s*(?:GPU-|MIG-|\+?(\d+)))");
    const QRegularExpressionMatch match = firstEntry.match(pc.environment.value("CUDA_VISIBLE_DEVICES"));
    // A container sees all of its host's cards on the bus, and only its own through NVML.
    const qsizetype count = driver.managedCount > 0 ? driver.managedCount.value_or(0) : nvidiaGpus(pc.snapshot).size();
    return !match.hasMatch() || (count > 0 && match.captured(1).toInt() >= count);
}

void checkHiddenGpus(Case &pc)
{
    if (!hidesEveryGpu(pc) || isReported(pc, Msg::CudaVisibleDevicesHidesGpu))
        return;
    Finding &finding = pc.add(Severity::Error, Layer::Gpu, Msg::CudaVisibleDevicesHidesGpu, {},
                              evidenceOfVariable(pc, "CUDA_VISIBLE_DEVICES"));
    // A scheduler sets it on purpose, and the GPUs that it hides are other people's.
    if (!pc.snapshot.system.isScheduledJob)
        finding.remedies << remedies::SetValue{"CUDA_VISIBLE_DEVICES", std::nullopt};
}

bool checkDriverStarts(Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    if (!snapshot.driver.devices.isEmpty() && snapshot.driver.errorCode == 0)
        return false;
    const bool hasOwnKernel = snapshot.os == Os::Linux && !snapshot.isWsl;
    const bool nvmlSeesGpu = snapshot.driver.managedCount.value_or(0) > 0;
    if (!nvmlSeesGpu && (checkDeviceManager(pc) || (hasOwnKernel && checkKernelModule(pc))))
        return true;
    if (!snapshot.driver.isPresent()) {
        const QString name = nvidiaGpus(snapshot).value(0).name;
        adviseOnDriver(pc, pc.add(Severity::Error, Layer::Driver, Msg::DriverMissing, {name}, {name}));
        return true;
    }
    return checkDriverVersions(pc) || checkForwardCompatibility(pc)
           || (hasOwnKernel && (checkNvidiaNodes(pc) || checkUvm(pc))) || checkDriverAnswer(pc);
}

void checkDriver(Case &pc)
{
    const bool isBroken = checkDriverStarts(pc);
    checkHiddenGpus(pc);
    if (isBroken)
        return;
    checkDriverAge(pc);
    checkGpuMemory(pc);
}

} // namespace gpuready::rules
