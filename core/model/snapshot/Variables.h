#pragma once

#include "core/model/snapshot/Environment.h"

// What the values of variables mean. The probe and the rules must agree on it.
namespace gpuready {

// The host compiler that nvcc's own variables name, as far as that release reads them; or an empty string.
QString compilerNamedForNvcc(const Environment &environment, const Version &cuda);
bool readsCompilerVariable(const Version &cuda);
bool readsFlagVariables(const Version &cuda);
// The flags, with the compiler in place of any that they name.
QString withCompilerFlag(const QString &flags, const QString &compiler);

// Without the spaces, quotes and backslashes that a slip in a shell's line leaves around a path.
QString withoutStrays(Os os, const QString &entry);
// The toolkit roots that a malformed CUDA_HOME may have been meant to name.
QStringList rootsMeantBy(Os os, const QString &value);
bool isRootVariable(const QString &name);
// CUDA_PATH_V12_4, which Visual Studio's build rules read.
QString versionedRootVariable(const Version &cuda);

} // namespace gpuready
