#pragma once

#include "core/model/python/PublishedWheel.h"
#include "core/system/python/Pip.h"

namespace gpuready {

// The newest final release of each minor that a query means, from the indexes that this pip is set to use. Nothing if
// that Python has no pip that will do. Throws at the first reply that is not sound.
std::optional<QList<PublishedWheel>> readPackageIndex(const Pip &pip, const QList<IndexQuery> &queries,
                                                      const Monitor &monitor);

} // namespace gpuready
