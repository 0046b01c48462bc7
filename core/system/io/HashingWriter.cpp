#include "core/system/io/HashingWriter.h"

#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"

namespace gpuready {

void HashingWriter::add(QByteArrayView bytes)
{
    constexpr qsizetype batchBytes = 4 << 20;
    m_filling += bytes;
    if (m_filling.size() < batchBytes)
        return;
    awaitBatch();
    m_batch.swap(m_filling);
    m_filling.resize(0);
    m_hashing = std::async(std::launch::async, [this] { m_hash.add(m_batch); });
    m_writing = std::async(std::launch::async, [this] {
        const qsizetype written = m_flushing == Flushing::AtOnce ? platform::writePastCache(m_file, m_batch) : 0;
        write(QByteArrayView(m_batch).sliced(written));
    });
}

QString HashingWriter::finish()
{
    awaitBatch();
    m_hash.add(m_filling);
    write(m_filling);
    return m_hash.finishAsHex();
}

void HashingWriter::write(QByteArrayView bytes)
{
    writeAll(m_file, bytes, m_shownPath);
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
