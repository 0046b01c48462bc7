#include "core/system/platform/windows/Win32.h"

#include "core/base/Paths.h"

#include <shlobj.h>

namespace gpuready::platform {

QString extendedPath(const QString &stored)
{
    const QString native = nativePath(Os::Windows, stored);
    return stored.startsWith("//") ? R"(\\?\UNC)" + native.mid(1) : R"(\\?\)" + native;
}

QString storedFromExtended(const QString &native)
{
    if (native.startsWith(R"(\\?\UNC\)"))
        return storedPath(Os::Windows, '\\' + native.mid(7));
    return storedPath(Os::Windows, native.startsWith(R"(\\?\)") ? native.mid(4) : native);
}

QString knownFolder(const GUID &id)
{
    wchar_t *path = nullptr;
    const bool found = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path));
    QString folder = found ? storedPath(Os::Windows, QString::fromWCharArray(path)) : QString();
    CoTaskMemFree(path);
    return folder;
}

QString describeError(DWORD code)
{
    return qt_error_string(static_cast<int>(code)).trimmed() + " (" + QString::number(code) + ')';
}

void throwWindowsError(DWORD code, const QString &path)
{
    const QString shown = nativePath(Os::Windows, path);
    switch (code) {
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: throw Error(Msg::DiskFull, {shown});
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: throw Error(Msg::NoPermission, {shown});
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE: throw Error(Msg::FileInUseByUnknown, {shown});
    default: throw Error(Msg::FileError, {shown, describeError(code)});
    }
}

} // namespace gpuready::platform
