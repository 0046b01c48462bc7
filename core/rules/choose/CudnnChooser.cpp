#include "core/rules/choose/CudnnChooser.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"

namespace gpuready {

CudnnChooser::CudnnChooser(Capability gpu, const QList<const Download *> &downloads, const Snapshot &snapshot,
                           const Catalog &catalog)
    : m_gpu(gpu), m_snapshot(snapshot), m_catalog(catalog), m_firstForGpu(catalog.firstReleaseFor(gpu)),
      m_archives(filtered(downloads, [](const Download *download) { return download->isCudnn(); }))
{
    std::stable_sort(m_archives.begin(), m_archives.end(),
                     [](const Download *a, const Download *b) { return a->version > b->version; });
}

bool CudnnChooser::suits(const Download &cudnn, const Version &cuda) const
{
    const CudnnRange *range = m_catalog.cudnnRange(cudnn.version);
    // 11.0 came before the drivers on which builds for one minor serve another. And one built with a toolkit
    // older than the card has no code for it.
    if (!range || (cuda.startsWith({11, 0}) && cudnn.cuda.toString() != "11.0")
        || (m_firstForGpu && cudnn.cuda.partCount() > 1 && cudnn.cuda >= Version{11}
            && cudnn.cuda < m_firstForGpu->version.first(2)))
        return false;
    return anyOf(range->builds, [&](const CudnnBuild &build) {
        return build.cuda == cudnn.cuda && build.serves(cuda) && build.runsOn(m_gpu);
    });
}

bool CudnnChooser::addTo(Selection &selection, QList<Message> &reasons) const
{
    const Version needed = selection.build ? selection.build->cudnn : Version();
    if (selection.build && !needed.isKnown())
        return true;
    const Cudnn *kept
        = selection.installedToolkit ? cudnnToKeep(m_snapshot, *selection.installedToolkit, needed.major()) : nullptr;
    if (const Python *python
        = selection.build && selection.installedToolkit ? pythonFor(selection.goal, m_snapshot) : nullptr) {
        const Cudnn *bound
            = boundCudnn(m_snapshot, python->bindings.value(frameworkOf(selection.goal.workload).module));
        // One in the toolkit has been looked at for faults already.
        if (bound && !isInside(m_snapshot.os, bound->folder, selection.installedToolkit->path)
            && !isInAnotherToolkit(m_snapshot, *selection.installedToolkit, bound->folder)
            && selection.isServedBy(bound->version))
            kept = bound;
    }
    if (kept && selection.isServedBy(kept->version) && kept->missingParts.isEmpty() && runsHere(kept->version)) {
        selection.installedCudnn = *kept;
        selection.cudnn = kept->version;
        reasons.append(
            {Msg::ChoseInstalled, {"cuDNN " + kept->version.toString(), nativePath(m_snapshot.os, kept->folder)}});
        return true;
    }

    const QList<const Download *> fitting = filtered(
        m_archives, [&](const Download *d) { return selection.isServedBy(d->version) && suits(*d, selection.cuda); });
    if (fitting.isEmpty()) {
        reasons.append({Msg::NoFittingCudnn, {selection.cuda.first(2).toString()}});
        return !needed.isKnown();
    }
    const bool mayTakeTested = selection.build && needed.partCount() > 1 && !needsZlibwapi(needed)
                               && selection.cuda.startsWith(selection.build->testedCuda);
    const auto *tested
        = findIn(fitting, [&](const Download *d) { return mayTakeTested && d->version.startsWith(needed); });
    const auto *complete = findIn(fitting, [&](const Download *d) { return !needsZlibwapi(d->version); });
    const Download &newest = complete && selection.build ? **complete : *fitting.first();
    const Download &chosen = tested ? **tested : newest;
    selection.cudnn = chosen.version;
    selection.downloads << chosen;
    const QString name = "cuDNN " + chosen.version.first(3).toString();
    if (tested)
        reasons.append({Msg::ChoseTested, {name, selection.goal.title()}});
    else if (m_archives.first()->version > chosen.version && isLastForGpu(chosen.version))
        reasons.append({Msg::ChoseLastForGpu, {name, m_gpu.toString()}});
    else
        reasons.append({Msg::ChoseNewest, {name}});
    return true;
}

bool CudnnChooser::needsZlibwapi(const Version &cudnn) const
{
    return m_snapshot.os == Os::Windows && cudnn.isWithin({8, 3}, {8, 8});
}

bool CudnnChooser::runsHere(const Version &cudnn) const
{
    const CudnnRange *range = m_catalog.cudnnRange(cudnn);
    return !range || anyOf(range->builds, [&](const CudnnBuild &build) { return build.runsOn(m_gpu); });
}

bool CudnnChooser::isLastForGpu(const Version &cudnn) const
{
    return !anyOf(m_archives, [&](const Download *d) { return d->version > cudnn && runsHere(d->version); });
}

} // namespace gpuready
