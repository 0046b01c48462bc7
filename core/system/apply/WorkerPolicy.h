#pragma once

#include "core/model/plan/Plan.h"

namespace gpuready {

// The worker's own opinion of a plan, formed from the disk: only cuDNN's files, in a toolkit or the product's folder,
// and only the product's own settings files and variables; in a fix, also what FixPolicy.h lists. Throws
// Msg::WorkerRefused for anything else.
void requireAllowedForWorker(const Plan &plan);

} // namespace gpuready
