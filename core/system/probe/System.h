#pragma once

#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// Fills in `system`. The environments, toolkits, compilers and the driver's library must be known.
void describeSystemState(Snapshot &snapshot, const QString &root = "/");
CompilerLimits readCompilerLimits(const QString &toolkit);

} // namespace gpuready
