#pragma once

#include "core/base/Json.h"

namespace gpuready {

// Which form of a finding this is, where the forms need different words. Its name is the finding's last argument.
enum class Cause {
    InWsl,
    InContainer,
    DriverNeeded,
    LastDriver,
    RestartIsEnough,
    MixedSources,
    OtherCopyFirst,
    NotBlacklisted,
    DeviceDisabled,
    DeviceProblem,
    NeedsNewLogin,
    NoGroupToJoin,
    ListedTwice,
    TemporaryFolder,
    TemporaryUnusable,
    RootUnset,
    StrayInLine,
    StrayInList,
    OnlyThroughCmake,
    NotInThisShell,
    NoRulesInToolkit,
    NoLoader,
    NoRegistration,
    Unregistered,
    NoDevices,
    HiddenByVariable,
    Unloadable,
};
JSON_NAMES(Cause, "in-wsl", "in-container", "driver-needed", "last-driver", "restart-is-enough", "mixed-sources",
           "other-copy-first", "not-blacklisted", "device-disabled", "device-problem", "needs-new-login",
           "no-group-to-join", "listed-twice", "temporary-folder", "temporary-unusable", "root-unset", "stray-in-line",
           "stray-in-list", "only-through-cmake", "not-in-this-shell", "no-rules-in-toolkit", "no-loader",
           "no-registration", "unregistered", "no-devices", "hidden-by-variable", "unloadable")

inline std::optional<Cause> causeOf(const Message &message)
{
    return message.arguments.isEmpty() ? std::nullopt : enumFromName<Cause>(message.arguments.last());
}

} // namespace gpuready
