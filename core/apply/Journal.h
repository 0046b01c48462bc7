#pragma once

#include "core/base/Lock.h"
#include "core/plan/Plan.h"

namespace gpuready {

enum class ChangeState { Applying, Applied, RollingBack, RolledBack, Undoing, Undone, Abandoned };
JSON_NAMES(ChangeState, "applying", "applied", "rolling-back", "rolled-back", "undoing", "undone", "abandoned")

// The record of one plan being carried out. A stored format: see docs/formats.md.
struct Change
{
    static constexpr int currentFormat = 2;

    int format = currentFormat;
    QString id;
    int sequence = 0; // orders changes, whatever the clock did
    QString time;     // ISO 8601, UTC
    ChangeState state = ChangeState::Applying;
    int begun = 0; // steps before this one may have touched the PC; the others have not
    bool workerBegun = false;
    Plan plan;
    bool backupsCleared = false;
    JSON_FIELDS(format, id, sequence, time, state, begun, workerBegun, plan, backupsCleared)

    bool isUnfinished() const
    {
        return state == ChangeState::Applying || state == ChangeState::RollingBack || state == ChangeState::Undoing;
    }
};

// The bytes of that journal file. Throws Msg::UnreadableData or Msg::NewerFormat.
Change parseChange(const QByteArray &bytes, const QString &file);
// The changes of one scope, oldest first, without those whose records are damaged. Throws for a newer format.
QList<Change> readChanges(Scope scope);
// Why each of those cannot be read. With a change of the user's, only those that were made after it.
QList<Message> damagedRecords(const std::optional<Change> &after = {});

// What a change has displaced and still keeps.
struct Backups
{
    int files = 0;
    qint64 bytes = 0;
    bool needsPrivilege = false; // to be cleared
    JSON_FIELDS(files, bytes, needsPrivilege)

    Backups &operator+=(const Backups &other);
};
// Of a change in the user's journal. Nothing for an unfinished one, which needs them.
Backups backupsOf(const Change &change);

// One scope's journal, opened for changing the PC. Only one can be open at a time, in any process.
class Journal
{
public:
    explicit Journal(Scope scope);

    Scope scope() const { return m_scope; }
    // Not yet saved. With no id, it gets a new one.
    Change newChange(const Plan &plan, const QString &id = {}) const;
    std::optional<Change> find(const QString &id) const;
    // On the disk when this returns.
    void save(const Change &change) const;
    // For a change that has left no trace on the PC.
    void forget(const Change &change) const;
    void clearBackups(Change change) const;
    QString backupPath(const Change &change, qsizetype step) const;

private:
    QString folderOfChange(const QString &id) const;

    Scope m_scope;
    QString m_folder;
    Lock m_lock;
};

} // namespace gpuready
