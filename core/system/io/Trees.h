#pragma once

#include <QFileInfo>

#include <functional>

// Whole folders. Paths are resolved.
namespace gpuready {

// Without following a link or a junction, as none of these does.
bool isRealFolder(const QFileInfo &entry);
QFileInfoList entriesIn(const QString &folder);
qint64 sizeOfTree(const QString &path);

using EntryFilter = std::function<bool(const QFileInfo &)>;
// Removes the files that `goes` picks, from the folders that `enters` picks, and the folders in it that are then empty.
void removeFromTree(const QString &path, const EntryFilter &goes, const EntryFilter &enters = {});
void removeTree(const QString &path);
// Moves into `to` what it lacks, on one volume.
void mergeTree(const QString &from, const QString &to);

} // namespace gpuready
