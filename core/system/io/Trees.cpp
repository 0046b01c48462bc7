#include "core/system/io/Trees.h"

#include "core/base/Error.h"
#include "core/system/platform/Files.h"

#include <QDir>

namespace gpuready {

bool isRealFolder(const QFileInfo &entry)
{
    return entry.isDir() && !entry.isSymbolicLink() && !entry.isJunction() && !entry.isShortcut();
}

QFileInfoList entriesIn(const QString &folder)
{
    return QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                      QDir::NoSort);
}

qint64 sizeOfTree(const QString &path)
{
    qint64 bytes = 0;
    for (const QFileInfo &entry : entriesIn(path)) {
        if (isRealFolder(entry))
            bytes += sizeOfTree(entry.filePath());
        else if (entry.isFile() && !entry.isSymbolicLink())
            bytes += entry.size();
    }
    return bytes;
}

void removeFromTree(const QString &path, const EntryFilter &goes, const EntryFilter &enters)
{
    if (!isRealFolder(QFileInfo(path)))
        return;
    for (const QFileInfo &entry : entriesIn(path)) {
        if (!isRealFolder(entry) && goes(entry))
            platform::removeFile(entry.filePath());
        if (isRealFolder(entry) && (!enters || enters(entry))) {
            removeFromTree(entry.filePath(), goes, enters);
            platform::removeEmptyFolder(entry.filePath());
        }
    }
}

void removeTree(const QString &path)
{
    removeFromTree(path, [](const QFileInfo &) { return true; });
    platform::removeEmptyFolder(path);
}

void mergeTree(const QString &from, const QString &to)
{
    for (const QFileInfo &entry : entriesIn(from)) {
        // A venv's lib64 is a link to its lib.
        const QString place = platform::resolvedPath(to + '/' + entry.fileName());
        if (QFileInfo(place).isDir() && isRealFolder(entry))
            mergeTree(entry.filePath(), place);
        else if (!QFileInfo::exists(place) && !platform::renameOnVolume(entry.filePath(), place))
            throw Error(Msg::NoPermission, {QDir::toNativeSeparators(place)});
    }
}

} // namespace gpuready
