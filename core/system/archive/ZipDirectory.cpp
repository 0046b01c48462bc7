// The offsets are those of PKWARE's APPNOTE.TXT, section 4.3.
#include "core/system/archive/ZipDirectory.h"

#include "core/model/binary/ByteReader.h"

namespace gpuready {

namespace {

constexpr quint64 seeZip64 = 0xffffffff;

bool isPlainlyDeflated(quint64 flags, quint64 method)
{
    constexpr quint64 encryptionFlags = 0x2041;
    constexpr quint64 deflate = 8;
    return method == deflate && (flags & encryptionFlags) == 0;
}

// Replaces those of the fields that were too small for their values, in order, from a header's extra fields.
void widenZipFields(const QList<quint64 *> &fields, const ByteReader &extra)
{
    constexpr quint64 zip64Tag = 1;
    quint64 at = 0;
    while (extra.holds(at, 4) && extra.u16(at) != zip64Tag)
        at += 4 + extra.u16(at + 2);
    const ByteReader values(extra.slice({at + 4, extra.u16(at + 2)}));
    for (quint64 next = 0; quint64 * field : fields) {
        if (*field == seeZip64)
            *field = values.u64(std::exchange(next, next + 8));
    }
}

} // namespace

ZipDirectory::ZipDirectory(const QString &file) : m_file(file)
{
    constexpr quint64 signature = 0x02014b50;
    constexpr quint64 fixedBytes = 46;
    if (!m_file.open(QIODevice::ReadOnly))
        return;
    const QByteArray bytes = readRecords();
    const ByteReader records(bytes);
    for (quint64 at = 0; records.u32(at) == signature;) {
        const ByteSpan extra{at + fixedBytes + records.u16(at + 28), records.u16(at + 30)};
        quint64 packedSize = records.u32(at + 20);
        quint64 size = records.u32(at + 24);
        quint64 header = records.u32(at + 42);
        widenZipFields({&size, &packedSize, &header}, ByteReader(records.slice(extra)));
        if (isPlainlyDeflated(records.u16(at + 8), records.u16(at + 10)) && packedSize < quint64(m_file.size()))
            m_byHeader[header] = {0, qint64(packedSize), qint64(size), quint32(records.u32(at + 16))};
        at = extra.offset + extra.size + records.u16(at + 32);
    }
}

std::optional<ZipDirectory::Deflated> ZipDirectory::find(qint64 start, qint64 size)
{
    constexpr quint64 signature = 0x04034b50;
    constexpr quint64 fixedBytes = 30;
    constexpr quint64 longestHeader = fixedBytes + 0xffff + 0xffff;
    const auto after = m_byHeader.lower_bound(start);
    if (after == m_byHeader.begin())
        return std::nullopt;
    auto [offset, entry] = *std::prev(after);
    const quint64 length = start - offset;
    const QByteArray bytes = bytesAt(offset, std::min(length, longestHeader));
    const ByteReader header(bytes);
    const ByteSpan extra{fixedBytes + header.u16(26), header.u16(28)};
    if (header.u32(0) != signature || extra.offset + extra.size != length
        || !isPlainlyDeflated(header.u16(6), header.u16(8)))
        return std::nullopt;

    quint64 ownSize = header.u32(22);
    quint64 ownPackedSize = header.u32(18);
    widenZipFields({&ownSize, &ownPackedSize}, ByteReader(header.slice(extra)));
    // A zip that was written to a pipe has zeros here.
    const auto agrees = [](quint64 own, quint64 listed) { return own == 0 || own == listed; };
    if (entry.size != size || !agrees(ownSize, entry.size) || !agrees(ownPackedSize, entry.packedSize)
        || !agrees(header.u32(14), entry.crc))
        return std::nullopt;
    entry.start = start;
    return entry;
}

QByteArray ZipDirectory::bytesAt(quint64 offset, quint64 length)
{
    // Far more than the directory of as many entries as an archive may have.
    constexpr quint64 mostBytes = 8 << 20;
    if (length > mostBytes || offset > quint64(m_file.size()) || !m_file.seek(qint64(offset)))
        return {};
    return m_file.read(qint64(length));
}

QByteArray ZipDirectory::readRecords()
{
    constexpr qsizetype locatorBytes = 20;
    constexpr qint64 longestEnd = locatorBytes + 22 + 0xffff;
    const QByteArray tail = bytesAt(std::max<qint64>(0, m_file.size() - longestEnd), longestEnd);
    const qsizetype end = tail.lastIndexOf("PK\5\6");
    if (end < locatorBytes)
        return {};
    const ByteReader fields(tail);
    if (!tail.mid(end - locatorBytes).startsWith("PK\6\7"))
        return bytesAt(fields.u32(end + 16), fields.u32(end + 12));
    const QByteArray zip64End = bytesAt(fields.u64(end - locatorBytes + 8), 56);
    return bytesAt(ByteReader(zip64End).u64(48), ByteReader(zip64End).u64(40));
}

} // namespace gpuready
