#pragma once

#include "core/base/Paths.h"

namespace gpuready {

struct GpuChip
{
    QString chip;
    QString architecture;
    Capability capability;
    QMap<QString, QString> devices; // product names by PCI device id
    JSON_FIELDS(chip, architecture, capability, devices)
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

// What the product knows, from resources/catalog. A lookup that finds nothing means unknown, never unsupported.
struct Catalog
{
    QList<GpuChip> chips;
    QList<CudaRange> cuda;
    QList<CudnnRange> cudnn; // oldest first
    JSON_FIELDS(chips, cuda, cudnn)

    static const Catalog &builtIn();

    const GpuChip *chipOf(const QString &deviceId) const;
    const CudaRange *cudaRange(const Version &version) const;
    const CudnnRange *cudnnRange(const Version &version) const;
};

} // namespace gpuready
