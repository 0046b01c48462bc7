#pragma once

#include "core/model/catalog/Goal.h"

namespace gpuready {

// The toolkit to install into: the one asked for, else the goal's version, else CUDA_PATH, CUDA_HOME or the active one.
// Throws rather than pick another than the one that the user has named.
Toolkit chooseToolkit(const Snapshot &snapshot, const Goal &goal, const QString &requestedRoot);

// Of the installed ones that start with these numbers, the active one, else the newest that is not a conda
// environment's.
Toolkit toolkitWithVersion(const Snapshot &snapshot, const Version &version);

} // namespace gpuready
