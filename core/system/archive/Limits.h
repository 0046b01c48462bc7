#pragma once

#include "core/base/Error.h"

// The largest real cuDNN unpacks to about 3 GiB in fewer than 100 entries.
namespace gpuready::archiveLimits {

inline constexpr int gibibytes = 16;
inline constexpr qint64 bytes = qint64(gibibytes) << 30;
inline constexpr int entries = 10'000;
// A local-repository package holds a tar, which holds packages, which hold tars.
inline constexpr int depth = 3;
inline constexpr int pathDepth = 64;
// After a tar's last entry. Tape blocks need 10 KiB.
inline constexpr qint64 paddingBytes = 64 << 20;

// For xz's threads, which each hold a block.
inline constexpr uint64_t decoderBytesPerCore = 100 << 20;
inline constexpr uint64_t decoderBytes = 1 << 30;

inline void require(bool isWithinLimits, const QString &shownName)
{
    if (!isWithinLimits)
        throw Error(Msg::ArchiveTooLarge, {shownName, QString::number(gibibytes), QString::number(entries)});
}

} // namespace gpuready::archiveLimits
