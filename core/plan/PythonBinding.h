#pragma once

#include "core/plan/Plan.h"
#include "core/plan/Site.h"

namespace gpuready {

// Makes the environment hold these bindings. A file that is already right gets no step.
QList<Action> planBindings(Os os, const Bindings &bindings, const BindingSite &site);

} // namespace gpuready
