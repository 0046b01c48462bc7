#pragma once

#include "core/system/probe/LibraryFinder.h"

namespace gpuready {

// Also adds the environment's files to the finder.
PythonLibraries readPythonLibraries(Os os, const Python &python, LibraryFinder &finder);

} // namespace gpuready
