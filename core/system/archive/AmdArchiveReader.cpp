#include "core/system/archive/AmdArchiveReader.h"

#include "core/base/Paths.h"
#include "core/system/archive/ArchiveReader.h"

#include <QRegularExpression>

namespace gpuready {

AmdArchive readAmdArchive(const QString &path, const Monitor &monitor)
{
    static const QRegularExpression script(R"(\A(?:\./)?(amdgpu-pro-(\d+\.\d+)-\d+-([\w.-]+))/amdgpu-install\z)");
    const QString shownName = fileNameOf(path);
    AmdArchive archive;
    forEachEntry(
        path, shownName,
        [&](const ArchiveEntry &entry) {
            if (entry.isHostile())
                throw Error(Msg::ArchiveUnsafeEntry, {shownName, entry.path});
            if (const QRegularExpressionMatch match = script.match(entry.path); match.hasMatch())
                archive = {path, match.captured(1), Version::parse(match.captured(2)),
                           match.captured(3).toLower().replace('-', ' ')};
        },
        monitor);
    if (archive.folder.isEmpty())
        throw Error(Msg::NotAmdsArchive, {shownName});
    return archive;
}

} // namespace gpuready
