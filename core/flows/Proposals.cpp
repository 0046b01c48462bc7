#include "core/flows/Proposals.h"

#include "core/flows/Binding.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Survey.h"

namespace gpuready {

std::optional<Scope> defaultScope(std::optional<Scope> asked)
{
    return !asked && platform::isElevatedForAnotherUser() ? Scope::System : asked;
}

Proposal proposeSwitch(const Snapshot &snapshot, const Catalog &catalog, const Toolkit &toolkit,
                       std::optional<Scope> scope)
{
    return proposeChoice(snapshot, catalog, {toolkit, nullptr, scope, cudnnToKeep(snapshot, toolkit), {}, true},
                         nullptr, {});
}

Proposal proposeChoice(const Snapshot &snapshot, const Catalog &catalog, InstallChoice choice,
                       const OpenedArchive *archive, const Monitor &monitor)
{
    choice.scope = defaultScope(choice.scope);
    choice.cudnn = archive ? &archive->cudnn : nullptr;
    // The user may have edited Path since the PC was probed, perhaps because we asked them to.
    Snapshot current = snapshot;
    current.registry = probeRegistry();
    Proposal proposal = planInstall(current, choice, surveyInstall(current, choice, monitor));
    const Python *target = choice.python.isEmpty() ? nullptr : pythonFor({.python = choice.python}, snapshot);
    if (target)
        bindTarget(proposal, current, catalog, choice, *target);
    keepOthersWorking(proposal, current, catalog, target ? target->path : QString(), monitor);
    if (archive)
        proposal.notes = archive->fit.doubts + proposal.notes;
    return proposal;
}

} // namespace gpuready
