#pragma once

#include "core/model/catalog/FrameworkBuild.h"
#include "core/model/plan/OnDisk.h"
#include "core/model/plan/Plan.h"
#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

struct InstallChoice
{
    Toolkit toolkit;
    const StagedCudnn *cudnn = nullptr; // null to set only the environment
    std::optional<Scope> scope;         // nothing means the user's, where that can work
    const Cudnn *kept = nullptr;        // with no archive, the installed one that is to be made findable
    QList<StagedComponent> components;  // to be added to the toolkit, which need not exist yet
    bool switchesDefaultLink = false;
    bool avoidsPrivilege = false;        // cuDNN then stays out of a toolkit that only administrators can write
    std::optional<FrameworkBuild> build; // that it is all for
    QString python;                      // the Target's interpreter, if it has one yet
};

// What programs must be told, with cuDNN where it already is.
Settings settingsFor(const Snapshot &snapshot, const Toolkit &toolkit, const Cudnn *cudnn);

// What is already as it should be gets no step. Throws if the result could not work.
Proposal planInstall(const Snapshot &snapshot, const InstallChoice &choice, const InstallOnDisk &disk);

} // namespace gpuready
