#include "core/system/io/FileIo.h"

#include "core/base/Paths.h"
#include "core/base/Text.h"
#include "core/system/platform/Files.h"

#include <QDir>
#include <QSaveFile>

namespace gpuready {

QByteArray peekFile(const QString &path, qint64 maxBytes)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    // read() allocates all that it is asked for. Files in /proc claim to be empty.
    return file.read(file.size() > 0 ? std::min(maxBytes, file.size()) : maxBytes);
}

void throwFileError(const QFileDevice &file, const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (file.error() == QFileDevice::ResourceError)
        throw Error(Msg::DiskFull, {shown});
    throw Error(Msg::FileError, {shown, file.errorString()});
}

void writeAll(QFileDevice &file, QByteArrayView bytes, const QString &path)
{
    // A disk that fills up takes part of a write first, and reports the cause on the next.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            throwFileError(file, path);
        bytes = bytes.sliced(written);
    }
}

void readInChunks(QFileDevice &file, const QString &path, const std::function<void(QByteArrayView)> &consume)
{
    QByteArray buffer(1 << 20, Qt::Uninitialized);
    while (const qint64 count = file.read(buffer.data(), buffer.size())) {
        if (count < 0)
            throwFileError(file, path);
        consume(QByteArrayView(buffer).first(count));
    }
}

void requireSpellable(const QString &path)
{
    if (path.contains(QChar::ReplacementCharacter))
        throw Error(Msg::UnspellablePath, {QDir::toNativeSeparators(path)});
}

void makeFolders(const QString &path)
{
    requireSpellable(path);
    const QStringList missing = missingFolders(path);
    if (!QDir().mkpath(path))
        throw Error(Msg::NoPermission, {QDir::toNativeSeparators(path)});
    for (const QString &folder : missing)
        platform::giveToHomesOwner(folder);
}

QString readTextFile(const QString &path, int mostMebibytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throwFileError(file, path);
    const qint64 mostBytes = qint64(mostMebibytes) << 20;
    const QByteArray bytes = file.read(std::min(file.isSequential() ? mostBytes : file.size(), mostBytes) + 1);
    if (bytes.size() > mostBytes)
        throw Error(Msg::FileTooLarge, {QDir::toNativeSeparators(path), QString::number(mostMebibytes)});
    return decodeText(bytes);
}

void saveFile(const QString &path, const QByteArray &bytes)
{
    // /dev/stdout may lead to a plain file, which the shell has open.
    if (const QFileInfo there(path); there.exists() && (!there.isFile() || path.startsWith("/dev/std"))) {
        QFile stream(path);
        if (!stream.open(QIODevice::WriteOnly | QIODevice::Append | QIODevice::Unbuffered))
            throwFileError(stream, path);
        return writeAll(stream, bytes, path);
    }
    QSaveFile file(path);
    // commit() overlooks a failure to write what is still in its buffer.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throwFileError(file, path);
    writeAll(file, bytes, path);
    if (!file.commit())
        throwFileError(file, path);
    platform::giveToHomesOwner(path);
}

void savePrivateFile(const QString &path, const QByteArray &bytes)
{
    makeFolders(folderOf(path));
    saveFile(path, bytes);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

QStringList fileNamesIn(const QString &folder, const QStringList &patterns)
{
    return folder.isEmpty() ? QStringList() : QDir(folder).entryList(patterns, QDir::Files | QDir::System, QDir::Name);
}

QStringList foldersIn(const QString &folder, const QString &pattern)
{
    const QDir dir(folder);
    QStringList paths;
    for (const QString &name : dir.entryList({pattern}, QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name))
        paths << dir.filePath(name);
    return paths;
}

QStringList missingFolders(const QString &folder)
{
    QStringList missing;
    for (QString path = folder; !path.isEmpty() && !QFileInfo::exists(path) && !missing.contains(path);
         path = folderOf(path))
        missing.prepend(path);
    return missing;
}

QString nearestExistingFolder(const QString &folder)
{
    const QStringList missing = missingFolders(folder);
    return missing.isEmpty() ? folder : folderOf(missing.first());
}

} // namespace gpuready
