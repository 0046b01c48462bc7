#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/catalog/Goal.h"
#include "core/model/diagnosis/Finding.h"

namespace gpuready {

// What is wrong for this goal: errors first, and among them the lowest layer first, since that is where to start.
QList<Finding> diagnose(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog);

} // namespace gpuready
