#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/catalog/Manifest.h"
#include "core/system/download/Fetch.h"

namespace gpuready {

// The manifests that would add to the catalog, oldest first. A mirror may have those of one product only. Throws at the
// first reply that is not sound.
QList<Manifest> fetchNewManifests(const Source &source, const Catalog &catalog, const Monitor &monitor);

} // namespace gpuready
