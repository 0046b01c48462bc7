#pragma once

#include "core/system/platform/Files.h"
#include "core/system/platform/Sha256.h"

#include <QFile>

#include <array>
#include <future>

namespace gpuready {

// Whether the disk is to begin while a file is still being written. One that is only copied from need never reach it.
// One of which little is read again soon, such as a library that is only loaded, can go there at once.
enum class Flushing { Early, NotEarly, AtOnce };

// Writes a file and hashes it, each on a thread of its own, while the caller makes the next bytes. Throws.
class HashingWriter
{
public:
    HashingWriter(QFile &file, QString shownPath, Flushing flushing = Flushing::Early)
        : m_file(file), m_shownPath(std::move(shownPath)), m_flushing(flushing)
    {}

    void add(QByteArrayView bytes);
    // Waits until all is written, and returns its SHA-256.
    QString finish();

private:
    static constexpr qsizetype batchBytes = 4 << 20;
    struct alignas(platform::diskBlockBytes) Batch
    {
        std::array<char, batchBytes> bytes;
    };

    void startBatch();
    void write(QByteArrayView bytes);
    void awaitBatch();

    QFile &m_file;
    QString m_shownPath;
    Flushing m_flushing;
    platform::Sha256 m_hash;
    std::unique_ptr<Batch> m_filling = std::make_unique_for_overwrite<Batch>();
    std::unique_ptr<Batch> m_batch; // a small file needs none
    qsizetype m_filled = 0;
    std::future<void> m_hashing; // last, so that they end before the rest goes
    std::future<void> m_writing;
};

} // namespace gpuready
