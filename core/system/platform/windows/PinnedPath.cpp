#include "core/system/platform/windows/PinnedPath.h"

#include "core/base/Paths.h"

namespace gpuready::platform {

namespace {

bool passesThroughLink(const QString &folder)
{
    for (QString path = folder; !path.isEmpty() && folderOf(path) != path; path = folderOf(path)) {
        const DWORD attributes = GetFileAttributesW(wide(extendedPath(path)));
        if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0)
            return true;
    }
    return false;
}

} // namespace

QString finalPathOf(HANDLE handle)
{
    constexpr DWORD longestPath = 32768;
    std::wstring buffer(longestPath, L'\0');
    const DWORD length = GetFinalPathNameByHandleW(handle, buffer.data(), longestPath, FILE_NAME_NORMALIZED);
    return storedFromExtended(QString::fromWCharArray(buffer.data(), length < longestPath ? length : 0));
}

PinnedPath::PinnedPath(const QString &path) : m_extended(extendedPath(path))
{
    const QString folder = folderOf(path);
    const QString extendedFolder = extendedPath(folder);
    m_folder = owned(CreateFileW(wide(extendedFolder), FILE_TRAVERSE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                 OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    if (!m_folder)
        throwWindowsError(GetLastError(), path);
    const QString actual = finalPathOf(m_folder.get());
    if (actual.isEmpty() ? passesThroughLink(folder) : !isSamePath(Os::Windows, actual, folder))
        throw Error(Msg::ChangedSinceReview, {nativePath(Os::Windows, folder)});
}

} // namespace gpuready::platform
