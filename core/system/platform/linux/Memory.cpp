#include "core/system/platform/Memory.h"

#include <cstdlib>

#include <sys/mman.h>

namespace gpuready::platform {

void *allocateInLargePages(std::size_t bytes)
{
    constexpr std::size_t largePage = 2 << 20;
    const bool isLarge = bytes >= largePage;
    void *memory = nullptr;
    if (posix_memalign(&memory, isLarge ? largePage : alignof(std::max_align_t), bytes) != 0)
        return nullptr;
    if (isLarge)
        madvise(memory, bytes, MADV_HUGEPAGE);
    return memory;
}

} // namespace gpuready::platform
