#pragma once

#include "core/catalog/Catalog.h"
#include "core/catalog/Goal.h"
#include "core/diagnose/Finding.h"

namespace gpuready {

// What is wrong for this goal: errors first, and among them the lowest layer first, since that is where to start.
QList<Finding> diagnose(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog);

} // namespace gpuready
