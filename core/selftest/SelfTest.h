#pragma once

#include "core/vendor/Client.h"

namespace gpuready {

struct SelfTestOptions
{
    // nvcc takes seconds, and only people who compile need it.
    bool includesNvcc = true;
    std::chrono::seconds timeLimit = defaultTimeLimit;
    std::function<void(const TestResult &)> onResult = [](const TestResult &) {};
};

// Runs live kernels with the active toolkit, in the environment that the snapshot judges.
QList<TestResult> runSelfTest(const Snapshot &snapshot, const SelfTestOptions &options, const Monitor &monitor = {});

} // namespace gpuready
