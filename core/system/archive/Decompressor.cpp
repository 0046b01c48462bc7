#include "core/system/archive/Decompressor.h"

#include "core/system/archive/BlockBuffers.h"
#include "core/system/archive/Limits.h"

#include <QByteArray>
#include <QThread>

#include <atomic>

#include <isa-l/igzip_lib.h>
#include <lzma.h>

namespace gpuready {

namespace {

void refill(inflate_state &stream, const Decompressor::Source &source)
{
    if (stream.avail_in > 0)
        return;
    const QByteArrayView input = source();
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): it is only read
    stream.next_in = reinterpret_cast<uint8_t *>(const_cast<char *>(input.data()));
    stream.avail_in = static_cast<uint32_t>(input.size());
}

class GzipDecompressor final : public Decompressor
{
public:
    explicit GzipDecompressor(Source source) : m_source(std::move(source)) { isal_inflate_init(&m_stream); }

    qsizetype read(QByteArray &buffer) override
    {
        m_stream.next_out = reinterpret_cast<uint8_t *>(buffer.data());
        m_stream.avail_out = static_cast<uint32_t>(buffer.size());
        while (m_stream.avail_out > 0 && !m_isFinished) {
            refill(m_stream, m_source);
            // A file may hold several members, and padding after the last.
            m_isFinished = m_isBetweenMembers && (m_stream.avail_in == 0 || *m_stream.next_in != 0x1f);
            if (!m_isFinished)
                inflateSome();
        }
        return buffer.size() - m_stream.avail_out;
    }

private:
    void inflateSome()
    {
        const bool hadInput = m_stream.avail_in > 0;
        const uint32_t room = m_stream.avail_out;
        m_stream.crc_flag = ISAL_GZIP;
        if (const int status = isal_inflate(&m_stream); status != ISAL_DECOMP_OK)
            throw Damaged{status == ISAL_INCORRECT_CHECKSUM ? "gzip: wrong checksum" : "gzip: corrupt data"};
        m_isBetweenMembers = m_stream.block_state == ISAL_BLOCK_FINISH;
        if (m_isBetweenMembers)
            isal_inflate_reset(&m_stream);
        else if (!hadInput && m_stream.avail_out == room)
            throw Damaged{"gzip: unexpected end of file"};
    }

    Source m_source;
    inflate_state m_stream{};
    bool m_isBetweenMembers = false;
    bool m_isFinished = false;
};

class ZipEntryDecompressor final : public Decompressor
{
public:
    ZipEntryDecompressor(quint32 crc, Source source) : m_crc(crc), m_source(std::move(source))
    {
        isal_inflate_init(&m_stream);
        m_stream.crc_flag = ISAL_GZIP_NO_HDR;
    }

    qsizetype read(QByteArray &buffer) override
    {
        m_stream.next_out = reinterpret_cast<uint8_t *>(buffer.data());
        m_stream.avail_out = static_cast<uint32_t>(buffer.size());
        while (m_stream.avail_out > 0 && m_stream.block_state != ISAL_BLOCK_FINISH) {
            refill(m_stream, m_source);
            const bool hadInput = m_stream.avail_in > 0;
            const uint32_t room = m_stream.avail_out;
            if (isal_inflate(&m_stream) != ISAL_DECOMP_OK)
                throw Damaged{"zip: corrupt data"};
            if (m_stream.block_state == ISAL_BLOCK_FINISH)
                checkEnd();
            else if (!hadInput && m_stream.avail_out == room)
                throw Damaged{"zip: unexpected end of file"};
        }
        return buffer.size() - m_stream.avail_out;
    }

private:
    void checkEnd()
    {
        refill(m_stream, m_source);
        // ISA-L reads some bits ahead.
        if (m_stream.avail_in > 0 || m_stream.read_in_length >= 8)
            throw Damaged{"zip: wrong size"};
        if (m_stream.crc != m_crc)
            throw Damaged{"zip: wrong checksum"};
    }

    quint32 m_crc;
    Source m_source;
    inflate_state m_stream{};
};

class XzDecompressor final : public Decompressor
{
public:
    explicit XzDecompressor(Source source) : m_source(std::move(source))
    {
        lzma_mt options{};
        options.flags = LZMA_CONCATENATED;
        options.threads = QThread::idealThreadCount();
        // Each thread holds a whole block. Past the first limit fewer threads are used; past the second, none can help.
        const uint64_t share = std::min({uint64_t(options.threads) * archiveLimits::decoderBytesPerCore,
                                         archiveLimits::decoderBytes, lzma_physmem() / 4});
        options.memlimit_threading = share / (liveCount + 1);
        options.memlimit_stop = 2U << 30U;
        m_stream.allocator = &m_allocator;
        if (lzma_stream_decoder_mt(&m_stream, &options) != LZMA_OK)
            throw std::bad_alloc();
        ++liveCount;
    }
    ~XzDecompressor() override
    {
        lzma_end(&m_stream);
        --liveCount;
    }
    Q_DISABLE_COPY_MOVE(XzDecompressor)

    qsizetype read(QByteArray &buffer) override
    {
        m_stream.next_out = reinterpret_cast<uint8_t *>(buffer.data());
        m_stream.avail_out = buffer.size();
        // Also with a full buffer, for as long as the threads take input, so that they work while the caller does.
        while (!m_isFinished && (m_stream.avail_out > 0 || wantsInput())) {
            if (wantsInput()) {
                const QByteArrayView input = m_source();
                m_stream.next_in = reinterpret_cast<const uint8_t *>(input.data());
                m_stream.avail_in = input.size();
                m_action = input.isEmpty() ? LZMA_FINISH : LZMA_RUN;
            }
            const lzma_ret status = lzma_code(&m_stream, m_action);
            if (status == LZMA_MEM_ERROR)
                throw std::bad_alloc();
            if (status != LZMA_OK && status != LZMA_STREAM_END)
                throw Damaged{status == LZMA_BUF_ERROR ? "xz: unexpected end of file" : "xz: corrupt data"};
            m_isFinished = status == LZMA_STREAM_END;
        }
        return buffer.size() - static_cast<qsizetype>(m_stream.avail_out);
    }

private:
    bool wantsInput() const { return m_stream.avail_in == 0 && m_action == LZMA_RUN; }

    // Components are unpacked side by side, and share the memory.
    static inline std::atomic<uint64_t> liveCount = 0;
    Source m_source;
    BlockBuffers m_buffers;
    lzma_allocator m_allocator{
        [](void *buffers, size_t count, size_t size) {
            return static_cast<BlockBuffers *>(buffers)->take(count * size);
        },
        [](void *buffers, void *buffer) { static_cast<BlockBuffers *>(buffers)->giveBack(buffer); }, &m_buffers};
    lzma_stream m_stream{};
    lzma_action m_action = LZMA_RUN;
    bool m_isFinished = false;
};

} // namespace

std::unique_ptr<Decompressor> Decompressor::create(QByteArrayView start, Source source)
{
    if (start.startsWith("\037\213"))
        return std::make_unique<GzipDecompressor>(std::move(source));
    if (start.startsWith("\3757zXZ"))
        return std::make_unique<XzDecompressor>(std::move(source));
    return nullptr;
}

std::unique_ptr<Decompressor> Decompressor::createForZipEntry(quint32 crc, Source source)
{
    return std::make_unique<ZipEntryDecompressor>(crc, std::move(source));
}

} // namespace gpuready
