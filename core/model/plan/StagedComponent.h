#pragma once

#include "core/base/Json.h"

namespace gpuready {

struct ComponentFile
{
    QString name;   // below the toolkit's root
    QString staged; // its name in staging; empty for a link
    qint64 size = 0;
    QString sha256;
    bool executable = false;
    QString linkTarget;
    JSON_FIELDS(name, staged, size, sha256, executable, linkTarget)
};

// One of NVIDIA's redistributable archives, unpacked and on the disk.
struct StagedComponent
{
    QString name;
    Version version;
    QString folder;
    QList<ComponentFile> files;
};

} // namespace gpuready
