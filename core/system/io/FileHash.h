#pragma once

#include "core/base/Monitor.h"
#include "core/system/platform/Sha256.h"

namespace gpuready {

// Of the file at a resolved path.
QString sha256OfFile(const QString &path, const Monitor &monitor = {});

} // namespace gpuready
