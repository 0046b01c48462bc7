#include "core/system/apply/Changes.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/BindingFiles.h"
#include "core/system/apply/Transaction.h"
#include "core/system/apply/WorkerClient.h"
#include "core/system/archive/Staging.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Files.h"

#include <QDir>

namespace gpuready {

namespace {

template<class Predicate>
std::optional<Change> latestChange(Predicate predicate)
{
    const QList<Change> changes = filtered(readChanges(Scope::User), predicate);
    return changes.isEmpty() ? std::nullopt : std::optional(changes.last());
}

void requireNothingUnfinished()
{
    if (const std::optional<Change> change = unfinishedChange())
        throw Error(Msg::RecoverFirst, {change->id});
}

// The work throws only while the PC is untouched, so an error is a refusal.
Outcome withJournal(const std::function<Outcome(const Journal &)> &work)
{
    Outcome outcome;
    const std::optional<Message> refusal = attempt([&] {
        outcome = work(Journal(Scope::User));
        clearStaleStaging();
    });
    if (refusal)
        outcome = {Ending::Refused, refusal, {}};
    qCInfo(logChange).noquote() << nameOf(outcome.ending) << (outcome.reason ? outcome.reason->name() : QString());
    keepLog();
    return outcome;
}

// The privileged half goes first, so that declining the prompt changes nothing.
Outcome runForwards(const Journal &journal, const Change &change, WorkerVerb verb, const ChangeOptions &options)
{
    const bool isFresh = verb == WorkerVerb::Apply;
    Transaction transaction(journal, change, options.monitor, options.installerHashes);
    transaction.check();

    std::optional<WorkerClient> worker;
    if (change.plan.needsPrivilege())
        worker.emplace(WorkerRequest{verb, change.id, change.plan}, options.prompt, options.monitor);
    transaction.begin();
    qCInfo(logChange).noquote() << change.id << "begins" << (worker ? "in the worker" : "");
    keepLog();
    if (worker) {
        Outcome privileged = worker->run();
        if (privileged.ending == Ending::Refused) {
            if (isFresh)
                journal.forget(change);
            return privileged;
        }
        if (privileged.ending != Ending::Done)
            return transaction.rollBack(privileged.reason, [&] { return privileged.leftovers; });
    }

    const std::optional<Message> failure = attempt([&] {
        transaction.perform(isFresh);
        transaction.enter(ChangeState::Applied);
    });
    if (!failure)
        return {};
    return transaction.rollBack(failure, [&] { return worker ? worker->revert().leftovers : QList<Message>(); });
}

// A folder that the user has deleted, with only our own files in it, is no loss. A disk that is away leaves an empty
// mount point or none, and a toolkit or a displaced file must not be forgotten in any case.
void requireInSight(const Plan &plan)
{
    for (const Step &step : plan.steps) {
        const QJsonValue action = json::write(step.action);
        const QString path = action["path"].toString();
        const QStringList missing = missingFolders(folderOf(path));
        if (missing.isEmpty())
            continue;
        const QDir nearest(folderOf(missing.first()));
        const bool isMountPoint = folderOf(missing.first()) == missing.first()
                                  || nearest.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        // Outside the home, an environment that is gone may as well be on a disk that is away.
        const bool isBindingElsewhere
            = fileNameOf(path) == bindingDataName && !isInside(plan.os, path, platform::resolvedPath(QDir::homePath()));
        if (isMountPoint || isBindingElsewhere || missing.contains(plan.toolkit)
            || action["before"]["type"] == nameOf(FileType::File))
            throw Error(Msg::FolderOutOfSight, {QDir::toNativeSeparators(missing.first())});
    }
}

Outcome runBackwards(const Journal &journal, const Change &change, const ChangeOptions &options)
{
    const bool isUndo = change.state == ChangeState::Applied || change.state == ChangeState::Undoing;
    if (change.state == ChangeState::Applied && !options.givesUpOnMissing)
        requireInSight(change.duePlan());
    Transaction transaction(journal, change, options.monitor);
    transaction.checkRevert();

    std::optional<WorkerClient> worker;
    if (change.workerBegun && change.duePlan().needsPrivilege())
        worker.emplace(WorkerRequest{.verb = isUndo ? WorkerVerb::Undo : WorkerVerb::RollBack,
                                     .id = change.id,
                                     .only = change.removing},
                       options.prompt, options.monitor);
    transaction.enter(isUndo ? ChangeState::Undoing : ChangeState::RollingBack);
    Outcome privileged = worker ? worker->run() : Outcome();
    if (privileged.ending == Ending::Refused) {
        Change asItWas = change;
        if (change.state == ChangeState::Applied)
            asItWas.removing.clear();
        journal.save(asItWas);
        return privileged;
    }
    return transaction.conclude(isUndo ? ChangeState::Undone : ChangeState::RolledBack,
                                privileged.leftovers + transaction.revert());
}

// A folder that one change made may have been kept by the item of a later one.
void removeEmptiedFolders()
{
    QStringList folders;
    for (const Change &change : readChanges(Scope::User)) {
        for (const int index : change.removed) {
            const Step step = change.plan.steps.value(index);
            if (std::holds_alternative<MakeFolder>(step.action) && !step.privileged)
                folders << pathOf(step);
        }
    }
    std::sort(folders.rbegin(), folders.rend());
    for (const QString &folder : std::as_const(folders))
        attempt([&] { platform::removeEmptyFolder(folder); });
}

// The change that the user was shown, unless another copy of the program has dealt with it since.
Change requireSame(const std::optional<Change> &change, const QString &id)
{
    if (!change || change->id != id)
        throw Error(Msg::ChangedSinceReview, {id});
    return *change;
}

} // namespace

std::optional<Change> unfinishedChange()
{
    return latestChange([](const Change &change) { return change.isUnfinished(); });
}

std::optional<Change> undoableChange()
{
    const std::optional<Change> latest = latestChange(
        [](const Change &change) { return change.state == ChangeState::Applied && change.plan.canBeUndone(); });
    // What that change did may lie on top of this one's work.
    if (const QList<Message> later = damagedRecords(latest); !later.isEmpty())
        throw Error(later.last());
    return latest && !latest->backupsCleared ? latest : std::nullopt;
}

void clearStaleStaging()
{
    attempt([] {
        requireNothingUnfinished();
        Staging::clearStale();
    });
}

Outcome applyPlan(const Plan &plan, const ChangeOptions &options)
{
    if (plan.steps.isEmpty())
        return {};
    return withJournal([&](const Journal &journal) {
        requireNothingUnfinished();
        return runForwards(journal, journal.newChange(plan), WorkerVerb::Apply, options);
    });
}

Outcome undoChange(const QString &id, const ChangeOptions &options)
{
    return withJournal([&](const Journal &journal) {
        requireNothingUnfinished();
        return runBackwards(journal, requireSame(undoableChange(), id), options);
    });
}

Outcome removeSteps(const Change &part, const ChangeOptions &options)
{
    return withJournal([&](const Journal &journal) {
        requireNothingUnfinished();
        const Change now = requireSame(journal.find(part.id), part.id);
        if (now.state != ChangeState::Applied || now.removed != part.removed)
            throw Error(Msg::ChangedSinceReview, {part.id});
        Outcome outcome = runBackwards(journal, part, options);
        removeEmptiedFolders();
        return outcome;
    });
}

Outcome clearBackups(const QStringList &ids, const ChangeOptions &options)
{
    return withJournal([&](const Journal &journal) {
        requireNothingUnfinished();
        const QList<Change> changes
            = filtered(readChanges(Scope::User), [&](const Change &each) { return ids.contains(each.id); });
        Outcome outcome;
        if (anyOf(changes, [](const Change &change) { return backupsOf(change).needsPrivilege; }))
            outcome
                = WorkerClient({.verb = WorkerVerb::ClearBackups, .ids = ids}, options.prompt, options.monitor).run();
        if (outcome.ending != Ending::Done)
            return outcome;
        for (const Change &change : changes) {
            if (const std::optional<Message> failure = attempt([&] { journal.clearBackups(change); }))
                outcome = {Ending::Stuck, std::nullopt, outcome.leftovers + QList{*failure}};
        }
        return outcome;
    });
}

Outcome recoverChange(const QString &id, Recovery how, const ChangeOptions &options)
{
    return withJournal([&](const Journal &journal) {
        const Change change = requireSame(unfinishedChange(), id);
        if (how == Recovery::Abandon || (how == Recovery::RollBack && !change.plan.canBeUndone())) {
            Transaction(journal, change, {}).enter(ChangeState::Abandoned);
            return Outcome();
        }
        if (how == Recovery::Finish && change.state == ChangeState::Applying)
            return runForwards(journal, change, WorkerVerb::Finish, options);
        return runBackwards(journal, change, options);
    });
}

} // namespace gpuready
