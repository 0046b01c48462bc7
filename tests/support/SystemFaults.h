#pragma once

#include "tests/support/PlantedFault.h"

namespace gpuready::tests {

// For the running system. Each has a remedy.
QList<PlantedFault> systemFaults();
// On Windows some are planted in Program Files, beyond what a Sandbox takes back.
void removeSystemFaultLeftovers();

} // namespace gpuready::tests
