#pragma once

#include <QByteArrayView>

#include <functional>
#include <memory>

namespace gpuready {

// gzip, xz and a zip's entries are decoded here, not by libarchive, which inflates at half of ISA-L's speed, checks no
// gzip checksum, and decodes xz on one thread.
class Decompressor
{
public:
    // Gives the next compressed bytes, and none at the end.
    using Source = std::function<QByteArrayView()>;
    struct Damaged
    {
        const char *cause;
    };

    // Null unless the file's first bytes are those of gzip or xz.
    static std::unique_ptr<Decompressor> create(QByteArrayView start, Source source);
    // The source is to give the entry's packed bytes, and no others.
    static std::unique_ptr<Decompressor> createForZipEntry(quint32 crc, Source source);

    Decompressor() = default;
    virtual ~Decompressor() = default;
    Q_DISABLE_COPY_MOVE(Decompressor)

    // Fills the start of the buffer, and returns how much; 0 at the end, once all checks have passed. Throws Damaged.
    virtual qsizetype read(QByteArray &buffer) = 0;
};

} // namespace gpuready
