#pragma once

#include "core/base/Monitor.h"
#include "core/model/plan/PythonSteps.h"

namespace gpuready {

// Both throw the cause of a failure, and leave the rest to removeVenv and removeAddedPackages.
void buildVenv(const MakePythonEnvironment &step, const Monitor &monitor);
void addPackages(const AddPackages &step, const Monitor &monitor);

} // namespace gpuready
