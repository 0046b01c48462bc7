#pragma once

#include <QFileDevice>

#include <functional>

namespace gpuready {

// The start of a file, or nothing if it cannot be read. For probing, where absence is an answer.
QByteArray peekFile(const QString &path, qint64 maxBytes = 1 << 20);

// These throw an Error that names the file and the cause.
[[noreturn]] void throwFileError(const QFileDevice &file, const QString &path);
void writeAll(QFileDevice &file, QByteArrayView bytes, const QString &path);
void readInChunks(QFileDevice &file, const QString &path, const std::function<void(QByteArrayView)> &consume);
void makeFolders(const QString &path);
// For a path that the system gave in bytes that are not UTF-8, and that would now name another folder.
void requireSpellable(const QString &path);
// A user's text file, in UTF-8 or in the encoding that its byte order mark names.
QString readTextFile(const QString &path, int mostMebibytes);
// Replaces the file whole, or leaves it as it was. A pipe or a device is written into.
void saveFile(const QString &path, const QByteArray &bytes);
// The same for its owner's eyes only, with the folders above it.
void savePrivateFile(const QString &path, const QByteArray &bytes);

// The names of the files and links in a folder, and the paths of the folders in it, sorted.
QStringList fileNamesIn(const QString &folder, const QStringList &patterns);
QStringList foldersIn(const QString &folder, const QString &pattern = "*");
// The folders, outermost first, that must be made for this one to exist.
QStringList missingFolders(const QString &folder);
QString nearestExistingFolder(const QString &folder);

} // namespace gpuready
