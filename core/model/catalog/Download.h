#pragma once

#include "core/base/Paths.h"
#include "core/base/Version.h"

namespace gpuready {

enum class Channel { Pypi, CondaForge };
JSON_NAMES(Channel, "pypi", "conda-forge")

// One file on NVIDIA's servers, or one package that pip or micromamba fetches by its name.
struct Download
{
    static constexpr const char *server = "https://developer.download.nvidia.com/compute/";
    static constexpr const char *cudnnComponent = "cudnn";
    static constexpr const char *installerComponent = "installer";
    static constexpr const char *condaToolkitComponent = "cudatoolkit";

    QString component; // one of those, or a name in CUDA's manifest
    Version release;   // of the toolkit, or of cuDNN
    Version version;   // the component's own
    Version cuda;      // of a cuDNN: as in the file's name
    Os os = Os::Linux;
    QString url;     // below `server`, unless it is whole
    qint64 size = 0; // 0 when unknown
    QString sha256;  // empty when NVIDIA publishes none
    QString package; // empty for a file
    Channel channel = Channel::Pypi;
    JSON_FIELDS(component, release, version, cuda, os, url, size, sha256, package, channel)

    bool isPackage() const { return !package.isEmpty(); }
    // As its client takes it.
    QString requirement() const { return package + (channel == Channel::Pypi ? "==" : "=") + version.toString(); }
    bool isCudnn() const { return component == cudnnComponent; }
    bool isInstaller() const { return component == installerComponent; }
    QString wholeUrl() const { return url.contains("://") ? url : server + url; }
    QString fileName() const { return fileNameOf(url); }
    // For a free-space check: the old installers are up to 3 GiB, and the old cuDNNs under 1.
    qint64 likelySize() const
    {
        const qint64 usualGibibytes = isInstaller() ? 3 : 1;
        return size > 0 ? size : usualGibibytes << 30;
    }
    // Where a mirror has it.
    QString mirrorPath() const { return wholeUrl().section("/compute/", 1); }
};

inline QStringList requirementsOf(const QList<Download> &packages)
{
    QStringList requirements;
    for (const Download &package : packages)
        requirements << package.requirement();
    return requirements;
}

// 0 if the size of one is not known.
inline qint64 totalSizeOf(const QList<Download> &downloads)
{
    qint64 total = 0;
    for (const Download &download : downloads) {
        if (download.size == 0)
            return 0;
        total += download.size;
    }
    return total;
}

} // namespace gpuready
