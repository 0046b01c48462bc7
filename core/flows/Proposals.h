#pragma once

#include "core/flows/CudnnArchive.h"

namespace gpuready {

// Plans for files and settings that keep every other program working. They change nothing.

// Under sudo, "my settings" would be root's, so all users' are meant.
std::optional<Scope> defaultScope(std::optional<Scope> asked);

// Points every selector at the toolkit.
Proposal proposeSwitch(const Snapshot &snapshot, const Catalog &catalog, const Toolkit &toolkit,
                       std::optional<Scope> scope);

Proposal proposeChoice(const Snapshot &snapshot, const Catalog &catalog, InstallChoice choice,
                       const OpenedArchive *archive, const Monitor &monitor);

} // namespace gpuready
