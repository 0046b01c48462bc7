#include "core/system/platform/Files.h"

#include "core/base/Paths.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/windows/PinnedPath.h"

#include <QDir>

#include <fcntl.h>
#include <io.h>

namespace gpuready::platform {

namespace {

constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// Virus scanners and the indexer hold new files for a moment. Returns the last error, or ERROR_SUCCESS.
template<class Call>
DWORD retryWhileHeld(Call call)
{
    for (DWORD pause = 25;; pause *= 2) {
        if (call())
            return ERROR_SUCCESS;
        const DWORD error = GetLastError();
        const bool mayPass
            = error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION || error == ERROR_ACCESS_DENIED;
        if (!mayPass || pause > 1600)
            return error;
        Sleep(pause);
    }
}

void clearReadOnly(const PinnedPath &path)
{
    const DWORD attributes = GetFileAttributesW(path.name());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0)
        SetFileAttributesW(path.name(), attributes & ~DWORD(FILE_ATTRIBUTE_READONLY));
}

} // namespace

QString resolvedPath(const QString &path)
{
    QString absolute = storedPath(Os::Windows, QFileInfo(path).absoluteFilePath());
    const QString existing = nearestExistingFolder(absolute);
    const Handle handle = owned(CreateFileW(wide(extendedPath(existing)), 0, shareAll, nullptr, OPEN_EXISTING,
                                            FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    const QString resolved = handle ? finalPathOf(handle.get()) : QString();
    return resolved.isEmpty() ? absolute : storedPath(Os::Windows, resolved + '/' + absolute.mid(existing.size()));
}

FileState inspect(const QString &path)
{
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (!GetFileAttributesExW(wide(extendedPath(path)), GetFileExInfoStandard, &data))
        return {};
    // A link counts as a file: it is set aside and put back by renaming, and never followed.
    if ((data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return {.type = FileType::Other};
    constexpr qint64 ticksPerSecond = 10'000'000;
    constexpr qint64 secondsFrom1601To1970 = 11'644'473'600;
    const auto joined = [](DWORD high, DWORD low) { return qint64(high) << 32 | low; };
    const qint64 ticks = joined(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime);
    return {.type = FileType::File,
            .size = joined(data.nFileSizeHigh, data.nFileSizeLow),
            .modified = ticks / ticksPerSecond - secondsFrom1601To1970};
}

std::unique_ptr<QFile> openFile(const QString &path, OpenMode mode)
{
    const PinnedPath pinned(path);
    const bool reads = mode == OpenMode::Read;
    HANDLE handle = INVALID_HANDLE_VALUE;
    const DWORD error = retryWhileHeld([&] {
        handle = CreateFileW(pinned.name(), reads ? GENERIC_READ : GENERIC_READ | GENERIC_WRITE,
                             FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                             mode == OpenMode::CreatePrivate ? CREATE_NEW : OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT,
                             nullptr);
        return handle != INVALID_HANDLE_VALUE;
    });
    if (error != ERROR_SUCCESS)
        throwWindowsError(error, path);
    auto file = std::make_unique<QFile>();
    const int descriptor = _open_osfhandle(reinterpret_cast<intptr_t>(handle), reads ? _O_RDONLY : _O_RDWR);
    if (!file->open(descriptor, (reads ? QIODevice::ReadOnly : QIODevice::ReadWrite) | QIODevice::Unbuffered,
                    QFile::AutoCloseHandle))
        throwFileError(*file, path);
    return file;
}

// Windows begins by itself within a second.
void startFlushing(QFileDevice & /*file*/) {}

// Windows allows it only for a file that was opened for nothing else.
qsizetype writePastCache(QFileDevice & /*file*/, QByteArrayView /*bytes*/)
{
    return 0;
}

void flushToDisk(QFileDevice &file, const QString &path)
{
    if (_commit(file.handle()) != 0)
        throwWindowsError(GetLastError(), path);
}

// NTFS logs changes to folders itself, and renames are written through.
void flushFolder(const QString & /*folder*/) {}

bool renameOnVolume(const QString &from, const QString &to)
{
    const PinnedPath source(from);
    const PinnedPath target(to);
    clearReadOnly(target);
    const DWORD error = retryWhileHeld([&] {
        return MoveFileExW(source.name(), target.name(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
    });
    if (error != ERROR_SUCCESS && error != ERROR_NOT_SAME_DEVICE)
        throwWindowsError(error, to);
    return error == ERROR_SUCCESS;
}

void removeFile(const QString &path)
{
    if (!inspect(path).exists())
        return;
    const PinnedPath pinned(path);
    clearReadOnly(pinned);
    if (const DWORD error = retryWhileHeld([&] { return DeleteFileW(pinned.name()) != 0; }))
        throwWindowsError(error, path);
}

// No cuDNN for Windows has links, so no plan asks for one.
void makeLink(const QString &path, const QString & /*target*/)
{
    throwWindowsError(ERROR_NOT_SUPPORTED, path);
}

void makeFolder(const QString &path)
{
    const PinnedPath pinned(path);
    if (!CreateDirectoryW(pinned.name(), nullptr) && GetLastError() != ERROR_ALREADY_EXISTS)
        throwWindowsError(GetLastError(), path);
}

void removeEmptyFolder(const QString &path)
{
    if (inspect(path).type != FileType::Other)
        return;
    const PinnedPath pinned(path);
    const DWORD error = retryWhileHeld([&] { return RemoveDirectoryW(pinned.name()) != 0; });
    // A folder that is open in Explorer cannot go, and an empty one harms nobody.
    if (error != ERROR_SUCCESS && error != ERROR_DIR_NOT_EMPTY && error != ERROR_SHARING_VIOLATION)
        throwWindowsError(error, path);
}

} // namespace gpuready::platform
