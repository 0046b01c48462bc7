#pragma once

#include "core/base/Monitor.h"
#include "core/model/plan/Plan.h"
#include "core/system/io/Process.h"

// Starting to work in an environment that gpuready has made.
namespace gpuready {

// By its name in `list`, or its folder. Throws Msg::NoSuchItem.
MakePythonEnvironment environmentNamed(const QString &name);

void openTerminalIn(const MakePythonEnvironment &venv);
ProcessResult runSample(const MakePythonEnvironment &venv, const Monitor &monitor);
// Empty once it is there.
Plan proposeJupyter(const MakePythonEnvironment &venv);
Command jupyterCommand(const MakePythonEnvironment &venv);

} // namespace gpuready
