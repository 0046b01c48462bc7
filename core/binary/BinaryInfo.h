#pragma once

#include "core/base/Paths.h"

namespace gpuready {

// What a library's own headers say. Reading them runs none of its code.
struct BinaryInfo
{
    Os os = Os::Linux;
    Processor processor = Processor::Unknown;
    bool isTruncated = false; // shorter than its headers claim
    Version fileVersion;      // Windows only
    QStringList imports;
    int dependentLoadFlags = 0; // Windows only
    QString ownName;            // the SONAME, or the name in the export table
    // Linux only.
    std::optional<QString> rpath;
    std::optional<QString> runpath;
    QStringList symbolVersions; // those that it defines
    bool needsExecutableStack = false;
    Version linker; // Windows only
};

// Nothing when it is neither an ELF nor a PE file. Any bytes are safe to pass.
std::optional<BinaryInfo> readBinary(QByteArrayView bytes);
std::optional<BinaryInfo> readBinaryFile(const QString &path);

// Up to `length` bytes that follow the marker's first occurrence in a file. Nothing if it has none, or is over the
// limit.
std::optional<QByteArray> bytesAfter(const QString &path, QByteArrayView marker, qsizetype length, qint64 largestFile);

// Whether a cuDNN for Windows asks for zlibwapi.dll, which NVIDIA does not ship, at its first real use.
bool cudnnNeedsZlibwapi(const QStringList &libraryPaths);

} // namespace gpuready
