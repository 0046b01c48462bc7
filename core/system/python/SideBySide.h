#pragma once

#include "core/base/Monitor.h"

namespace gpuready {

// Some packages that one client fetches and then installs.
struct PackageLane
{
    qint64 size = 0; // 0 when unknown
    // The clients' own progress differs with each release, so it is read off the disk.
    std::function<qint64()> bytesArrived;
    std::function<void(const Monitor &)> download;
    std::function<void(const Monitor &)> install = [](const Monitor &) {};
};

// Runs each on a thread of its own, and reports their sum. The first failure stops the rest, and is thrown.
void runSideBySide(const QList<PackageLane> &lanes, const Monitor &monitor);

} // namespace gpuready
