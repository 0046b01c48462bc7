#pragma once

#include "core/model/plan/PythonSteps.h"

// Telling what gpuready has put into a venv from what its user has.
namespace gpuready {

// In a venv. The first is there while pip is at work, when files that no record lists yet may be its own.
inline constexpr const char *unfinishedVenvMark = "/.gpuready-unfinished";
inline constexpr const char *venvStaging = "/.gpuready-staging";
// These list the metadata folders of what was installed with it, and on request later. The user's packages are in
// neither.
inline constexpr const char *firstPackagesList = "/.gpuready-packages";
inline constexpr const char *addedPackagesList = "/.gpuready-added";

// The paths of its packages' .dist-info folders.
QStringList metadataFoldersOf(const QString &venv);
void savePackageList(const QString &list, const QStringList &metadataFolders);

// Both leave what the user has added or edited, and can be interrupted and run again.
void removeVenv(const MakePythonEnvironment &step);
void removeAddedPackages(Os os, const QString &venv);

} // namespace gpuready
