#pragma once

#include "core/model/catalog/Catalog.h"

// Which C++ compilers a toolkit's nvcc works with.
namespace gpuready {

// Its own header's word, else the catalog's.
CompilerLimits compilerLimitsOf(const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog);
// What is not known is accepted.
bool acceptsCompiler(const Toolkit &toolkit, const Compiler &compiler, const Snapshot &snapshot,
                     const Catalog &catalog);
// The system's default if the toolkit accepts it, else the newest that it does; or null.
const Compiler *bestCompilerFor(const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog);

// Toolset 14.29 is _MSC_VER 1929, platform toolset 142, and Visual Studio 2019.
int mscNumberOf(const Compiler &toolset);
int platformToolsetOf(int mscNumber);
int visualStudioYearOf(int mscNumber);

} // namespace gpuready
