#include "core/rules/findings/Rule.h"
#include "core/rules/findings/common/DriverState.h"
#include "core/rules/findings/common/Phrases.h"

namespace gpuready::findings::gpuMemoryExhausted {

namespace {

struct Values
{
    QString gpu;
    QString freeMebibytes;
    QString mebibytes;
    FINDING_VALUES(gpu, freeMebibytes, mebibytes)
};

Findings detect(const Case &pc)
{
    if (!pc.goal.usesCuda() || !driverStarts(pc))
        return {};
    // Until the driver has said which GPU programs get, any could be the one.
    const QList<Gpu> &seen = pc.snapshot.driver.devices;
    const QList<Gpu> gpus = filtered(nvidiaGpus(pc.snapshot), [&](const Gpu &gpu) {
        return gpu.freeMemoryBytes && (seen.isEmpty() || gpu.pciAddress == seen.first().pciAddress);
    });
    if (gpus.isEmpty() || anyOf(gpus, [](const Gpu &gpu) { return !gpu.isNearlyFull(); }))
        return {};

    const Gpu &gpu = gpus.first();
    const bool hasFailed = anyOf(pc.snapshot.selftest, [](const TestResult &test) {
        return test.hasFailed() && test.id != TestId::OpenClMatvec;
    });
    const Values values{.gpu = gpu.name,
                        .freeMebibytes = mebibytesOf(gpu.freeMemoryBytes.value_or(0)),
                        .mebibytes = mebibytesOf(gpu.memoryBytes)};
    Finding finding = found(hasFailed ? Severity::Error : Severity::Warning, Layer::Gpu, values);
    for (const GpuProcess &process : gpu.processes) {
        QString line = QString("%1 (PID %2)").arg(process.name, QString::number(process.id));
        if (process.memoryBytes > 0)
            line += ": " + mebibytesOf(process.memoryBytes) + " MiB";
        finding.evidence << line;
    }
    finding.commands << "nvidia-smi";
    return {finding};
}

Wording words(const Values &values)
{
    return {.title = Tr::tr("The GPU’s memory is nearly full"),
            .detail = /*: %1 is a GPU’s name; %2 is its free memory and %3 its total, as numbers. */ Tr::tr(
                          "%1 has %2 MiB free of %3 MiB. Programs then fail with errors that make cuDNN look broken.")
                          .arg(values.gpu, values.freeMebibytes, values.mebibytes),
            .advice = Tr::tr("Close the programs that are using the GPU, or lower the batch size.")};
}

Guide guide(Os /*os*/)
{
    return {
        .name = Tr::tr("The GPU’s memory is full"),
        .breaks = Tr::tr("Programs stop, often with an error that looks like a cuDNN problem."),
        .steps
        = {{Tr::tr("Run “nvidia-smi” to see which programs use the GPU, and close those that you do not need."),
            Tr::tr("When you run “nvidia-smi” again, the first number under “Memory-Usage” is smaller.")},
           {Tr::tr("Lower the batch size, or use a smaller model."), seen::programRuns()},
           {Tr::tr("For TensorFlow, set the variable TF_FORCE_GPU_ALLOW_GROWTH to true."),
            Tr::tr("“nvidia-smi” shows that TensorFlow no longer takes nearly all of the GPU’s memory as it starts.")}},
        .avoid = phrase::avoidCudaReinstall()};
}

} // namespace

const Rule rule{.id = {105, "gpu-memory-exhausted"}, .detect = detect, .words = wordedBy<words>, .guide = guide};

} // namespace gpuready::findings::gpuMemoryExhausted
