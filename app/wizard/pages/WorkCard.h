#pragma once

#include "app/wizard/pages/Page.h"

namespace gpuready::wizard {

// The ways to start working in an environment, and what the sample printed.
void addWorkCard(Page &page, Wizard &app, const MakePythonEnvironment &venv);

} // namespace gpuready::wizard
