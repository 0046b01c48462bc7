#include "core/rules/diagnose/Stack.h"

#include "core/base/Lists.h"
#include "core/model/selftest/TestKinds.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"

namespace gpuready {

namespace {

struct Evidence
{
    Layer layer = Layer::Gpu;
    bool isPresent = false;
    QString value;
};

Health healthOf(const Evidence &block, const Assessment &assessment)
{
    const auto has = [&](Severity severity) {
        return anyOf(assessment.findings, [&](const Finding &finding) {
            return finding.layer == block.layer && finding.severity == severity;
        });
    };
    const Goal &goal = assessment.goal;
    const QList<TestResult> tests = filtered(assessment.snapshot.selftest, [&](const TestResult &test) {
        if (runsInPython(test.id))
            return test.id == provingTest(goal.workload);
        return goal.usesCuda() == (test.id != TestId::OpenClMatvec);
    });
    const auto failed
        = [&](const TestResult &test) { return test.hasFailed() && kindOf(test.id).layer == block.layer; };
    const auto proves = [&](const TestResult &test) {
        return test.status == TestStatus::Pass && test.onGpu && kindOf(test.id).proves.contains(block.layer);
    };
    // A test also fails when a link below it is broken, and that is not this one's fault.
    const bool isLetDown = anyOf(assessment.findings, [&](const Finding &finding) {
        return finding.severity == Severity::Error && finding.layer && finding.layer < block.layer;
    });
    if ((anyOf(tests, failed) && !isLetDown) || (block.isPresent && has(Severity::Error)))
        return Health::Broken;
    if (!block.isPresent)
        return Health::Missing;
    if (has(Severity::Warning))
        return Health::Doubtful;
    return anyOf(tests, proves) ? Health::Proven : Health::Found;
}

QList<Evidence> cudaChain(const Snapshot &snapshot, const Needs &needs)
{
    const Gpu *gpu = defaultCudaGpu(snapshot);
    const Toolkit *toolkit = needs.toolkit;
    const Environment environment = environmentFor(needs, snapshot);
    const Cudnn *cudnn = intendedCudnn(snapshot, environment, toolkit, needs.cudnn.major());
    if (const Cudnn *loaded = cudnn ? loadedCudnn(snapshot, environment, cudnn->libraryName) : nullptr)
        cudnn = loaded;
    return {
        {Layer::Gpu, gpu != nullptr, gpu ? gpu->name : QString()},
        {Layer::Driver, snapshot.driver.isPresent(), snapshot.driver.version.toString()},
        {Layer::Cuda, toolkit != nullptr, toolkit ? toolkit->version.toString() : QString()},
        {Layer::Cudnn, cudnn != nullptr, cudnn ? cudnn->version.toString() : QString()},
    };
}

QList<Evidence> openClChain(const Snapshot &snapshot)
{
    QList<OpenClDevice> devices;
    for (const OpenClPlatform &platform : snapshot.openCl.platforms)
        devices += platform.devices;
    const OpenClDevice *gpu = findIn(devices, [](const OpenClDevice &device) { return device.isGpu; });

    // "OpenCL 1.2 AMD-APP"
    const QString version = (gpu ? *gpu : devices.value(0)).version.section(' ', 1, 1);
    return {
        {Layer::Gpu, gpu || !snapshot.gpus.isEmpty(), gpu ? gpu->name : snapshot.gpus.value(0).name},
        {Layer::Driver, gpu != nullptr, gpu ? gpu->driverVersion : QString()},
        {Layer::OpenCl, !devices.isEmpty(), version},
    };
}

} // namespace

QList<StackBlock> stackOf(const Assessment &assessment)
{
    const Goal &goal = assessment.goal;
    const Needs needs = needsOf(goal, assessment.snapshot, assessment.catalog);
    QList<Evidence> chain = goal.usesCuda() ? cudaChain(assessment.snapshot, needs) : openClChain(assessment.snapshot);
    chain.removeIf([&](const Evidence &block) {
        return (block.layer == Layer::Cuda && !needs.usesToolkit) || (block.layer == Layer::Cudnn && !needs.usesCudnn);
    });
    if (goal.isFramework()) {
        const Goal shown{goal.workload, needs.package ? needs.package->version.first(3) : goal.version};

        chain.append({Layer::Framework, needs.package != nullptr, shown.title()});
    }
    if (needs.isNative())
        chain.append({Layer::Framework, true, needs.target->title()});
    QList<StackBlock> blocks;
    for (const Evidence &block : std::as_const(chain))
        blocks.append({block.layer, block.value, healthOf(block, assessment)});
    if (goal.workload == Workload::Cuda && !needs.isNative())
        blocks.append({Layer::Framework, {}, Health::NotChecked});
    return blocks;
}

} // namespace gpuready
