#include "core/system/platform/Loader.h"

#include "core/system/io/Process.h"

#include <QFileInfo>
#include <QSysInfo>

namespace gpuready::platform {

QStringList defaultLibraryFolders()
{
    const QString processor = QSysInfo::buildCpuArchitecture().replace("arm64", "aarch64");
    const QString debian = '/' + QString(processor).replace("power64", "powerpc64le") + "-linux-gnu";
    QStringList built{"/lib", "/usr/lib"};
    if (QFileInfo::exists("/usr/lib" + debian + "/libc.so.6") || QFileInfo::exists("/lib" + debian + "/libc.so.6"))
        built = QStringList{"/lib" + debian, "/usr/lib" + debian} + built;
    else if (QFileInfo::exists("/usr/lib64"))
        built = {"/lib64", "/usr/lib64"};
    // Most systems have made /lib a link to /usr/lib.
    QStringList folders;
    for (const QString &folder : std::as_const(built))
        folders << QFileInfo(folder).canonicalFilePath();
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

QMap<QString, QStringList> loaderCache()
{
    QMap<QString, QStringList> cache;
    // "	libcuda.so.1 (libc6,x86-64) => /usr/lib/libcuda.so.1"; the 32-bit entries beside it say only "(libc6)".
    for (const QByteArray &line : runProcess({"/sbin/ldconfig", {"-p"}}).output.split('\n')) {
        const qsizetype kind = line.indexOf(" (libc6,");
        const qsizetype arrow = line.indexOf(") => ");
        if (kind < 0 || arrow < kind)
            continue;
        const QByteArray tags = line.sliced(kind, arrow - kind);
        if (tags.contains("64") && !tags.contains("hwcap"))
            cache[QFile::decodeName(line.first(kind).trimmed())] << QFile::decodeName(line.sliced(arrow + 5));
    }
    return cache;
}

} // namespace gpuready::platform
