#pragma once

#include "core/model/catalog/Goal.h"

// The goal of a set-up that waits for a new driver, kept across the restart. Neither function throws: without it, the
// user only has to choose again.
namespace gpuready {

std::optional<Goal> pendingGoal();
void setPendingGoal(const std::optional<Goal> &goal);

} // namespace gpuready
