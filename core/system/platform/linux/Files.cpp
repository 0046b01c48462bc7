#include "core/system/platform/Files.h"

#include "core/base/Paths.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Host.h"

#include <QDir>
#include <QDirIterator>

#include <cerrno>
#include <climits>
#include <cstdlib>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gpuready::platform {

namespace {

[[noreturn]] void throwErrno(const QString &path)
{
    const int cause = errno;
    if (cause == ENOSPC || cause == EDQUOT)
        throw Error(Msg::DiskFull, {path});
    if (cause == EACCES || cause == EPERM || cause == EROFS)
        throw Error(Msg::NoPermission, {path});
    throw Error(Msg::FileError, {path, qt_error_string(cause)});
}

void check(int result, const QString &path)
{
    if (result < 0)
        throwErrno(path);
}

// A name in a folder that was reached without following a link, and is held open so that it cannot be swapped.
class Entry
{
public:
    explicit Entry(const QString &path) : m_name(QFile::encodeName(fileNameOf(path))), m_folder(open("/", folderFlags))
    {
        for (const QString &part : folderOf(path).split('/', Qt::SkipEmptyParts)) {
            const int next = openat(m_folder, QFile::encodeName(part).constData(), folderFlags);
            const int cause = errno;
            close(m_folder);
            m_folder = next;
            errno = cause;
            check(next, path);
        }
    }
    ~Entry() { close(m_folder); }
    Q_DISABLE_COPY_MOVE(Entry)

    int folder() const { return m_folder; }
    const char *name() const { return m_name.constData(); }

private:
    static constexpr int folderFlags = O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
    QByteArray m_name;
    int m_folder;
};

} // namespace

QString resolvedPath(const QString &path)
{
    const QString absolute = QDir::cleanPath(QDir::current().absoluteFilePath(path));
    const QString existing = nearestExistingFolder(absolute);
    return QDir::cleanPath(QFileInfo(existing).canonicalFilePath() + '/' + absolute.mid(existing.size()));
}

FileState inspect(const QString &path)
{
    const QByteArray name = QFile::encodeName(path);
    struct stat status = {};
    if (lstat(name.constData(), &status) != 0)
        return {};
    if (S_ISREG(status.st_mode))
        return {FileType::File, status.st_size, status.st_mtime, (status.st_mode & 0444U) == 0444U, {}};
    if (!S_ISLNK(status.st_mode))
        return {.type = FileType::Other};
    QByteArray target(PATH_MAX, '\0');
    target.truncate(readlink(name.constData(), target.data(), target.size()));
    return {.type = FileType::Link, .linkTarget = QFile::decodeName(target)};
}

bool canWrite(const QString &path)
{
    return access(QFile::encodeName(path).constData(), W_OK) == 0;
}

bool onlyAdministratorsCanWrite(const QString &folder)
{
    // Whoever can write a folder further up can rename this one away.
    for (QString path = nearestExistingFolder(folder);; path = folderOf(path)) {
        struct stat status = {};
        if (lstat(QFile::encodeName(path).constData(), &status) != 0 || status.st_uid != 0)
            return false;
        const bool othersWrite
            = (status.st_mode & S_IWOTH) != 0 || ((status.st_mode & S_IWGRP) != 0 && status.st_gid != 0);
        const bool isProtected = (status.st_mode & S_ISVTX) != 0 && path != nearestExistingFolder(folder);
        if (othersWrite && !isProtected)
            return false;
        if (path == "/")
            return true;
    }
}

// A running program keeps the file that it opened, whatever happens to the name.
void requireNotInUse(const QString & /*path*/) {}

bool isSignedBy(const QString & /*path*/, const QString & /*publisher*/)
{
    return false;
}

std::unique_ptr<QFile> openFile(const QString &path, OpenMode mode)
{
    const Entry entry(path);
    int access = mode == OpenMode::Read ? O_RDONLY : O_RDWR;
    if (mode != OpenMode::Read && mode != OpenMode::Update)
        access |= O_CREAT | O_EXCL;
    // Without O_NONBLOCK, opening a pipe would wait for ever.
    const int descriptor = openat(entry.folder(), entry.name(), access | O_NOFOLLOW | O_CLOEXEC | O_NONBLOCK, 0600);
    check(descriptor, path);
    auto file = std::make_unique<QFile>();
    const QIODevice::OpenMode qtMode = mode == OpenMode::Read ? QIODevice::ReadOnly : QIODevice::ReadWrite;
    if (!file->open(descriptor, qtMode | QIODevice::Unbuffered, QFile::AutoCloseHandle))
        throwFileError(*file, path);
    if (file->isSequential())
        throw Error(Msg::ChangedSinceReview, {path});
    return file;
}

void startFlushing(QFileDevice &file)
{
    sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
}

qsizetype writePastCache(QFileDevice &file, QByteArrayView bytes)
{
    const int flags = fcntl(file.handle(), F_GETFL);
    if (!file.flush() || fcntl(file.handle(), F_SETFL, flags | O_DIRECT) != 0)
        return 0;
    const qsizetype written = pwrite(file.handle(), bytes.data(), bytes.size(), file.pos());
    fcntl(file.handle(), F_SETFL, flags);
    return written > 0 && file.seek(file.pos() + written) ? written : 0;
}

void flushToDisk(QFileDevice &file, const QString &path)
{
    check(fsync(file.handle()), path);
}

void flushFolder(const QString &folder)
{
    // Some file systems cannot do this, and then it is as good as it gets.
    const int descriptor = open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool renameOnVolume(const QString &from, const QString &to)
{
    const Entry source(from);
    const Entry target(to);
    if (renameat(source.folder(), source.name(), target.folder(), target.name()) == 0)
        return true;
    if (errno != EXDEV)
        throwErrno(to);
    return false;
}

void removeFile(const QString &path)
{
    if (inspect(path).exists()) {
        const Entry entry(path);
        check(unlinkat(entry.folder(), entry.name(), 0), path);
    }
}

void makeLink(const QString &path, const QString &target)
{
    const Entry entry(path);
    check(symlinkat(QFile::encodeName(target).constData(), entry.folder(), entry.name()), path);
}

void makeFolder(const QString &path)
{
    const Entry entry(path);
    if (mkdirat(entry.folder(), entry.name(), 0755) == 0)
        check(fchmodat(entry.folder(), entry.name(), 0755, AT_SYMLINK_NOFOLLOW), path);
    else if (errno != EEXIST)
        throwErrno(path);
}

void removeEmptyFolder(const QString &path)
{
    if (inspect(path).type != FileType::Other)
        return;
    const Entry entry(path);
    if (unlinkat(entry.folder(), entry.name(), AT_REMOVEDIR) != 0 && errno != ENOTEMPTY && errno != EEXIST)
        throwErrno(path);
}

bool makePrivateFolder(const QString &path)
{
    return mkdir(QFile::encodeName(path).constData(), 0700) == 0;
}

bool isOwnPrivateFolder(const QString &path)
{
    struct stat status = {};
    return lstat(QFile::encodeName(path).constData(), &status) == 0 && S_ISDIR(status.st_mode)
           && status.st_uid == geteuid() && (status.st_mode & 077U) == 0;
}

void ignoreUsersUmask()
{
    umask(022);
}

void makeReadableByAll(const QString &path, bool executable)
{
    check(fchmod(openFile(path, OpenMode::Read)->handle(), executable ? 0755 : 0644), path);
}

void giveToHomesOwner(const QString &path)
{
    if (!isElevatedForAnotherUser())
        return;
    const auto user = static_cast<uid_t>(qEnvironmentVariableIntValue("SUDO_UID"));
    const auto group = static_cast<gid_t>(qEnvironmentVariableIntValue("SUDO_GID"));
    const auto give = [&](const QString &each) {
        const Entry entry(each);
        struct stat folder = {};
        struct stat file = {};
        // A second name could be that of any file of root's.
        if (fstat(entry.folder(), &folder) == 0 && folder.st_uid == user
            && fstatat(entry.folder(), entry.name(), &file, AT_SYMLINK_NOFOLLOW) == 0 && file.st_uid == 0
            && (S_ISDIR(file.st_mode) || file.st_nlink == 1))
            check(fchownat(entry.folder(), entry.name(), user, group, AT_SYMLINK_NOFOLLOW), each);
    };
    const QString top = QDir(resolvedPath(folderOf(path))).filePath(fileNameOf(path));
    const FileType type = inspect(top).type;
    if (type == FileType::Absent || QFileInfo(folderOf(top)).ownerId() != user)
        return;
    give(top);
    const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (QDirIterator inside(top, everything, QDirIterator::Subdirectories);
         type == FileType::Other && inside.hasNext();)
        give(inside.next());
}

void copyMetadata(const QString &from, const QString &to)
{
    struct stat status = {};
    check(fstat(openFile(from, OpenMode::Read)->handle(), &status), from);
    const std::unique_ptr<QFile> file = openFile(to, OpenMode::Read);
    // Only root may give a file away; for anyone else the copy stays their own.
    if (fchown(file->handle(), status.st_uid, status.st_gid) != 0 && errno != EPERM && errno != EINVAL)
        throwErrno(to);
    check(fchmod(file->handle(), status.st_mode & 07777U), to);
    const std::array times{status.st_atim, status.st_mtim};
    check(futimens(file->handle(), times.data()), to);
}

} // namespace gpuready::platform
