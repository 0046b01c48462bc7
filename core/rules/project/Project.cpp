#include "core/rules/project/Project.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/HostCompiler.h"

namespace gpuready {

namespace {

// The card's own capability if the toolkit knows it, else the nearest below, whose PTX the driver will finish.
Capability targetFor(Capability gpu, const Version &cuda, const Catalog &catalog)
{
    const CudaRange *range = catalog.cudaRange(cuda);
    if (!gpu.isKnown() || !range)
        return gpu;
    if (gpu < range->lowest)
        throw Error(Msg::RejectedGpuDropped, {"CUDA " + cuda.first(2).toString(), gpu.toString()});
    Capability target = range->lowest;
    for (const CudaRelease &release : catalog.releases) {
        for (const Capability known : release.newTargets) {
            // 2.1 has no PTX of its own.
            if (release.version.first(2) <= cuda && known <= gpu && known != Capability{2, 1})
                target = std::max(target, known);
        }
    }
    return target;
}

const Toolkit *toolkitWithNvcc(const Version &release, const Snapshot &snapshot)
{
    const auto suits = [&](const Toolkit &toolkit) {
        return !toolkit.nvcc.isEmpty() && (!release.isKnown() || toolkit.version.startsWith(release));
    };
    const Toolkit *active = activeToolkit(snapshot, snapshot.environment());
    return active && suits(*active) ? active : findIn(snapshot.toolkits, suits);
}

void addSourceTools(Project &project, const FromSource &source, const Snapshot &snapshot)
{
    const FrameworkBuild &build = source.build;
    const Python *python = findIn(
        snapshot.pythons, [&](const Python &each) { return each.version.isWithin(build.pythonFrom, build.pythonTo); });
    project.python = python ? python->path : "python" + build.pythonTo.toString();
    project.target = source.gpu;
    const Cudnn *cudnn = intendedCudnn(snapshot, snapshot.environment(), project.toolkit ? &*project.toolkit : nullptr,
                                       build.cudnn.major());
    if (cudnn && cudnn->version.major() == build.cudnn.major())
        project.cudnnRoot = folderOf(cudnn->folder);
}

} // namespace

Project projectFor(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog)
{
    Project project{.goal = goal, .os = snapshot.os, .fromSource = fromSource(goal, snapshot, catalog)};
    if (goal.isFramework() && !project.fromSource)
        throw Error(Msg::NoProjectForGoal, {goal.title()});
    Version release = goal.usesCuda() ? goal.version : Version();
    if (project.fromSource)
        release = project.fromSource->build.testedCuda;
    const Toolkit *toolkit = toolkitWithNvcc(release, snapshot);
    if (!toolkit && goal.workload == Workload::Cuda)
        throw Error(Msg::ProjectNeedsNvcc, {goal.title()});
    if (toolkit)
        project.toolkit = *toolkit;
    if (!goal.usesCuda())
        return project;

    const Toolkit meant = project.toolkit.value_or(Toolkit{.version = release});
    if (const Compiler *compiler = bestCompilerFor(meant, snapshot, catalog))
        project.compiler = *compiler;
    project.mscNumber
        = project.compiler ? mscNumberOf(*project.compiler) : compilerLimitsOf(meant, snapshot, catalog).mscTo;
    if (project.fromSource)
        addSourceTools(project, *project.fromSource, snapshot);
    else if (const Gpu *gpu = defaultCudaGpu(snapshot))
        project.target = targetFor(gpu->capability, meant.version, catalog);
    return project;
}

} // namespace gpuready
