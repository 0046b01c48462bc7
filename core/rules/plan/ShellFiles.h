#pragma once

#include "core/model/plan/OnDisk.h"
#include "core/model/plan/Plan.h"

// What an install and a fix share on Linux.
namespace gpuready {

// Makes our files hold the settings, and the profiles read them last. With nothing for the loader, its file is left
// alone. Notes go into the proposal.
QList<Action> planShellFiles(Proposal &proposal, const Settings &settings, const std::optional<Settings> &forLoader,
                             const ShellsOnDisk &disk);

// Adds one of our marked lines at the end, whether or not the file has it further up.
AddLine lastLineOf(const Profile &profile, const QString &line);

} // namespace gpuready
