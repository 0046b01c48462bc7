#pragma once

#include <QFile>

#include <map>
#include <optional>

namespace gpuready {

// Where the deflated entries of a zip lie, and their checksums, which libarchive keeps to itself. It knows only of
// entries whose records all agree, and judges nothing: the others are left to libarchive.
class ZipDirectory
{
public:
    struct Deflated
    {
        qint64 start = 0;
        qint64 packedSize = 0;
        qint64 size = 0;
        quint32 crc = 0;
    };

    explicit ZipDirectory(const QString &file);

    // The entry of that size whose packed bytes start there.
    std::optional<Deflated> find(qint64 start, qint64 size);

private:
    QByteArray bytesAt(quint64 offset, quint64 length);
    QByteArray readRecords();

    QFile m_file;
    std::map<quint64, Deflated> m_byHeader; // by the offset of the entry's own header
};

} // namespace gpuready
