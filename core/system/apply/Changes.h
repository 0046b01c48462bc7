#pragma once

#include "core/base/Monitor.h"
#include "core/model/plan/Change.h"
#include "core/model/plan/Outcome.h"
#include "core/system/apply/Journal.h"
#include "core/system/platform/Processes.h"

// Changing the PC: both halves of a change under one id, decided by the user's journal. Those that change it
// never throw.
namespace gpuready {

struct ChangeOptions
{
    platform::Prompt prompt = platform::Prompt::Desktop;
    Monitor monitor;
    bool givesUpOnMissing = false; // an undo then goes ahead without the folders that cannot be seen
    // The catalog's, for a program that is elevated itself. The worker believes only the administrator's catalog.
    QStringList installerHashes;
};

// The change that a crash or a failed rollback has left half done.
std::optional<Change> unfinishedChange();
// The latest change that still stands. Later ones build on earlier ones, so only this one can be undone, and only
// while it has its backups. Throws if a later one's record is damaged.
std::optional<Change> undoableChange();

// Removes what crashed runs have unpacked, unless an unfinished change may yet be finished from it.
void clearStaleStaging();

// An empty plan is done at once, and leaves no record.
Outcome applyPlan(const Plan &plan, const ChangeOptions &options);
Outcome undoChange(const QString &id, const ChangeOptions &options);

// Takes back the steps in `removing`, of any change that stands.
Outcome removeSteps(const Change &part, const ChangeOptions &options);
// Of those finished changes, for good. Neither they nor any before them can then be undone.
Outcome clearBackups(const QStringList &ids, const ChangeOptions &options);

enum class Recovery {
    Finish,
    RollBack,
    Abandon, // the way out when neither can be done: touches nothing, and keeps the backups
};
// Only a change that was being applied can be finished; one on its way back goes on back.
Outcome recoverChange(const QString &id, Recovery how, const ChangeOptions &options);

} // namespace gpuready
