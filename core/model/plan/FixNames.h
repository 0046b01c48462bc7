#pragma once

#include "core/base/Paths.h"

// The names that a fix may touch. The planner and the worker's policy must agree on them.
namespace gpuready {

inline constexpr const char *systemIcdFolder = "/etc/OpenCL/vendors";
inline constexpr const char *buildRulesInToolkit = "/extras/visual_studio_integration/MSBuildExtensions";

// Of CUDA, cuDNN or an OpenCL loader.
bool isGpuLibraryName(const QString &fileName);
bool isOpenClDriverName(const QString &fileName);
bool isBuildRuleName(const QString &fileName);

// A variable that names a toolkit's or cuDNN's root.
bool namesRoot(const QString &variable);
bool namesCompiler(const QString &variable);
// Not flags, which are free text that other users' programs would obey.
bool mayBeSetForAllUsers(const QString &variable);
bool mayBeUnsetForAllUsers(const QString &variable);

// One that all programs depend on, such as /usr/lib or System32.
bool isSystemFolder(Os os, const QString &folder);
// A home, or what holds homes: opening it would show others more than cuDNN.
bool isHomeFolder(const QString &folder);

} // namespace gpuready
