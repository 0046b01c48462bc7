#pragma once

#include "core/model/catalog/ArchiveNames.h"
#include "core/model/catalog/LibraryNames.h"

namespace gpuready {

// A file or a link of a cuDNN set. Where it lay in the archive does not matter: its name decides where it goes.
struct StagedFile
{
    QString name;
    CudnnRole role = CudnnRole::Header;
    QString source; // empty for a link
    qint64 size = 0;
    QString sha256;
    QString linkTarget;

    bool isLink() const { return source.isEmpty(); }
};

// One whole cuDNN, unpacked and checked.
struct StagedCudnn
{
    CudnnIdentity identity;
    QList<StagedFile> files;
    QString mainLibrary; // its path in staging
    QString licenseText; // empty if the archive has none
    bool needsZlibwapi = false;
};

} // namespace gpuready
