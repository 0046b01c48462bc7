#pragma once

#include "core/rules/findings/Case.h"

// The C++ compilers that the goal's nvcc could get.
namespace gpuready::findings {

// The others presume this.
bool compilesOn(const Case &pc, Os os);

bool toolkitAccepts(const Case &pc, const Compiler &compiler);
QStringList compilerEvidence(const Case &pc, const Compiler &compiler);
// What variables name for nvcc and for CMake. Either shows that the user has chosen.
QStringList namedCompilers(const Case &pc);

// The cl.exe that is named, else the one on Path; or an empty string.
QString chosenCl(const Case &pc);
// The newest, or null.
const Compiler *acceptedToolset(const Case &pc);
// Makes a Command Prompt use that toolset.
QString promptCommand(const Compiler &toolset);

} // namespace gpuready::findings
