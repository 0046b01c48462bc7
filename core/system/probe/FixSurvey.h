#pragma once

#include "core/base/Monitor.h"
#include "core/model/diagnosis/Finding.h"
#include "core/rules/fix/FixOnDisk.h"

namespace gpuready {

// Looks at every place that these findings' remedies could write to. The result points into the snapshot.
FixOnDisk surveyFix(const Snapshot &snapshot, const QList<Finding> &findings, std::optional<Scope> scope,
                    const Monitor &monitor);

} // namespace gpuready
