#pragma once

#include "core/model/catalog/ArchiveNames.h"
#include "core/model/catalog/Catalog.h"
#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

struct Fit
{
    std::optional<Message> refusal;
    QList<Message> doubts;       // what could not be checked
    bool needsExactCuda = false; // asking the library itself could settle one
};

Fit checkFit(const CudnnIdentity &cudnn, const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog);

// Names the newest release of each major that suits the toolkit and the GPU, or says that none is known.
Message describeFittingCudnn(const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog);

} // namespace gpuready
