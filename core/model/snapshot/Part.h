#pragma once

#include "core/base/Json.h"

namespace gpuready {

// What a toolkit is made of, as far as a goal can need it.
enum class Part { Runtime, Compiler, Blas, Fft, Rand, Solver, Sparse, Nvrtc, Cupti, JitLink, BuildRules };
JSON_NAMES(Part, "runtime", "compiler", "blas", "fft", "rand", "solver", "sparse", "nvrtc", "cupti", "jit-link",
           "build-rules")

} // namespace gpuready
