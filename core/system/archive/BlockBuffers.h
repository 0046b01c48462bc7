#pragma once

#include <cstddef>
#include <map>
#include <mutex>

namespace gpuready {

// Memory for xz's decoder, which asks for a buffer of many megabytes for each block. The system clears fresh memory
// first, so the last such buffer is kept for the next block. Any thread may call it.
class BlockBuffers
{
public:
    BlockBuffers() = default;
    BlockBuffers(const BlockBuffers &) = delete;
    BlockBuffers &operator=(const BlockBuffers &) = delete;
    ~BlockBuffers();

    // Null if there is no memory left.
    void *take(std::size_t bytes);
    void giveBack(void *buffer);

private:
    void dropSpare();

    std::mutex m_mutex;
    std::map<void *, std::size_t> m_capacities; // of the large ones
    void *m_spare = nullptr;
};

} // namespace gpuready
