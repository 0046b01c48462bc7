#include "core/system/platform/Libraries.h"

#include "core/base/Paths.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/windows/Win32.h"

#include <psapi.h>
#include <shlobj.h>

namespace gpuready::platform {

void *loadLibrary(const QString &nameOrPath)
{
    // A library given by its path finds its parts beside it.
    const DWORD flags = nameOrPath.contains('/') ? LOAD_WITH_ALTERED_SEARCH_PATH : 0;
    const QString native = nativePath(Os::Windows, nameOrPath);
    HMODULE library = LoadLibraryExW(wide(native), nullptr, flags);
    if (!library) {
        const DWORD error = GetLastError();
        throw Error(Msg::LibraryNotLoaded, {native, describeError(error)});
    }
    return library;
}

void *findSymbol(void *library, const char *name)
{
    return reinterpret_cast<void *>(GetProcAddress(static_cast<HMODULE>(library), name));
}

QStringList loadedLibraries()
{
    std::vector<HMODULE> modules(2048);
    DWORD bytes = 0;
    EnumProcessModules(GetCurrentProcess(), modules.data(), static_cast<DWORD>(modules.size() * sizeof(HMODULE)),
                       &bytes);
    modules.resize(std::min(modules.size(), bytes / sizeof(HMODULE)));

    QStringList paths;
    std::wstring name(32768, L'\0');
    for (HMODULE module : modules) {
        if (const DWORD length = GetModuleFileNameW(module, name.data(), static_cast<DWORD>(name.size())))
            paths << resolvedPath(storedFromExtended(QString::fromWCharArray(name.data(), length)));
    }
    return paths;
}

QStringList nvmlCandidates()
{
    // Older drivers keep it beside nvidia-smi.
    return {"nvml.dll", knownFolder(FOLDERID_ProgramFiles) + "/NVIDIA Corporation/NVSMI/nvml.dll"};
}

} // namespace gpuready::platform
