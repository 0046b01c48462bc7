#pragma once

#include "core/base/Json.h"

namespace gpuready {

enum class TestId { CudaVectorAdd, CublasGemm, CudnnConv, NvccKernel, OpenClMatvec };
JSON_NAMES(TestId, "cuda-vector-add", "cublas-gemm", "cudnn-conv", "nvcc-kernel", "opencl-matvec")

enum class TestStatus { Pass, Fail, Skip };
JSON_NAMES(TestStatus, "pass", "fail", "skip")

struct TestResult
{
    TestId id = TestId::CudaVectorAdd;
    TestStatus status = TestStatus::Skip;
    QString device;
    bool onGpu = false;
    QStringList libraries; // the files that were really loaded
    Version libraryVersion;
    Version libraryCuda;  // the CUDA that cuDNN says it was built for
    QList<double> values; // the first few that the device returned
    std::optional<Message> reason;
    QString log;
    JSON_FIELDS(id, status, device, onGpu, libraries, libraryVersion, libraryCuda, values, reason, log)
};

} // namespace gpuready
