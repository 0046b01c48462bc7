// The part of Files.h that finds the programs holding a file.
#include "core/base/Paths.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/windows/Win32.h"

#include <QScopeGuard>

#include <restartmanager.h>
#include <tlhelp32.h>

namespace gpuready::platform {

namespace {

QString describeProcess(const wchar_t *name, DWORD id)
{
    return QString::fromWCharArray(name) + " (PID " + QString::number(id) + ')';
}

QStringList usersByRestartManager(const QString &path)
{
    DWORD session = 0;
    std::array<wchar_t, CCH_RM_SESSION_KEY + 1> key{};
    if (RmStartSession(&session, 0, key.data()) != ERROR_SUCCESS)
        return {};
    const auto end = qScopeGuard([&] { RmEndSession(session); });

    const QString native = nativePath(Os::Windows, path);
    const wchar_t *file = wide(native);
    std::vector<RM_PROCESS_INFO> processes(64);
    UINT needed = 0;
    auto count = static_cast<UINT>(processes.size());
    DWORD reasons = 0;
    if (RmRegisterResources(session, 1, &file, 0, nullptr, 0, nullptr) != ERROR_SUCCESS
        || RmGetList(session, &needed, &count, processes.data(), &reasons) != ERROR_SUCCESS)
        return {};
    QStringList names;
    for (UINT i = 0; i < std::min(count, needed); ++i)
        names << describeProcess(processes[i].strAppName, processes[i].Process.dwProcessId);
    return names;
}

bool hasLoaded(DWORD process, const QString &path)
{
    // It fails so while the process is loading or unloading something.
    Handle modules;
    for (int tries = 0; tries < 5; ++tries) {
        modules = owned(CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, process));
        if (modules || GetLastError() != ERROR_BAD_LENGTH)
            break;
    }
    MODULEENTRY32W module{};
    module.dwSize = sizeof module;
    for (BOOL more = modules && Module32FirstW(modules.get(), &module); more;
         more = Module32NextW(modules.get(), &module)) {
        if (isSamePath(Os::Windows, storedFromExtended(QString::fromWCharArray(module.szExePath)), path))
            return true;
    }
    return false;
}

// Policy can switch the Restart Manager off.
QStringList usersByModuleLists(const QString &path)
{
    const Handle processes = owned(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    PROCESSENTRY32W process{};
    process.dwSize = sizeof process;
    QStringList names;
    for (BOOL more = processes && Process32FirstW(processes.get(), &process); more;
         more = Process32NextW(processes.get(), &process)) {
        if (process.th32ProcessID != 0 && hasLoaded(process.th32ProcessID, path))
            names << describeProcess(process.szExeFile, process.th32ProcessID);
    }
    return names;
}

// A loaded DLL can be renamed, but not opened for writing.
bool isHeld(const QString &path)
{
    const Handle file = owned(CreateFileW(wide(extendedPath(path)), GENERIC_WRITE | DELETE,
                                          FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                          OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
    return !file && GetLastError() == ERROR_SHARING_VIOLATION;
}

} // namespace

void requireNotInUse(const QString &path)
{
    // A virus scanner lets go within moments; a program does not.
    for (DWORD pause = 50; isHeld(path); pause *= 2) {
        if (pause <= 800) {
            Sleep(pause);
            continue;
        }
        QStringList users = usersByRestartManager(path);
        if (users.isEmpty())
            users = usersByModuleLists(path);
        const QString shown = nativePath(Os::Windows, path);
        throw users.isEmpty() ? Error(Msg::FileInUseByUnknown, {shown})
                              : Error(Msg::FileInUse, {shown, users.join(", ")});
    }
}

} // namespace gpuready::platform
