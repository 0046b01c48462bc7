#pragma once

#include "core/base/FileState.h"

#include <QStringList>

#include <optional>

// What fixes need of Linux. On Windows the questions have empty answers, and the actions throw.
namespace gpuready::platform {

// Of a resolved path. Nothing for a path through a link, or for a file with a second name, which could be any file.
std::optional<FileMode> modeOf(const QString &path);
// Does nothing unless the mode is `from`, and throws where modeOf gives nothing.
void changeMode(const QString &path, int from, int to);

// The ordinary user who started this program, or who asked sudo or pkexec to. Empty for root itself.
QString callingUser();
// The groups that may use a GPU's device nodes, without any that gives other powers.
QStringList gpuGroups();
// As the account database has it, which a session learns only at its start.
bool isInGroup(const QString &user, const QString &group);
void setInGroup(const QString &user, const QString &group, bool isMember);

bool isUvmInUse();
void reloadUvm();

// The files of the loader's configuration, resolved.
QStringList loaderFiles();

} // namespace gpuready::platform
