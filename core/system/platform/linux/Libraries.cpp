#include "core/system/platform/Libraries.h"

#include "core/base/Error.h"

#include <QFileInfo>

#include <dlfcn.h>
#include <link.h>

namespace gpuready::platform {

void *loadLibrary(const QString &nameOrPath)
{
    void *library = dlopen(QFile::encodeName(nameOrPath).constData(), RTLD_LAZY);
    if (!library)
        throw Error(Msg::LibraryNotLoaded, {nameOrPath, QString::fromLocal8Bit(dlerror())});
    return library;
}

void *findSymbol(void *library, const char *name)
{
    return dlsym(library, name);
}

QStringList loadedLibraries()
{
    QStringList paths;
    dl_iterate_phdr(
        [](dl_phdr_info *info, size_t, void *list) {
            static_cast<QStringList *>(list)->append(QFileInfo(QFile::decodeName(info->dlpi_name)).canonicalFilePath());
            return 0;
        },
        &paths);
    paths.removeAll(QString());
    return paths;
}

QStringList nvmlCandidates()
{
    return {"libnvidia-ml.so.1"};
}

} // namespace gpuready::platform
