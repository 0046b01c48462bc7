#include "core/system/archive/BlockBuffers.h"

#include "core/system/platform/Memory.h"

#include <cstdlib>
#include <utility>

namespace gpuready {

BlockBuffers::~BlockBuffers()
{
    dropSpare();
}

void *BlockBuffers::take(std::size_t bytes)
{
    constexpr std::size_t largeBytes = 2 << 20;
    if (bytes < largeBytes)
        return std::malloc(bytes);

    const std::scoped_lock lock(m_mutex);
    if (m_spare && m_capacities[m_spare] >= bytes)
        return std::exchange(m_spare, nullptr);
    dropSpare();
    // Blocks differ in size, and room that is never touched costs nothing.
    const std::size_t capacity = bytes + bytes / 4;
    void *buffer = platform::allocateInLargePages(capacity);
    if (buffer)
        m_capacities[buffer] = capacity;
    return buffer;
}

void BlockBuffers::giveBack(void *buffer)
{
    const std::scoped_lock lock(m_mutex);
    if (m_capacities.contains(buffer)) {
        dropSpare();
        m_spare = buffer;
    } else {
        std::free(buffer);
    }
}

void BlockBuffers::dropSpare()
{
    m_capacities.erase(m_spare);
    std::free(std::exchange(m_spare, nullptr));
}

} // namespace gpuready
