#include "app/cli/JsonViews.h"
#include "app/cli/Review.h"
#include "core/base/Tr.h"
#include "core/flows/CudnnArchive.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "core/text/Labels.h"
#include "core/text/PlainReport.h"

namespace gpuready::cli {

Exit undo(const Options &options, Reply &reply)
{
    startUnchanged(reply);
    offerRecovery(options, reply);
    // Rolling back the interrupted change may be all that was wanted.
    if (reply.hasChanged())
        return Exit::Fine;
    const std::optional<Change> change = undoableChange();
    if (!change) {
        reply.say(Tr::tr("There is nothing to undo.") + '\n');
        return Exit::Fine;
    }
    return reviewAndRun(change->duePlan(), Direction::Backwards, options, reply, [&](const ChangeOptions &how) {
        return undoChange(change->id, {how.prompt, how.monitor, options.abandons});
    });
}

Exit recover(const Options &options, Reply &reply)
{
    startUnchanged(reply);
    if (const std::optional<Change> change = unfinishedChange())
        return recoverOne(*change, options, reply);
    if (!options.isDryRun)
        clearStaleStaging();
    reply.say(Tr::tr("No change was interrupted.") + '\n');
    return Exit::Fine;
}

Exit backups(const Options &options, Reply &reply)
{
    startUnchanged(reply);
    QJsonArray views;
    QStringList ids;
    for (const Change &change : readChanges(Scope::User)) {
        if (const Backups kept = backupsOf(change); kept.files > 0) {
            ids << change.id;
            views << viewOf(change);
            reply.say(QString("%1  %2\n    %3\n").arg(localTimeOf(change.time), labelOf(change.plan), labelOf(kept)));
        }
    }
    reply.set("history", views);
    if (ids.isEmpty())
        reply.say(Tr::tr("No backups are kept.") + '\n');
    if (ids.isEmpty() || !options.clears)
        return Exit::Fine;
    reply.say(clearingWarning() + '\n');
    if (options.isDryRun)
        return Exit::Fine;
    requireGoAhead(options, reply);
    const Outcome outcome = clearBackups(ids, {platform::Prompt::Terminal, reply.monitor()});
    if (outcome.reason)
        throw Error(*outcome.reason);
    reply.set("changed", true);
    if (!outcome.leftovers.isEmpty())
        throw Error(outcome.leftovers.first());
    reply.say(labelOf(Ending::Done) + '\n');
    return Exit::Fine;
}

} // namespace gpuready::cli
