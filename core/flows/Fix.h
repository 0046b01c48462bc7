#pragma once

#include "core/base/Monitor.h"
#include "core/model/catalog/Catalog.h"
#include "core/rules/fix/FixPlan.h"

namespace gpuready {

// One plan for all of the findings that can be fixed here, and why the others cannot. Changes nothing.
// The goal tells which Python environment the fix is for.
FixProposal proposeFix(const Snapshot &snapshot, const Catalog &catalog, const QList<Finding> &findings,
                       std::optional<Scope> scope, const Monitor &monitor, const Goal &goal = {});

} // namespace gpuready
