#pragma once

#include <QString>

#include <memory>

#include <windows.h>

// Small helpers for calling Windows.
namespace gpuready::platform {

// With a stock Qt the program needs the DLLs in its own folder. The released ones are linked statically.
#ifdef QT_STATIC
inline constexpr bool hasQtBesideIt = false;
#else
inline constexpr bool hasQtBesideIt = true;
#endif

struct HandleCloser
{
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Empty for either of the two values that mean failure.
inline Handle owned(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline const wchar_t *wide(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

// The \\?\ form, which passes 260 characters whether or not the PC has long paths switched on.
QString extendedPath(const QString &stored);
QString storedFromExtended(const QString &native);
QString knownFolder(const GUID &id);
// In the display language, with its number.
QString describeError(DWORD code);
[[noreturn]] void throwWindowsError(DWORD code, const QString &path);

} // namespace gpuready::platform
