#pragma once

#include "core/rules/environment/EnvironmentPlan.h"

namespace gpuready {

// Finds free names for a new environment, its Python and its shortcut. `at`, if given, is the environment's folder, and
// must be new or empty.
NewPythonOnDisk surveyNewPython(Os os, const Recipe &recipe, const QString &at);

} // namespace gpuready
