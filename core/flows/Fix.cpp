#include "core/flows/Fix.h"

#include "core/flows/Binding.h"
#include "core/flows/CudnnArchive.h"
#include "core/flows/Proposals.h"
#include "core/rules/choose/Needs.h"
#include "core/rules/findings/Rule.h"
#include "core/system/apply/WorkerPolicy.h"
#include "core/system/io/Log.h"
#include "core/system/probe/FixSurvey.h"

namespace gpuready {

namespace {

// One step that the worker refuses would stop all the others, and only after the password has been given.
std::optional<Message> refusalByWorker(Plan plan)
{
    // Only the worker can see what a closed folder holds.
    plan.steps.removeIf([](const Step &step) {
        const auto *mode = std::get_if<SetMode>(&step.action);
        return mode && mode->isFolder;
    });
    return plan.needsPrivilege() ? attempt([&] { requireAllowedForWorker(plan); }) : std::nullopt;
}

} // namespace

FixProposal proposeFix(const Snapshot &snapshot, const Catalog &catalog, const QList<Finding> &findings,
                       std::optional<Scope> scope, const Monitor &monitor, const Goal &goal)
{
    scope = defaultScope(scope);
    // The user may have edited Path since the PC was probed.
    Snapshot current = snapshot;
    current.registry = probeRegistry();
    const FixOnDisk disk = surveyFix(current, findings, scope, monitor);

    QList<Finding> possible;
    QList<std::pair<Finding, Message>> refused;
    for (const Finding &finding : findings) {
        monitor.stopIfCancelled();
        if (const std::optional<Message> refusal
            = refusalByWorker(planFix(current, catalog, {finding}, scope, disk).proposal.plan))
            refused.append({finding, *refusal});
        else
            possible << finding;
    }
    FixProposal fix = planFix(current, catalog, possible, scope, disk);
    fix.declined += refused;
    for (const auto &[finding, why] : std::as_const(fix.declined))
        qCInfo(logDecision).noquote() << "no fix for" << finding.message.name() + ':' << why.name();
    // Taking our own folders off the path is for no one program, so then the goal's own is kept working too.
    const bool isConversion = anyOf(
        fix.fixed, [](const Finding &each) { return each.message.id == findings::accountWideLibraryPath::rule.id; });
    const Python *target = goal.isFramework() && !isConversion ? pythonFor(goal, snapshot) : nullptr;
    keepOthersWorking(fix.proposal, current, catalog, target ? target->path : QString(), monitor);
    return fix;
}

} // namespace gpuready
