#include "core/system/io/FileHash.h"

#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"

namespace gpuready {

QString sha256OfFile(const QString &path, const Monitor &monitor)
{
    const std::unique_ptr<QFile> file = platform::openFile(path, platform::OpenMode::Read);
    platform::Sha256 hash;
    readInChunks(*file, path, [&](QByteArrayView bytes) {
        monitor.stopIfCancelled();
        monitor.report({Phase::Comparing, file->pos(), file->size()});
        hash.add(bytes);
    });
    return hash.finishAsHex();
}

} // namespace gpuready
