#include "core/system/platform/windows/RegistryKey.h"

namespace gpuready::platform {

namespace {

// `next` is RegEnumKeyExW or RegEnumValueW, with the arguments that matter.
template<class Enumerate>
QStringList enumerateNames(Enumerate next)
{
    constexpr DWORD longestName = 16384;
    std::wstring buffer(longestName, L'\0');
    QStringList names;
    for (DWORD index = 0;; ++index) {
        DWORD length = longestName;
        if (next(index, buffer.data(), &length) != ERROR_SUCCESS)
            return names;
        names << QString::fromWCharArray(buffer.data(), length);
    }
}

} // namespace

RegistryKey::RegistryKey(HKEY root, const QString &path, REGSAM access)
    : m_path(path), m_openStatus(RegOpenKeyExW(root, wide(path), 0, access, &m_key))
{}

RegistryKey::~RegistryKey()
{
    if (m_openStatus == ERROR_SUCCESS)
        RegCloseKey(m_key);
}

QStringList RegistryKey::subkeys() const
{
    return enumerateNames([&](DWORD index, wchar_t *name, DWORD *length) {
        return RegEnumKeyExW(m_key, index, name, length, nullptr, nullptr, nullptr, nullptr);
    });
}

QStringList RegistryKey::valueNames() const
{
    return enumerateNames([&](DWORD index, wchar_t *name, DWORD *length) {
        return RegEnumValueW(m_key, index, name, length, nullptr, nullptr, nullptr, nullptr);
    });
}

std::optional<RegistryKey::Raw> RegistryKey::read(const QString &name) const
{
    Raw raw;
    DWORD bytes = 512;
    LSTATUS status = ERROR_MORE_DATA;
    while (status == ERROR_MORE_DATA) {
        raw.text.resize(bytes / 2 + 1);
        status = RegQueryValueExW(m_key, wide(name), nullptr, &raw.type, reinterpret_cast<BYTE *>(raw.text.data()),
                                  &bytes);
    }
    // By its length, since a stored string need not end in a null.
    raw.text.truncate(bytes / 2);
    return status == ERROR_SUCCESS ? std::optional(raw) : std::nullopt;
}

std::optional<StoredValue> RegistryKey::string(const QString &name) const
{
    const std::optional<Raw> raw = read(name);
    if (!raw || (raw->type != REG_SZ && raw->type != REG_EXPAND_SZ))
        return std::nullopt;
    return StoredValue{raw->text.section(QChar::Null, 0, 0), raw->type == REG_EXPAND_SZ};
}

QStringList RegistryKey::strings(const QString &name) const
{
    return read(name).value_or(Raw()).text.split(QChar::Null, Qt::SkipEmptyParts);
}

void RegistryKey::write(const QString &name, const std::optional<StoredValue> &value)
{
    const QString shown = m_path + '\\' + name;
    LSTATUS status = m_openStatus;
    if (status == ERROR_SUCCESS && read(name) && !string(name))
        status = ERROR_UNSUPPORTED_TYPE;
    if (status == ERROR_SUCCESS && value) {
        status = RegSetValueExW(m_key, wide(name), 0, value->expands ? REG_EXPAND_SZ : REG_SZ,
                                reinterpret_cast<const BYTE *>(value->text.utf16()),
                                static_cast<DWORD>((value->text.size() + 1) * 2));
    } else if (status == ERROR_SUCCESS && read(name)) {
        status = RegDeleteValueW(m_key, wide(name));
    }
    // Windows writes the registry lazily, and the journal is about to say that this is done.
    if (status == ERROR_SUCCESS)
        status = RegFlushKey(m_key);
    if (status != ERROR_SUCCESS)
        throwWindowsError(status, shown);
}

} // namespace gpuready::platform
