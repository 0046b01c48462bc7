#include "core/rules/choose/CudnnFit.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"

namespace gpuready {

namespace {

Capability capabilityOf(const Snapshot &snapshot)
{
    const Gpu *gpu = defaultCudaGpu(snapshot);
    return gpu ? gpu->capability : Capability();
}

// The downloads that this archive may be. One that the catalog lacks is judged by the general rule: an exact match
// before CUDA 11, and the same major from then on.
QList<CudnnBuild> possibleBuilds(const Version &cuda, const CudnnRange *release)
{
    QList<CudnnBuild> listed = filtered(release ? release->builds : QList<CudnnBuild>(), [&](const CudnnBuild &build) {
        return !cuda.isKnown() || build.cuda.startsWith(cuda) || cuda.isWithin(build.from, build.to);
    });
    if (!listed.isEmpty() || !cuda.isKnown())
        return listed;
    const Version served = cuda.first(cuda.major() >= 11 ? 1 : 2);
    return {{.cuda = cuda, .from = served, .to = served}};
}

QString describeSystem(Os os, Processor processor)
{
    return QString(os == Os::Windows ? "Windows " : "Linux ") + nameOf(processor);
}

} // namespace

Fit checkFit(const CudnnIdentity &cudnn, const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog)
{
    const Os os = cudnn.os.value_or(snapshot.os);
    if (os != snapshot.os || (cudnn.processor != Processor::Unknown && cudnn.processor != snapshot.processor))
        return {Message{Msg::ArchiveForOtherSystem,
                        {describeSystem(os, cudnn.processor), describeSystem(snapshot.os, snapshot.processor)}}};

    Fit fit;
    const QString version = cudnn.version.toString();
    const CudnnRange *release = catalog.cudnnRange(cudnn.version);
    const QList<CudnnBuild> possible = possibleBuilds(cudnn.cuda, release);
    const QList<CudnnBuild> serving = filtered(
        possible, [&](const CudnnBuild &build) { return !toolkit.version.isKnown() || build.serves(toolkit.version); });
    if (!possible.isEmpty() && serving.isEmpty()) {
        QStringList builtFor;
        for (const CudnnBuild &build : possible)
            builtFor << build.cuda.toString();
        return {
            Message{Msg::CudnnWrongCudaMajor, {version, builtFor.join(" / "), toolkit.version.first(2).toString()}}};
    }

    const Capability gpu = capabilityOf(snapshot);
    if (!serving.isEmpty() && !anyOf(serving, [&](const CudnnBuild &build) { return build.runsOn(gpu); }))
        return {Message{Msg::CudnnDoesNotFitGpu, {version, defaultCudaGpu(snapshot)->name, gpu.toString()}}};

    fit.needsExactCuda = !cudnn.cuda.isKnown() || serving.size() < possible.size();
    if (fit.needsExactCuda)
        fit.doubts.append({Msg::FitUnknownCuda, {}});
    if (!toolkit.version.isKnown())
        fit.doubts.append({Msg::FitUnknownToolkit, {}});
    if (!gpu.isKnown())
        fit.doubts.append({Msg::FitUnknownGpu, {}});
    else if (!release)
        fit.doubts.append({Msg::FitUnknownRelease, {version}});
    return fit;
}

Message describeFittingCudnn(const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog)
{
    const Capability gpu = capabilityOf(snapshot);
    QMap<int, QString> newestByMajor;
    for (const CudnnRange &release : catalog.cudnn) {
        if (anyOf(release.builds,
                  [&](const CudnnBuild &build) { return build.serves(toolkit.version) && build.runsOn(gpu); }))
            newestByMajor[-release.newest.major()] = release.newest.first(3).toString();
    }
    const QString cuda = toolkit.version.isKnown() ? toolkit.version.first(2).toString() : "?";
    if (newestByMajor.isEmpty())
        return {Msg::NoFittingCudnn, {cuda}};
    return {Msg::FittingCudnn, {newestByMajor.values().join(", "), cuda}};
}

} // namespace gpuready
