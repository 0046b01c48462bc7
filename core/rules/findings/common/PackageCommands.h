#pragma once

#include "core/rules/findings/Case.h"

// Commands for the package that owns a file, which is never ours to change.
namespace gpuready::findings {

// Nothing where the package is not known.
QStringList reinstallCommands(const Case &pc, const QString &path, std::optional<PackageManager> owner,
                              const QString &condaRecord);
// Nothing for a file that is no system package's.
QStringList removalCommands(const QString &path, std::optional<PackageManager> owner);

} // namespace gpuready::findings
