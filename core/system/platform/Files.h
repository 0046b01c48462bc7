#pragma once

#include "core/base/FileState.h"

#include <QFile>

#include <memory>

// File operations for changing a PC. Those that open or change something take resolved paths and refuse to pass through
// a link, so a folder that is swapped for a link after the review cannot redirect them. Failures throw Error.
namespace gpuready::platform {

// The absolute path with every link in its existing part followed.
QString resolvedPath(const QString &path);
FileState inspect(const QString &path);
bool canWrite(const QString &path);
bool onlyAdministratorsCanWrite(const QString &folder);
// Throws, naming the program, if the system would not let the file be replaced while that program runs.
void requireNotInUse(const QString &path);

// Whether it has a valid Authenticode signature of that publisher's. Nothing on Linux has.
bool isSignedBy(const QString &path, const QString &publisher);

enum class OpenMode { Read, Update, CreatePrivate };
std::unique_ptr<QFile> openFile(const QString &path, OpenMode mode);
// Lets the disk begin, so that flushToDisk will find little left to do.
void startFlushing(QFileDevice &file);
void flushToDisk(QFileDevice &file, const QString &path);
constexpr qsizetype diskBlockBytes = 4096;
// Writes as much of the start as it can straight to the disk, and says how much that was. That spares the memory and
// the time of a second copy in the cache. It reports no failure: writing the rest in the usual way does.
// The bytes' address and count, and the place in the file, must be multiples of diskBlockBytes.
qsizetype writePastCache(QFileDevice &file, QByteArrayView bytes);
void flushFolder(const QString &folder);

// Replaces `to` atomically. False, with nothing done, when the two are on different volumes.
bool renameOnVolume(const QString &from, const QString &to);
void removeFile(const QString &path);
void makeLink(const QString &path, const QString &target);
// Both succeed when there is nothing to do; a folder that is not empty stays.
void makeFolder(const QString &path);
void removeEmptyFolder(const QString &path);
// A new folder that only its owner and administrators, so also the worker, can enter. False if it cannot be made.
bool makePrivateFolder(const QString &path);
// Whether it is such a folder, of this user's.
bool isOwnPrivateFolder(const QString &path);

// From now on a new folder has an installed one's permissions from its first moment, so a crash cannot leave it closed.
void ignoreUsersUmask();
// Gives a new file the permissions of an installed one, whatever the umask or the folder that it came from.
void makeReadableByAll(const QString &path, bool executable);
// Under sudo: gives what root has just made, with all that is in it, to the user in whose own folder it lies.
void giveToHomesOwner(const QString &path);
// Owner, permissions and modification time.
void copyMetadata(const QString &from, const QString &to);

} // namespace gpuready::platform
