#pragma once

#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// The cuDNN sets among the libraries.
QList<Cudnn> findCudnn(Os os, const QList<LibraryCopy> &libraries);

} // namespace gpuready
