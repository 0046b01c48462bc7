#pragma once

#include "core/model/snapshot/Environment.h"
#include "core/system/platform/windows/Win32.h"

namespace gpuready::platform {

// An open key. One that does not exist reads as empty.
class RegistryKey
{
public:
    RegistryKey(HKEY root, const QString &path, REGSAM access = KEY_READ);
    ~RegistryKey();
    Q_DISABLE_COPY_MOVE(RegistryKey)

    QStringList subkeys() const;
    QStringList valueNames() const;
    // Unexpanded, and nothing for a value that is absent or not a string.
    std::optional<StoredValue> string(const QString &name) const;
    // The strings of a REG_MULTI_SZ, or the one of a REG_SZ.
    QStringList strings(const QString &name) const;
    // No value removes it. Throws, and also rather than replace a value that is not a string.
    void write(const QString &name, const std::optional<StoredValue> &value);

private:
    struct Raw
    {
        DWORD type = REG_NONE;
        QString text;
    };
    std::optional<Raw> read(const QString &name) const;

    QString m_path;
    HKEY m_key = nullptr;
    LSTATUS m_openStatus;
};

} // namespace gpuready::platform
