#pragma once

#include "core/system/platform/windows/Win32.h"

namespace gpuready::platform {

// Where an open file or folder really is. Empty on volumes that cannot say, such as some shares and RAM disks.
QString finalPathOf(HANDLE handle);

// A path whose folder was reached without following a link. While the folder is open without FILE_SHARE_DELETE,
// neither it nor a folder above it can be renamed.
class PinnedPath
{
public:
    explicit PinnedPath(const QString &path);

    const wchar_t *name() const { return wide(m_extended); }

private:
    QString m_extended;
    Handle m_folder;
};

} // namespace gpuready::platform
