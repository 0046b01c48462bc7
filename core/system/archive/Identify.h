#pragma once

#include "core/system/archive/Unpack.h"

namespace gpuready {

// Tells which cuDNN was unpacked, without running any of it, and restores links that repacking has lost.
// Throws unless it is exactly one whole cuDNN.
StagedCudnn identify(Unpacked unpacked);

} // namespace gpuready
