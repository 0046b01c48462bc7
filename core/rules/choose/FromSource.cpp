#include "core/rules/choose/FromSource.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"

namespace gpuready {

std::optional<FromSource> fromSource(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog)
{
    const Gpu *gpu = defaultCudaGpu(snapshot);
    const Version release = goal.version.first(2);
    const SourceBuild *tools
        = findIn(catalog.sourceBuilds, [&](const SourceBuild &each) { return each.release.startsWith(release); });
    const FrameworkBuild *build = findIn(catalog.frameworks, [&](const FrameworkBuild &each) {
        return each.workload == goal.workload && each.os != Os::Windows && each.includes(release);
    });
    if (nameOf(goal.workload) != "tensorflow" || snapshot.os != Os::Linux || release.partCount() < 2 || !gpu || !tools
        || !build)
        return std::nullopt;

    const Capability card = gpu->capability;
    const CudaRange *cuda = catalog.cudaRange(build->testedCuda);
    const CudnnRange *cudnn = catalog.cudnnRange(build->cudnn);
    const auto suits = [&](const CudnnBuild &each) { return each.serves(build->testedCuda) && each.runsOn(card); };
    const bool hasWheel = !build->package.isEmpty() && card >= build->lowest;
    if (hasWheel || !cuda || card < cuda->lowest || card > cuda->highest || !cudnn || !anyOf(cudnn->builds, suits))
        return std::nullopt;
    return FromSource{*tools, *build, card};
}

} // namespace gpuready
