#include "core/system/platform/Memory.h"

#include <cstdlib>

namespace gpuready::platform {

// Large pages need a privilege that users lack.
void *allocateInLargePages(std::size_t bytes)
{
    return std::malloc(bytes);
}

} // namespace gpuready::platform
