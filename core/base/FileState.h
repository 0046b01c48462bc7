#pragma once

#include "core/base/Json.h"

namespace gpuready {

enum class FileType { Absent, File, Link, Other };
JSON_NAMES(FileType, "absent", "file", "link", "other")

// What is at a path, without following a link there.
struct FileState
{
    FileType type = FileType::Absent;
    qint64 size = 0;
    qint64 modified = 0; // seconds since 1970
    bool readableByAll = true;
    QString linkTarget;
    JSON_FIELDS(type, size, modified, readableByAll, linkTarget)

    bool exists() const { return type != FileType::Absent; }
    bool operator==(const FileState &) const = default;
};

struct FileMode
{
    int bits = 0;
    bool isFolder = false;
    bool canBeSet = false; // without an administrator
};

} // namespace gpuready
