#pragma once

#include "core/base/Monitor.h"

namespace gpuready {

struct ArchiveEntry
{
    enum class Type { File, SymbolicLink, HardLink, Folder, Other };

    QString path; // with forward slashes, and otherwise as the archive has it: not to be trusted
    Type type = Type::File;
    QString linkTarget;
    qint64 size = 0; // `read` gives no more
    bool isExecutable = false;
    // Hands over the contents in pieces, and throws if their checksum is wrong.
    std::function<void(const std::function<void(QByteArrayView)> &)> read;
    // Then `read` may also be called after the visit, and on another thread, for as long as the monitor lives.
    bool standsAlone = false;

    // Whether it, or what it links to, lies outside the archive, or it is a device or the like.
    bool isHostile() const;
};

// Visits each entry of a tar, zip or ar archive, which is recognised by its contents, or of a folder. Checks the whole
// stream, and keeps to the limits. `shownName` stands for the file in errors.
void forEachEntry(const QString &file, const QString &shownName, const std::function<void(const ArchiveEntry &)> &visit,
                  const Monitor &monitor);

} // namespace gpuready
