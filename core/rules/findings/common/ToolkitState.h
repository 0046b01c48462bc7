#pragma once

#include "core/rules/findings/Case.h"

// How far the goal's toolkit is in order. Each question presumes the one before it.
namespace gpuready::findings {

// The goal uses one, and it is of a version that the goal accepts.
bool toolkitSuits(const Case &pc);
// And NVIDIA's installer has not stopped half way.
bool isToolkitUsable(const Case &pc);
bool isRuntimeOffPath(const Case &pc);

// False for a compiler alone, and where the names of its libraries are not known.
bool hasLibraries(const Toolkit &toolkit);
QStringList componentsLeftOutByInstaller(const Toolkit &toolkit);
// Any that is installed and suits, or null.
const Toolkit *otherSuitingToolkit(const Case &pc);
// "12.4"
QString releaseInUse(const Case &pc);
// Finished programs run all the same, so what stops only a compiler is never an error.
Severity severityForBuilds(const Case &pc);

} // namespace gpuready::findings
