#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/catalog/Goal.h"
#include "core/model/python/PublishedWheel.h"

namespace gpuready {

// For the releases after each framework's newest build.
QList<IndexQuery> queriesForNewFrameworks(const Catalog &catalog);
// For the releases that the goal means.
QList<IndexQuery> queriesForGoal(const Goal &goal, const Catalog &catalog);

// Builds for the releases that the catalog lacks, and any toolkit that they name and it lacks. A build has the Pythons
// of its wheels and the CUDA and cuDNN that they require. What metadata cannot tell, such as the GPUs that it has code
// for, is as in the build before it.
Catalog frameworksAmong(QList<PublishedWheel> wheels, const Catalog &catalog);

} // namespace gpuready
