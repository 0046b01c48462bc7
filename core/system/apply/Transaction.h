#pragma once

#include "core/model/plan/Change.h"
#include "core/model/plan/Outcome.h"
#include "core/system/apply/Journal.h"
#include "core/system/apply/Operation.h"

namespace gpuready {

// One half of a change: the privileged steps with the system's journal, or the others with the user's.
// Each step is in the journal before it touches the PC.
class Transaction
{
public:
    Transaction(const Journal &journal, Change change, Monitor monitor, QStringList installerHashes = {});

    const Change &change() const { return m_change; }
    // Saves the change in a new state.
    void enter(ChangeState state);
    // The first save. If it throws, nothing has been touched.
    void begin();

    // These throw, and change nothing.
    void check() const;
    void checkRevert() const;

    // Runs each step that is not yet done. Throws at the first failure, or when cancelled.
    void perform(bool trustsStaging);
    // Takes back all that it can, whatever fails, and cannot be cancelled. Returns the failures.
    QList<Message> revert();
    // Records the final state, unless something is left over: then the change stays unfinished, for recovery.
    Outcome conclude(ChangeState state, QList<Message> leftovers);
    // After a failure: reverts this half, then the other one, and records that.
    Outcome rollBack(const std::optional<Message> &reason, const std::function<QList<Message>()> &revertOtherHalf = {});

private:
    bool isMine(qsizetype index) const;
    bool isLeftAlone(qsizetype index) const;
    // Returns how many steps the journal now counts as begun.
    int recordFrom(int index) const;
    std::unique_ptr<Operation> operationAt(qsizetype index, const Monitor &monitor, bool trustsStaging = false) const;

    const Journal &m_journal;
    Change m_change;
    Monitor m_monitor;
    QStringList m_installerHashes;
};

} // namespace gpuready
