#pragma once

#include "core/model/plan/SettingsFiles.h"

namespace gpuready {

enum class Shell { Sh, Fish, Cmd, PowerShell };
JSON_NAMES(Shell, "sh", "fish", "cmd", "powershell")

// Lines that make one open shell use these settings, and change nothing else.
QString linesForShell(Shell shell, const Settings &settings);

} // namespace gpuready
