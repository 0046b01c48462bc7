#include "core/system/platform/Settings.h"

#include "core/system/platform/windows/RegistryKey.h"

namespace gpuready::platform {

namespace {

RegistryKey environmentKey(Scope scope, REGSAM access)
{
    if (scope == Scope::User)
        return {HKEY_CURRENT_USER, "Environment", access};
    return {HKEY_LOCAL_MACHINE, R"(SYSTEM\CurrentControlSet\Control\Session Manager\Environment)", access};
}

} // namespace

std::optional<Environment> newTerminalEnvironment(bool /*quick*/)
{
    return Registry::from(readStoredVariables(Scope::System), readStoredVariables(Scope::User),
                          QProcessEnvironment::systemEnvironment())
        .forNewProcess();
}

StoredVariables readStoredVariables(Scope scope)
{
    const RegistryKey key = environmentKey(scope, KEY_READ);
    StoredVariables variables;
    for (const QString &name : key.valueNames()) {
        if (const std::optional<StoredValue> value = key.string(name))
            variables.insert(name.toUpper(), *value);
    }
    return variables;
}

void writeStoredVariable(Scope scope, const QString &name, const std::optional<StoredValue> &value)
{
    environmentKey(scope, KEY_QUERY_VALUE | KEY_SET_VALUE).write(name, value);
}

void publishSettings()
{
    // The limit applies to each window. One that does not answer misses the news, which is no failure of ours.
    constexpr UINT milliseconds = 1000;
    SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, reinterpret_cast<LPARAM>(L"Environment"), SMTO_ABORTIFHUNG,
                        milliseconds, nullptr);
}

} // namespace gpuready::platform
