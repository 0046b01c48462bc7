#include "core/model/binary/GpuCode.h"

#include "core/base/Lists.h"
#include "core/model/binary/ByteReader.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// NVIDIA does not document this layout. docs/programs.md has what is known of it.
constexpr quint64 containerMark = 0xba55ed50;
constexpr quint64 containerHeaderSize = 16;
constexpr quint64 smallestEntryHeader = 48;

Capability capabilityOfArchitecture(quint64 number)
{
    constexpr quint64 largest = 999;
    return number <= largest ? Capability{static_cast<int>(number / 10), static_cast<int>(number % 10)} : Capability();
}

// False if the entries do not fill the container.
bool readEntries(const ByteReader &container, quint64 size, GpuCode &code)
{
    constexpr quint64 ptxKind = 1;
    constexpr quint64 cubinKind = 2;
    constexpr quint64 exactFlag = 0x100000;
    constexpr quint64 familyFlag = 0x200000;
    for (quint64 entry = 0; entry < size;) {
        const quint64 kind = container.u16(entry);
        const quint64 headerSize = container.u32(entry + 4);
        const quint64 payloadSize = container.u64(entry + 8);
        if (headerSize < smallestEntryHeader || !container.holds(entry + headerSize, payloadSize))
            return false;
        GpuImage image{capabilityOfArchitecture(container.u32(entry + 28))};
        if (const quint64 flags = container.u64(entry + 40); (flags & exactFlag) != 0)
            image.reach = GpuReach::Exact;
        else if ((flags & familyFlag) != 0)
            image.reach = GpuReach::Family;
        if (kind == ptxKind)
            image.isa = {static_cast<int>(container.u16(entry + 26)), static_cast<int>(container.u16(entry + 24))};
        if (kind == ptxKind || kind == cubinKind)
            code.add(image, kind == ptxKind);
        entry += headerSize + payloadSize;
    }
    return true;
}

// PTX 7.x came with CUDA 11.x, and so on. CUDA 12.6 kept 8.5, so 12.8 has 8.7 and 12.9 has 8.8.
Version cudaOfIsa(const Version &isa)
{
    constexpr int distance = 4;
    if (isa.major() < 7)
        return {isa >= Version{6, 3} ? 10 : 9, 0};
    const bool isLate12 = isa.major() == 8 && isa.minor() > 5;
    return {isa.major() + distance, isa.minor() + (isLate12 ? 1 : 0)};
}

bool reaches(const GpuImage &image, Capability gpu, bool isPtx)
{
    if (image.reach == GpuReach::Exact)
        return image.capability == gpu;
    const bool crossesMajors = isPtx && image.reach == GpuReach::Usual;
    return image.capability <= gpu && (crossesMajors || image.capability.major == gpu.major);
}

} // namespace

GpuFit GpuCode::fitFor(Capability gpu, const Version &driversCuda) const
{
    if (anyOf(cubins, [&](const GpuImage &image) { return reaches(image, gpu, false); }))
        return GpuFit::Finished;
    GpuFit best = GpuFit::None;
    for (const GpuImage &image : ptx) {
        if (!reaches(image, gpu, true))
            continue;
        const bool isTooNew = driversCuda.isKnown() && image.isa.isKnown() && cudaOfIsa(image.isa) > driversCuda;
        best = std::max(best, isTooNew ? GpuFit::PtxTooNew : GpuFit::ThroughPtx);
    }
    return best;
}

QList<Capability> GpuCode::capabilities() const
{
    QList<Capability> all;
    for (const GpuImage &image : cubins + ptx) {
        if (!all.contains(image.capability))
            all << image.capability;
    }
    std::sort(all.begin(), all.end());
    return all;
}

Version GpuCode::ptxCuda() const
{
    Version newest;
    for (const GpuImage &image : ptx)
        newest = std::max(newest, image.isa);
    return newest.isKnown() ? cudaOfIsa(newest) : Version();
}

void GpuCode::add(const GpuImage &image, bool isPtx)
{
    QList<GpuImage> &images = isPtx ? ptx : cubins;
    if (images.contains(image))
        return;
    if (!image.capability.isKnown() || images.size() == mostImages) {
        isDamaged = true;
        return;
    }
    const auto isOlder = [](const GpuImage &a, const GpuImage &b) { return a.capability < b.capability; };
    images.insert(std::upper_bound(images.begin(), images.end(), image, isOlder), image);
}

GpuCode readGpuCode(QByteArrayView section)
{
    // A linker pads by up to a page. Linking incrementally, Microsoft's adds a fifth of each object file's share.
    const auto mostPaddingAfter = [](quint64 size) { return 4096 + size / 4; };
    const ByteReader bytes(section);
    GpuCode code{.bytes = section.size()};
    quint64 padding = 0;
    for (quint64 at = 0; bytes.holds(at, containerHeaderSize);) {
        if (bytes.u64(at) == 0 && padding < mostPaddingAfter(at - padding)) {
            padding += 8;
            at += 8;
            continue;
        }
        const quint64 start = at + containerHeaderSize;
        const quint64 size = bytes.u64(at + 8);
        if (bytes.u32(at) != containerMark || !bytes.holds(start, size)
            || !readEntries(ByteReader(bytes.slice({start, size})), size, code)) {
            code.isDamaged = true;
            break;
        }
        padding = 0;
        at = (start + size + 7) / 8 * 8;
    }
    return code;
}

GpuCode gpuCodeInNames(const QStringList &fileNames)
{
    static const QRegularExpression form(R"(^kernel_(?:sm|compute)_(\d{2,3})\.(cubin|ptx)\b)");
    GpuCode code;
    for (const QString &name : fileNames) {
        if (const QRegularExpressionMatch match = form.match(name); match.hasMatch())
            code.add({capabilityOfArchitecture(match.captured(1).toUInt())}, match.captured(2) == "ptx");
    }
    return code;
}

} // namespace gpuready
