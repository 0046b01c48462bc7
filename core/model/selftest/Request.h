#pragma once

#include "core/model/snapshot/Snapshot.h"

// What a vendor child can be asked. core/system/vendor holds all code that loads a driver or a library of theirs; but
// for Client.cpp it runs only in that child.
namespace gpuready {

struct AskDriver
{
    static constexpr const char *kind = "driver";
    using Reply = Driver;
    bool startsDriver = true;
    JSON_FIELDS(startsDriver)
};

// NVML lists GPUs even when CUDA is told to hide them.
struct AskNvml
{
    static constexpr const char *kind = "nvml";
    using Reply = Driver;
    QStringList libraries;
    JSON_FIELDS(libraries)
};

struct AskOpenCl
{
    static constexpr const char *kind = "opencl";
    using Reply = OpenCl;
    QString loader;
    JSON_FIELDS(loader)
};

// One vendor's OpenCL library, asked without the loader.
struct AskOpenClDriver
{
    struct Reply
    {
        QString error; // why the loader would pass over it
        QList<OpenClPlatform> platforms;
        JSON_FIELDS(error, platforms)
    };

    static constexpr const char *kind = "opencl-driver";
    QString library;
    JSON_FIELDS(library)
};

// Which CUDA a cuDNN was built for.
struct AskCudnn
{
    static constexpr const char *kind = "cudnn";
    using Reply = Version;
    QString library;
    JSON_FIELDS(library)
};

struct RunTest
{
    TestId id = TestId::CudaVectorAdd;
    QString library;             // the one under test, by the name that programs use
    QString program;             // nvcc or Python
    QStringList compilerFolders; // for nvcc to try in turn; an empty one means its default
    bool buildsOnly = false;
    int platform = 0;
    int device = 0;
    bool bypassesLoader = false; // then `library` is an OpenCL driver
    QString deviceName;          // for a result that the child cannot give
    bool decodesSound = false;   // through faster-whisper
    JSON_FIELDS(id, library, program, compilerFolders, buildsOnly, platform, device, bypassesLoader, decodesSound)

    bool operator==(const RunTest &) const = default;
};

// Tests that share a GPU's context, which is slow to make. Their results come as updates. The child stops at the first
// failure, after which nothing in it can be trusted.
struct RunTests
{
    static constexpr const char *kind = "tests";
    using Reply = bool;
    QList<RunTest> tests;
    JSON_FIELDS(tests)
};

struct TestUpdate
{
    TestResult result;
    bool isFinal = false;
    JSON_FIELDS(result, isFinal)
};

using VendorRequest = std::variant<AskDriver, AskNvml, AskOpenCl, AskOpenClDriver, AskCudnn, RunTests>;

// The child prints this first, to show that it started.
inline constexpr const char *startMark = "@gpuready-started\n";
// Vendor code prints what it likes, so the reply is the line that starts with this.
inline constexpr const char *replyMark = "@gpuready-reply ";
inline constexpr const char *updateMark = "@gpuready-update ";

} // namespace gpuready
