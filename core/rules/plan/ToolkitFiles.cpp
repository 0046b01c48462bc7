#include "core/rules/plan/Planners.h"

#include <QSet>

namespace gpuready {

void planToolkitFiles(Proposal &proposal, const InstallChoice &choice, const ToolkitOnDisk &disk)
{
    Plan &plan = proposal.plan;
    plan.purpose = Purpose::Toolkit;
    for (const QString &folder : disk.missingFolders)
        plan.steps.append({MakeFolder{folder, folder == disk.privateFolder}, disk.needsPrivilege});

    // A few headers come in two components.
    QSet<QString> taken(disk.existing.begin(), disk.existing.end());
    for (const StagedComponent &component : choice.components) {
        PlaceComponent step{plan.toolkit, component.name, component.version, component.folder, {}};
        for (const ComponentFile &file : component.files) {
            if (!taken.contains(file.name))
                step.files << file;
            taken << file.name;
        }
        if (!step.files.isEmpty())
            plan.steps.append({step, disk.needsPrivilege});
    }
}

} // namespace gpuready
