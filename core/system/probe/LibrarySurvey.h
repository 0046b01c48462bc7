#pragma once

// What is on the disk where libraries are bound, linked to or listed for the loader.

#include "core/model/plan/OnDisk.h"
#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// Nothing if there is no such Python, or no folder of its packages can be written.
std::optional<BindingOnDisk> surveyBinding(Os os, const QString &interpreter);

LinksOnDisk surveyLinks(const Snapshot &snapshot, Scope scope, const QStringList &folders);
LoaderOnDisk surveyLoader(const QStringList &folders);

// The resolved folders of a new terminal's LD_LIBRARY_PATH that are not there by our doing.
QStringList usersOwnLibraryPath(const Snapshot &snapshot);
// The folders of NVIDIA's libraries that our own settings put there.
QStringList accountWideFolders();

} // namespace gpuready
