#pragma once

#include "core/rules/plan/InstallPlan.h"

// The parts of planInstall. Each appends its steps and notes.
namespace gpuready {

void planToolkitFiles(Proposal &proposal, const InstallChoice &choice, const ToolkitOnDisk &disk);
void planDefaultLink(Proposal &proposal, const Snapshot &snapshot, const InstallOnDisk &disk);
void planCudnnFiles(Proposal &proposal, const StagedCudnn &cudnn, const CudnnOnDisk &disk);
void planLinuxEnvironment(Proposal &proposal, const Settings &settings, Scope scope, const InstallOnDisk &disk);
// For a toolkit that is not to be the selected one: makes its libraries findable after all others, and no more.
void planLinuxAddition(Proposal &proposal, const QStringList &folders, Scope scope, const InstallOnDisk &disk);
void planWindowsAddition(Proposal &proposal, const QStringList &folders, const Snapshot &snapshot);
void planWindowsEnvironment(Proposal &proposal, const Settings &settings, std::optional<Scope> scope,
                            const Snapshot &snapshot, const InstallOnDisk &disk);

} // namespace gpuready
