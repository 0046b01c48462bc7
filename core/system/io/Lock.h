#pragma once

#include <QLockFile>

namespace gpuready {

// Keeps other copies of the program out for as long as it lives, and is not left behind by one that dies.
class Lock : public QLockFile
{
public:
    explicit Lock(const QString &path) : QLockFile(path)
    {
        // Without an age, a file that a crash has left empty would never count as stale. The system stops an old one
        // from being removed while its holder lives.
        setStaleLockTime(staleAfter);
    }

    bool waitForIt() { return tryLock(2 * staleAfter); }

private:
    static constexpr std::chrono::milliseconds staleAfter{500};
};

} // namespace gpuready
