#pragma once

#include "core/base/Monitor.h"
#include "core/model/catalog/Catalog.h"
#include "core/rules/plan/InstallPlan.h"

namespace gpuready {

// Adds the steps that bind the Target's environment to what the proposal installs.
void bindTarget(Proposal &proposal, const Snapshot &snapshot, const Catalog &catalog, const InstallChoice &choice,
                const Python &python);

// Adds the steps by which every other known environment that works goes on loading what it does. Throws where one
// cannot be given a binding.
void keepOthersWorking(Proposal &proposal, const Snapshot &snapshot, const Catalog &catalog, const QString &target,
                       const Monitor &monitor);

} // namespace gpuready
