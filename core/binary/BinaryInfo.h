#pragma once

#include "core/base/Paths.h"

namespace gpuready {

// What a library's own headers say. Reading them runs none of its code.
struct BinaryInfo
{
    Os os = Os::Linux;
    Processor processor = Processor::Unknown;
    bool isTruncated = false; // shorter than its headers claim
    // Windows only.
    Version fileVersion;
    QStringList imports;
    int dependentLoadFlags = 0;
};

// Nothing when it is neither an ELF nor a PE file. Any bytes are safe to pass.
std::optional<BinaryInfo> readBinary(QByteArrayView bytes);
std::optional<BinaryInfo> readBinaryFile(const QString &path);

// Whether a cuDNN for Windows asks for zlibwapi.dll, which NVIDIA does not ship, at its first real use.
bool cudnnNeedsZlibwapi(const QStringList &libraryPaths);

} // namespace gpuready
