#pragma once

#include "core/model/catalog/Manifest.h"

namespace gpuready {

// The paths of NVIDIA's manifests in a folder and below it.
QStringList manifestsBelow(const QString &folder);
// Throws, naming the file.
Manifest readManifest(const QString &path);

// A catalog file with the download table of all the manifests in a folder and below it.
QByteArray catalogFromManifests(const QString &folder);

} // namespace gpuready
