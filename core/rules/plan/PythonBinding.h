#pragma once

#include "core/model/plan/OnDisk.h"
#include "core/model/plan/Plan.h"

namespace gpuready {

// Makes the environment hold these bindings. A file that is already right gets no step.
QList<Action> planBindings(Os os, const Bindings &bindings, const BindingOnDisk &disk);

} // namespace gpuready
