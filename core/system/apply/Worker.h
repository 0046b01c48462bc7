#pragma once

#include <QString>

namespace gpuready {

// The whole life of the elevated worker. Returns its exit code.
int runWorker(const QString &socketName, const QString &requestHash);

} // namespace gpuready
