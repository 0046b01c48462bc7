#pragma once

#include "core/snapshot/Snapshot.h"

namespace gpuready {

enum class Workload { Cuda, OpenCl };
JSON_NAMES(Workload, "cuda", "opencl")

// What the user wants to run.
struct Goal
{
    Workload workload = Workload::Cuda;
    Version version; // unknown means any
    // False when we chose it for them. What is merely absent is then no fault.
    bool isStated = true;

    // "cuda", "cuda==11.8" or "opencl". Throws Msg::UnknownGoal.
    static Goal parse(const QString &text);
    // CUDA on an NVIDIA PC, else OpenCL.
    static Goal assumedFor(const Snapshot &snapshot);
    QString toString() const;
};

} // namespace gpuready
