#pragma once

#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// The package manager that has installed this name, whose folder is resolved. It may take a second to ask.
std::optional<PackageManager> packageOwnerOf(const QString &path);
// The file in conda-meta that lists it, or nothing. One that was copied into an environment by hand is in no list.
QString condaRecordOf(const QString &path);
// Whether it is root's or the calling user's. What another person has closed is not ours to open.
bool isRootsOrCallers(const QString &path);

} // namespace gpuready
