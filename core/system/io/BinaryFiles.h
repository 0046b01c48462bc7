#pragma once

#include "core/model/binary/BinaryInfo.h"

namespace gpuready {

std::optional<BinaryInfo> readBinaryFile(const QString &path);
// None for a file that is no binary.
QStringList importsOfFile(const QString &path);

// Up to `length` bytes that follow the marker's first occurrence in a file. Nothing if it has none, or is over the
// limit.
std::optional<QByteArray> bytesAfter(const QString &path, QByteArrayView marker, qsizetype length, qint64 largestFile);

// Whether a cuDNN for Windows asks for zlibwapi.dll, which NVIDIA does not ship, at its first real use.
bool cudnnNeedsZlibwapi(const QStringList &libraryPaths);

} // namespace gpuready
