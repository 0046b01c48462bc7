#include "core/system/platform/Loader.h"

#include "core/system/platform/windows/Win32.h"

#include <shlobj.h>

namespace gpuready::platform {

QStringList defaultLibraryFolders()
{
    const QString windows = knownFolder(FOLDERID_Windows);
    return {knownFolder(FOLDERID_System), windows + "/System", windows};
}

QMap<QString, QStringList> loaderCache()
{
    return {};
}

} // namespace gpuready::platform
