#include "app/cli/Review.h"

#include "app/cli/JsonViews.h"
#include "core/base/Tr.h"
#include "core/rules/findings/Rule.h"
#include "core/system/platform/Console.h"
#include "core/system/store/FailureLog.h"
#include "core/text/Labels.h"
#include "core/text/PlainReport.h"

namespace gpuready::cli {

void startUnchanged(Reply &reply)
{
    reply.set("changed", false);
    reply.set("steps", QJsonArray());
}

void requireGoAhead(const Options &options, Reply &reply)
{
    //: A yes-or-no question in the terminal, before changes are made.
    if (!options.isConfirmed && !reply.ask(Tr::tr("Continue?")))
        throw Error(Msg::NotConfirmed);
}

Exit reviewAndRun(const Plan &plan, Direction direction, const Options &options, Reply &reply,
                  const std::function<Outcome(const ChangeOptions &)> &run)
{
    reply.extend("steps", viewOf(plan, direction));
    reply.say(plainText(plan, direction));
    if (options.isDryRun)
        return Exit::Fine;
    requireGoAhead(options, reply);

    return reportOutcome(run({.prompt = platform::Prompt::Terminal,
                              .monitor = reply.monitor(),
                              .installerHashes = options.catalog->installerHashes()}),
                         reply);
}

Exit reportOutcome(const Outcome &outcome, Reply &reply)
{
    const bool hadChanged = reply.hasChanged();
    reply.set("changed", hadChanged || outcome.ending == Ending::Done || outcome.ending == Ending::Stuck);
    reply.set("outcome", nameOf(outcome.ending));
    if (outcome.reason)
        reply.addError(*outcome.reason);
    for (const Message &leftover : outcome.leftovers) {
        reply.add({leftover, Severity::Error});
        logFailure(leftover);
    }
    reply.say(labelOf(outcome.ending) + '\n');
    // The codes for a refusal and a rollback promise that nothing has changed, and an earlier plan may have.
    if (hadChanged && (outcome.ending == Ending::Refused || outcome.ending == Ending::RolledBack))
        return Exit::Problem;
    return std::array{Exit::Fine, Exit::Refused, Exit::RolledBack, Exit::Stuck}.at(static_cast<size_t>(outcome.ending));
}

Exit recoverOne(const Change &change, const Options &options, Reply &reply)
{
    if (options.abandons) {
        reply.say(Tr::tr("The PC stays as it is now, partly changed, and the backups are kept.") + '\n');
        Plan nothing = change.plan;
        nothing.steps.clear();
        return reviewAndRun(nothing, Direction::Forwards, options, reply,
                            [&](const ChangeOptions &how) { return recoverChange(change.id, Recovery::Abandon, how); });
    }
    bool finishes = change.state == ChangeState::Applying && options.finishes;
    if (change.state == ChangeState::Applying && !finishes && !options.isConfirmed && !options.isDryRun)
        finishes = reply.ask(Tr::tr("Finish the interrupted change? If not, you can undo it."));
    const Exit exit
        = reviewAndRun(change.duePlan(), finishes ? Direction::Forwards : Direction::Backwards, options, reply,
                       [&](const ChangeOptions &how) {
                           return recoverChange(change.id, finishes ? Recovery::Finish : Recovery::RollBack, how);
                       });
    if (options.isDryRun)
        return exit;
    for (const Change &now : readChanges(Scope::User)) {
        if (now.id == change.id) {
            reply.set("state", nameOf(now.state));
            reply.say(labelOf(now.plan) + ": " + labelOf(now.state) + '\n');
        }
    }
    return exit;
}

// --yes was given for another change, so this one is only dealt with by someone who is asked about it.
void offerRecovery(const Options &options, Reply &reply)
{
    const std::optional<Change> change = unfinishedChange();
    if (change && !options.isDryRun && !options.isConfirmed && platform::canAskUser()) {
        reply.say(plainText(Finding{{findings::unfinishedChange::rule.id, {change->id}}, Severity::Warning}));
        recoverOne(*change, options, reply);
    }
    if (const std::optional<Change> still = unfinishedChange())
        throw Error(Msg::RecoverFirst, {still->id});
}

Exit reviewAndApply(const Proposal &proposal, const Options &options, Reply &reply)
{
    for (const Message &note : proposal.notes)
        reply.add(findingForNote(note));
    if (proposal.plan.steps.isEmpty()) {
        reply.say(Tr::tr("Everything is already in place. Nothing needs to change.") + '\n');
        return Exit::Fine;
    }
    return reviewAndRun(proposal.plan, Direction::Forwards, options, reply,
                        [&](const ChangeOptions &how) { return applyPlan(proposal.plan, how); });
}

} // namespace gpuready::cli
