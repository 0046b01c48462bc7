#pragma once

#include "core/base/Monitor.h"
#include "core/model/catalog/AmdArchive.h"

namespace gpuready {

// By its contents, all of which are checked. Throws.
AmdArchive readAmdArchive(const QString &path, const Monitor &monitor = {});

} // namespace gpuready
