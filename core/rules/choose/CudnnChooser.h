#pragma once

#include "core/rules/choose/Selector.h"

namespace gpuready {

// Picks the cuDNN for a toolkit that has been chosen: one that is installed, else an archive.
class CudnnChooser
{
public:
    CudnnChooser(Capability gpu, const QList<const Download *> &downloads, const Snapshot &snapshot,
                 const Catalog &catalog);

    // False if the framework needs a cuDNN and none fits.
    bool addTo(Selection &selection, QList<Message> &reasons) const;

private:
    bool suits(const Download &cudnn, const Version &cuda) const;
    bool needsZlibwapi(const Version &cudnn) const;
    bool runsHere(const Version &cudnn) const;
    bool isLastForGpu(const Version &cudnn) const;

    Capability m_gpu;
    const Snapshot &m_snapshot;
    const Catalog &m_catalog;
    const CudaRelease *m_firstForGpu;
    QList<const Download *> m_archives; // newest first
};

} // namespace gpuready
