#pragma once

#include "core/base/Monitor.h"
#include "core/model/catalog/Catalog.h"
#include "core/model/plan/StagedComponent.h"

namespace gpuready {

// Unpacks flat into a new folder, and names each file as NVIDIA's installers would place it.
StagedComponent unpackComponent(const QString &archive, const Download &download, const QString &folder,
                                const Monitor &monitor);
// What no archive holds: version.json, and on Linux the link from lib to lib64.
StagedComponent stageToolkitRecord(Os os, const Version &cuda, const QString &folder);
// Whether the file, and what it links to, stay inside the toolkit.
bool staysInside(const ComponentFile &file);

} // namespace gpuready
