#include "core/flows/OwnPath.h"

#include "core/model/plan/WindowsPath.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Settings.h"

namespace gpuready {

bool setOwnFolderOnPath(bool isOn)
{
    const QStringList own{folderOf(platform::consoleProgram())};
    const std::optional<StoredValue> before = storedValueIn(platform::readStoredVariables(Scope::User), "Path");
    const std::optional<StoredValue> after = isOn ? withFoldersLast(before, own) : withoutFolders(before, own);
    if (after == before || !canBeOnSearchPath(Os::Windows, own.first()))
        return false;
    platform::writeStoredVariable(Scope::User, "Path", after);
    platform::publishSettings();
    return true;
}

} // namespace gpuready
