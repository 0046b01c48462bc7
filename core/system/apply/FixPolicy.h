#pragma once

#include "core/model/plan/Plan.h"

// What the worker does for a fix, beyond what it does for an install. It judges from the disk, never from the plan.
namespace gpuready {

// GPU libraries and OpenCL registrations that no package owns, cuDNN's links and modes, a toolkit's build rules, GPU
// folders on search paths, a few variables, the calling user's place in a GPU's group, and reloading nvidia_uvm.
bool isAllowedInFix(const Action &action);

// Whether the system's settings files may hold these fixes, given those that they hold now.
bool mayHoldForAllUsers(const Fixes &fixes, const Fixes &kept);

} // namespace gpuready
