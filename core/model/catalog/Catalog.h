#pragma once

#include "core/model/catalog/Download.h"
#include "core/model/catalog/FrameworkBuild.h"

namespace gpuready {

inline constexpr const char *cudnnDownloadPage = "https://developer.nvidia.com/cudnn-archive";
inline constexpr const char *cudnnLoginPage = "https://developer.nvidia.com/rdp/cudnn-archive";
inline constexpr const char *cudaDownloadPage = "https://developer.nvidia.com/cuda-toolkit-archive";
inline constexpr const char *cudnnLicensePage = "https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html";
inline constexpr const char *cudaLicensePage = "https://docs.nvidia.com/cuda/eula/index.html";

struct GpuChip
{
    QString chip;
    QString architecture;
    Capability capability;
    QMap<QString, QString> devices; // product names by PCI device id
    JSON_FIELDS(chip, architecture, capability, devices)
};

// What gives a GPU OpenCL.
enum class OpenClRuntime { None, NvidiaDriver, WindowsDriver, Rocm, Mesa, Intel, IntelLegacy };
JSON_NAMES(OpenClRuntime, "none", "nvidia-driver", "windows-driver", "rocm", "mesa", "intel", "intel-legacy")

// AMD's or Intel's GPUs of one generation.
struct GpuFamily
{
    QString name;
    OpenClRuntime runtime = OpenClRuntime::None; // on Linux
    QMap<QString, QString> devices;              // product names by whole PCI id
    JSON_FIELDS(name, runtime, devices)
};

// The tools with which a TensorFlow was built on Linux.
struct SourceBuild
{
    Version release;
    Version bazel;
    bool usesClang = false;
    Version compiler;
    JSON_FIELDS(release, bazel, usesClang, compiler)
};

// Toolkits from `from` to `to`, which share their limits.
struct CudaRange
{
    Version from;
    Version to;
    Capability lowest;
    Capability highest;
    QMap<QString, Version> minimumDriver; // by system
    JSON_FIELDS(from, to, lowest, highest, minimumDriver)
};

// One download of a cuDNN release.
struct CudnnBuild
{
    Version cuda; // as in the file's name
    Version from; // the toolkits that it serves
    Version to;
    Capability lowest;
    Capability highest; // unknown where NVIDIA states none
    JSON_FIELDS(cuda, from, to, lowest, highest)

    // A later card of the highest major still runs that major's code.
    bool runsOn(Capability gpu) const
    {
        return !gpu.isKnown() || (gpu >= lowest && (!highest.isKnown() || gpu.major <= highest.major));
    }
    bool serves(const Version &toolkit) const
    {
        return toolkit.partCount() == 1 ? toolkit.major() == to.major() : toolkit.isWithin(from, to);
    }
};

// Releases from `from` to `to`, which share their builds.
struct CudnnRange
{
    Version from;
    Version to;
    Version newest; // as in the file's name
    QList<CudnnBuild> builds;
    JSON_FIELDS(from, to, newest, builds)
};

// The update of a CUDA minor that gets installed.
struct CudaRelease
{
    Version version;
    QMap<QString, Version> driver; // by system: the one that it came with, and that understands its PTX
    QList<Capability> newTargets;
    Version newestGcc;
    int mscFrom = 0; // the _MSC_VER values that its nvcc accepts
    int mscTo = 0;
    bool isDoubtful = false; // so it is chosen only by its number
    JSON_FIELDS(version, driver, newTargets, newestGcc, mscFrom, mscTo, isDoubtful)
};

// No driver after this branch serves GPUs up to that capability.
struct LastDriver
{
    Capability upTo;
    int branch = 0;
    QStringList only; // PCI ids, where it is not all of them
    JSON_FIELDS(upTo, branch, only)
};

// A Python that conda-forge has, with the size of all its packages.
struct PythonRelease
{
    Version version;
    Os os = Os::Linux;
    qint64 size = 0;
    JSON_FIELDS(version, os, size)
};

// The first release of a package that has wheels for a Python. Its earlier ones would have to be compiled.
struct FirstWheel
{
    QString package;
    Version python;
    Version version;
    JSON_FIELDS(package, python, version)
};

// What pip downloads for the build that starts at `from`, with all that it depends on.
struct FrameworkSize
{
    Workload workload = allFrameworks().first();
    Version from;
    QString variant;
    Os os = Os::Linux;
    qint64 size = 0;
    JSON_FIELDS(workload, from, variant, os, size)
};

// What the product knows, from resources/catalog. A lookup that finds nothing means unknown, never unsupported.
// Versions are listed oldest first.
struct Catalog
{
    static constexpr int currentFormat = 1;

    QString date;
    QList<GpuChip> chips;
    QList<CudaRange> cuda;
    QList<CudnnRange> cudnn;
    QList<CudaRelease> releases;
    QList<LastDriver> lastDrivers;
    QList<FrameworkBuild> frameworks;
    QList<Download> redistributables; // from NVIDIA's manifests
    QList<Download> unlisted;         // older files, which no manifest lists
    QList<GpuFamily> gpuFamilies;
    QList<SourceBuild> sourceBuilds;
    QList<PythonRelease> pythons;
    QList<Download> libraryPackages; // NVIDIA's libraries, for one environment
    QList<FrameworkSize> frameworkSizes;
    QList<FirstWheel> firstWheels;
    JSON_FIELDS(date, chips, cuda, cudnn, releases, lastDrivers, frameworks, redistributables, unlisted, gpuFamilies,
                sourceBuilds, pythons, libraryPackages, frameworkSizes, firstWheels)

    static const Catalog &builtIn();
    // With the tables of these files in place of its own.
    static Catalog builtInWith(const QList<QJsonObject> &files);

    const GpuChip *chipOf(const QString &deviceId) const;
    const GpuFamily *familyOf(const QString &pciId) const;
    const CudaRange *cudaRange(const Version &version) const;
    const CudnnRange *cudnnRange(const Version &version) const;
    const CudaRelease *cudaRelease(const Version &version) const;
    // The first toolkit that could build for it.
    const CudaRelease *firstReleaseFor(Capability gpu) const;
    // Nothing while the GPU still gets new drivers.
    std::optional<int> lastDriverBranch(Capability gpu, const QString &pciId = {}) const;
    QList<Download> downloads(Os os) const;
    // 0 if it is not known.
    qint64 sizeOf(const FrameworkBuild &build, Os os) const;
    // The SHA-256 of each of NVIDIA's installers that has a known one.
    QStringList installerHashes() const;
    // The releases to offer by number, newest first.
    QList<Version> releasesOf(Workload workload) const;
};

} // namespace gpuready
