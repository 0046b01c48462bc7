#include "core/system/io/FileIo.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Inventory.h"

#include <QDir>

namespace gpuready::platform {

// conda keeps this list in the same place on both systems.
QStringList condaEnvironments()
{
    QStringList folders = QString::fromUtf8(peekFile(QDir::homePath() + "/.conda/environments.txt")).split('\n');
    for (QString &folder : folders)
        folder = storedPath(hostOs(), folder.trimmed());
    return folders;
}

} // namespace gpuready::platform
