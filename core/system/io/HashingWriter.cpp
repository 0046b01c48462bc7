#include "core/system/io/HashingWriter.h"

#include "core/system/io/FileIo.h"

namespace gpuready {

void HashingWriter::add(QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qsizetype count = std::min(bytes.size(), batchBytes - m_filled);
        std::copy_n(bytes.data(), count, m_filling->bytes.begin() + m_filled);
        bytes = bytes.sliced(count);
        m_filled += count;
        if (m_filled == batchBytes)
            startBatch();
    }
}

QString HashingWriter::finish()
{
    awaitBatch();
    const QByteArrayView rest(m_filling->bytes.data(), m_filled);
    m_hash.add(rest);
    write(rest);
    return m_hash.finishAsHex();
}

void HashingWriter::startBatch()
{
    awaitBatch();
    if (!m_batch)
        m_batch = std::make_unique_for_overwrite<Batch>();
    m_batch.swap(m_filling);
    m_filled = 0;
    const QByteArrayView batch(m_batch->bytes.data(), batchBytes);
    m_hashing = std::async(std::launch::async, [this, batch] { m_hash.add(batch); });
    m_writing = std::async(std::launch::async, [this, batch] {
        write(batch.sliced(m_flushing == Flushing::AtOnce ? platform::writePastCache(m_file, batch) : 0));
    });
}

void HashingWriter::write(QByteArrayView bytes)
{
    // Linux caches a large write in large pages, which a virtual machine may first have to get back from its host.
    constexpr qsizetype pieceBytes = 128 << 10;
    for (qsizetype at = 0; at < bytes.size(); at += pieceBytes)
        writeAll(m_file, bytes.sliced(at, std::min(pieceBytes, bytes.size() - at)), m_shownPath);
    if (m_flushing != Flushing::NotEarly)
        platform::startFlushing(m_file);
}

void HashingWriter::awaitBatch()
{
    if (m_writing.valid()) {
        m_hashing.get();
        m_writing.get();
    }
}

} // namespace gpuready
