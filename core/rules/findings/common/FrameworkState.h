#pragma once

#include "core/rules/findings/Case.h"

// The goal's framework, as it is installed or would be.
namespace gpuready::findings {

// The installed release if the goal accepts it, else the one that the goal names.
Goal judgedRelease(const Case &pc);
// "PyTorch 2.1.0 cu118"
QString titleOfBuild(const Case &pc);
bool isCpuBuild(const Case &pc);
// The GPU that programs get, if this is a GPU build with no code for it; else null.
const Gpu *gpuThatTheBuildLacks(const Case &pc);

// Adds its environment and, to a fault, the commands that replace the framework.
Finding aboutFramework(const Case &pc, Finding finding);

} // namespace gpuready::findings
