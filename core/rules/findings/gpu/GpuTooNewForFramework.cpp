#include "core/rules/findings/Rule.h"
#include "core/rules/findings/common/FrameworkState.h"

namespace gpuready::findings::gpuTooNewForFramework {

namespace {

struct Values
{
    QString gpu;
    QString capability;
    QString build;
    FINDING_VALUES(gpu, capability, build)
};

Findings detect(const Case &pc)
{
    const Gpu *gpu = gpuThatTheBuildLacks(pc);
    if (!gpu || gpu->capability < pc.needs.build->oldestGpu())
        return {};
    const FrameworkBuild &build = *pc.needs.build;
    // Wheels that list no targets hold PTX, and may yet start.
    const bool mayStart = build.targets.isEmpty() || build.hasPtxFor(gpu->capability);
    const Values values{.gpu = gpu->name, .capability = gpu->capability.toString(), .build = titleOfBuild(pc)};
    return {aboutFramework(pc, found(mayStart ? Severity::Warning : Severity::Error, Layer::Framework, values))};
}

Wording words(const Values &values)
{
    return {
        .title = Tr::tr("This GPU is newer than %1").arg(values.build),
        .detail
        = Tr::tr("%1 has compute capability %2, for which this build has no code.").arg(values.gpu, values.capability),
        .advice = Tr::tr("Install a newer build of the framework. A newer toolkit or driver does not help.")};
}

Guide guide(Os /*os*/)
{
    return {.name = Tr::tr("The GPU is newer than the framework’s build"),
            .breaks = Tr::tr("The framework lists the GPU, then fails at its first calculation."),
            .steps
            = {{Tr::tr("Install a build of the framework for a newer CUDA; the RTX 50 series needs 12.8 or later."),
                Tr::tr("The framework’s first calculation on the GPU runs without the “no kernel image” error.")},
               {Tr::tr("Reinstall any compiled add-ons so that they match it."),
                Tr::tr("Importing each add-on in Python prints no error.")}},
            .avoid = Tr::tr("Do not just update the toolkit or the driver: the framework brings its own GPU code.")};
}

} // namespace

const Rule rule{.id = {101, "gpu-too-new-for-framework"},
                .detect = detect,
                .words = wordedBy<words>,
                .guide = guide,
                .restsOnCatalog = true};

} // namespace gpuready::findings::gpuTooNewForFramework
