#pragma once

// What is on the disk where libraries are bound, linked to or listed for the loader.

#include "core/plan/Site.h"
#include "core/snapshot/Snapshot.h"

namespace gpuready {

// Nothing if there is no such Python, or no folder of its packages can be written.
std::optional<BindingSite> surveyBindingSite(Os os, const QString &interpreter);

LinkSite surveyLinks(const Snapshot &snapshot, Scope scope, const QStringList &folders);
LoaderSite surveyLoader(const QStringList &folders);

// The resolved folders of a new terminal's LD_LIBRARY_PATH that are not there by our doing.
QStringList usersOwnLibraryPath(const Snapshot &snapshot);
// The folders of NVIDIA's libraries that our own settings put there.
QStringList accountWideFolders();

} // namespace gpuready
