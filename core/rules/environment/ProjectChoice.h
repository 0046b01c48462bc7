#pragma once

#include "core/model/python/ProjectPins.h"
#include "core/rules/choose/Recommendation.h"

namespace gpuready {

// The newest GPU builds, and a Python, that fit the project's pins and this PC; or the pin that is in the way.
Recommendation recommendForProject(ProjectPins project, const Goal &goal, Route route, const Snapshot &snapshot,
                                   const Catalog &catalog);

} // namespace gpuready
