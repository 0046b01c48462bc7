#pragma once

#include "core/base/Json.h"

namespace gpuready {

// The links of the chain, from the card up.
enum class Layer { Gpu, Driver, Cuda, Cudnn, OpenCl, Framework };
JSON_NAMES(Layer, "gpu", "driver", "cuda", "cudnn", "opencl", "framework")

} // namespace gpuready
