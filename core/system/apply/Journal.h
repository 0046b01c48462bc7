#pragma once

#include "core/model/plan/Change.h"
#include "core/model/plan/Plan.h"
#include "core/system/io/Lock.h"

namespace gpuready {

// The bytes of that journal file. Throws Msg::UnreadableData or Msg::NewerFormat.
Change parseChange(const QByteArray &bytes, const QString &file);
// The changes of one scope, oldest first, without those whose records are damaged. Throws for a newer format.
QList<Change> readChanges(Scope scope);
// Why each of those cannot be read. With a change of the user's, only those that were made after it.
QList<Message> damagedRecords(const std::optional<Change> &after = {});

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
