#pragma once

#include "core/diagnose/Assessment.h"
#include "core/probe/Probe.h"
#include "core/selftest/SelfTest.h"

// core/flow strings the stages together, so that the wizard and the command line do the same thing.
namespace gpuready {

struct CheckupOptions
{
    std::optional<Goal> goal; // nothing means CUDA on an NVIDIA PC, else OpenCL
    ProbeOptions probe;
    std::optional<SelfTestOptions> selfTest;
    // See Snapshot.
    QString installedCudnn;
    QString installedToolkit;
};

using Examiner = std::function<Assessment(const CheckupOptions &, const Monitor &)>;

// Probes, tests if asked to, and judges.
Assessment runCheckup(const CheckupOptions &options, const Monitor &monitor = {});

} // namespace gpuready
