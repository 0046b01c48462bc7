#pragma once

#include "core/model/catalog/Catalog.h"

namespace gpuready {

// The x86-64 files that one of NVIDIA's redistrib_<label>.json lists, of the components that a goal can need.
// Throws, naming the file.
QList<Download> readManifest(const QString &path);
// A catalog file with the download table of all the manifests in a folder and below it.
QByteArray catalogFromManifests(const QString &folder);

} // namespace gpuready
