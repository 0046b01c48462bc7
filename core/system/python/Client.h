#pragma once

#include "core/system/io/Process.h"

// What running pip and micromamba shares.
namespace gpuready {

// With the user's own settings and the system's proxy, and no limit but the client's own.
Command clientCommand(const QString &program, const QStringList &arguments);
// Gives its output, or throws the cause of its failure. `folder` is where it writes.
QByteArray runClient(const QString &name, const Command &command, const QString &folder, const Monitor &monitor);
// Below the cache: what pip and micromamba have downloaded.
QString wheelCacheFolder();
QString condaCacheFolder();
void makeCondaCache();

} // namespace gpuready
