#pragma once

#include "core/base/Json.h"

namespace gpuready {

enum class Severity { Error, Warning, Info };
JSON_NAMES(Severity, "error", "warning", "info")

// The links of the chain, from the card up.
enum class Layer { Gpu, Driver, Cuda, Cudnn, OpenCl, Framework };
JSON_NAMES(Layer, "gpu", "driver", "cuda", "cudnn", "opencl", "framework")

struct Finding
{
    Message message;
    Severity severity = Severity::Error;
    QStringList evidence;       // paths and values, as the user's system spells them
    std::optional<Layer> layer; // where the stack picture shows it
};

} // namespace gpuready
