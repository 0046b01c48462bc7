#pragma once

#include "core/base/Monitor.h"
#include "core/rules/plan/InstallPlan.h"

namespace gpuready {

// Looks at every place that this install could write to.
InstallOnDisk surveyInstall(const Snapshot &snapshot, const InstallChoice &choice, const Monitor &monitor);

ShellsOnDisk surveyShells(Scope scope);
// A start-up file, with links followed. It need not exist.
Profile surveyProfile(const QString &unresolved);
QString settingsScriptOf(Scope scope);
// What one of our sh files holds. Nothing if it is absent, edited, or from a change that only another user knows of.
std::optional<Settings> settingsInScript(const QString &path);
// Outside the user's home, our folder is theirs alone. Empty unless that folder is one of these.
QString privateFolderAmong(const QStringList &missing);

// Whether someone other than an administrator could put a library in the folder, or repoint it if it is a link.
bool isOpenToOthers(const QString &folder);

} // namespace gpuready
