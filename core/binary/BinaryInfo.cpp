#include "core/binary/BinaryInfo.h"

#include "core/base/FileIo.h"
#include "core/base/Lists.h"
#include "core/binary/ByteReader.h"
#include "core/binary/PeFile.h"

#include <QFile>
#include <QFileInfo>

namespace gpuready {

namespace {

BinaryInfo readElfFile(QByteArrayView bytes)
{
    static const QMap<quint64, Processor> processors{
        {3, Processor::X86}, {21, Processor::Ppc64}, {62, Processor::X64}, {183, Processor::Arm64}};
    const ByteReader file(bytes);
    const bool is64Bit = (file.u16(4) & 0xff) == 2;
    // The section table comes last in a linked file.
    const quint64 table = is64Bit ? file.u64(40) : file.u32(32);
    const quint64 tableSize = is64Bit ? file.u16(58) * file.u16(60) : file.u16(46) * file.u16(48);

    BinaryInfo info;
    info.processor = processors.value(file.u16(18));
    info.isTruncated = !file.holds(0, is64Bit ? 64 : 52) || !file.holds(table, tableSize);
    return info;
}

} // namespace

std::optional<BinaryInfo> readBinary(QByteArrayView bytes)
{
    return bytes.startsWith("\177ELF") ? readElfFile(bytes) : readPeFile(bytes);
}

std::optional<BinaryInfo> readBinaryFile(const QString &path)
{
    QFile file(path);
    const uchar *bytes
        = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return bytes ? readBinary(QByteArrayView(bytes, file.size())) : std::nullopt;
}

bool cudnnNeedsZlibwapi(const QStringList &libraryPaths)
{
    return anyOf(libraryPaths, [](const QString &path) {
        const std::optional<BinaryInfo> info = readBinaryFile(path);
        return info && info->imports.contains("zlibwapi.dll", Qt::CaseInsensitive);
    });
}

} // namespace gpuready
