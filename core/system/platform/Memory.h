#pragma once

#include <cstddef>

namespace gpuready::platform {

// As malloc, for a buffer that will be filled whole. Where the system allows, that then takes far fewer page faults.
void *allocateInLargePages(std::size_t bytes);

} // namespace gpuready::platform
