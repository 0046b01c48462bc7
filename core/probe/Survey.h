#pragma once

#include "core/base/Monitor.h"
#include "core/plan/InstallPlan.h"

namespace gpuready {

// Looks at every place that this install could write to.
Site surveySite(Os os, const InstallChoice &choice, const Monitor &monitor);

// Whether someone other than an administrator could put a library in the folder, or repoint it if it is a link.
bool isOpenToOthers(const QString &folder);

} // namespace gpuready
