#pragma once

#include "core/base/Json.h"

namespace gpuready {

// Each has a row in TestKinds.cpp. The frameworks' tests follow these, in the order of their descriptions.
enum class TestId {
    CudaVectorAdd,
    CublasGemm,
    CudnnConv,
    NvrtcKernel,
    Bandwidth,
    NvccKernel,
    CudnnTraining,
    Cufft,
    Curand,
    Cusolver,
    Cusparse,
    MemoryPattern,
    OpenClMatvec,
};
const QStringList &enumNames(TestId);

enum class TestStatus { Pass, Fail, Skip };
JSON_NAMES(TestStatus, "pass", "fail", "skip")

// The places of a bandwidth test's values and limits.
enum class CopyDirection { ToCard, FromCard, OnCard };
JSON_NAMES(CopyDirection, "to-card", "from-card", "on-card")

struct TestResult
{
    static constexpr int trainingSteps = 40;

    TestId id = TestId::CudaVectorAdd;
    TestStatus status = TestStatus::Skip;
    QString device;
    bool onGpu = false;
    QStringList libraries;  // the files that were really loaded
    Version libraryVersion; // cuDNN's, or a framework's
    Version libraryCuda;    // the CUDA that cuDNN says it was built for
    // The first few that the device returned. For training, the loss at each step; for bandwidth, GB/s; for the memory
    // pattern, the bytes tested.
    QList<double> values;
    std::optional<Message> reason;
    QString log;
    QList<double> limits; // what the hardware allows for each value; 0 where that is not known
    int gpu = 0;          // in CUDA's order
    QString python;
    bool decodesSound = false; // CTranslate2's test went through faster-whisper as well
    bool isRunning = false;    // then its status means nothing yet
    JSON_FIELDS(id, status, device, onGpu, libraries, libraryVersion, libraryCuda, values, reason, log, limits, gpu,
                python, decodesSound)

    bool hasFailed() const { return status == TestStatus::Fail; }
};

} // namespace gpuready
