#pragma once

#include "app/cli/Reply.h"

namespace gpuready::cli {

// The first argument is the program's name.
Exit runCommandLine(const QStringList &arguments);

} // namespace gpuready::cli
