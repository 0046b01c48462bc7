#pragma once

#include "core/base/Monitor.h"
#include "core/model/catalog/Catalog.h"

namespace gpuready {

// Starts the command with the libraries of `target` first on its library path, and gives its exit code. That is a
// Python environment, a program or a folder of programs; with none, the command's own program.
int runWithLibraries(const QString &target, const QStringList &command, const Catalog &catalog, const Monitor &monitor);

} // namespace gpuready
