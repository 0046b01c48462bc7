#pragma once

#include "core/base/Monitor.h"
#include "core/model/python/Recipe.h"

// The part of a bundle that makes a Python environment with no network.
namespace gpuready {

// Puts the recipe's Python and packages into the folder, for a PC with that system.
void addPackagesToBundle(const Recipe &recipe, Os os, const QString &folder, const Monitor &monitor);
// Nothing for a mirror that holds no packages. Throws if it is for another system, or cannot be read.
std::optional<BundleContents> bundleContentsOf(const QString &mirror);

} // namespace gpuready
