#pragma once

#include "core/rules/diagnose/Assessment.h"
#include "core/system/probe/Probe.h"
#include "core/system/selftest/SelfTest.h"

namespace gpuready {

struct CheckupOptions
{
    std::optional<Goal> goal; // nothing means CUDA on an NVIDIA PC, else OpenCL
    ProbeOptions probe;
    std::optional<SelfTestOptions> selfTest;
    // See Snapshot.
    QString installedCudnn;
    QString installedToolkit;
    QList<Goal> furtherGoals; // of the same environment. The first of the least ready gives the answer
};

using Examiner = std::function<Assessment(const Catalog &, const CheckupOptions &, const Monitor &)>;

// Probes, tests if asked to, and judges.
Assessment runCheckup(const PendingCatalog &catalog, const CheckupOptions &options, const Monitor &monitor = {});

} // namespace gpuready
