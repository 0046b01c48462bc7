#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// One entry for each card. The catalog names what is on the bus, and the driver's word, where there is one, overrides
// it.
QList<Gpu> mergeGpus(QList<Gpu> onBus, const QList<Gpu> &fromDriver, const Catalog &catalog);

} // namespace gpuready
