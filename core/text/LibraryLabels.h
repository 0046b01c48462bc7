#pragma once

#include "core/rules/diagnose/LoadOrder.h"

namespace gpuready {

QString labelOf(Via via);

} // namespace gpuready
