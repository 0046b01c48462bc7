#include "core/system/apply/Transaction.h"

#include "core/system/io/Log.h"
#include "core/system/platform/Files.h"

namespace gpuready {

namespace {

// The journal is about to count the step as done, and after a power cut the disk must agree.
void flushFolderOf(const Step &step)
{
    if (const QString path = pathOf(step); !path.isEmpty())
        platform::flushFolder(folderOf(path));
}

void logStep(const char *verb, const Step &step)
{
    const QJsonValue action = json::write(step.action);
    qCInfo(logChange).noquote() << verb << action["kind"].toString()
                                << action["path"].toString(action["name"].toString());
}

void handOver(const Step &step)
{
    if (const QString path = pathOf(step); !path.isEmpty())
        platform::giveToHomesOwner(path);
}

bool placesFile(const Step &step)
{
    return std::holds_alternative<PlaceFile>(step.action) || std::holds_alternative<PlaceLink>(step.action);
}

} // namespace

Transaction::Transaction(const Journal &journal, Change change, Monitor monitor, QStringList installerHashes)
    : m_journal(journal), m_change(std::move(change)), m_monitor(std::move(monitor)),
      m_installerHashes(std::move(installerHashes))
{}

void Transaction::enter(ChangeState state)
{
    m_change.state = state;
    m_journal.save(m_change);
}

void Transaction::begin()
{
    m_change.workerBegun = m_change.plan.needsPrivilege();
    m_journal.save(m_change);
}

bool Transaction::isMine(qsizetype index) const
{
    return m_change.plan.steps[index].privileged == (m_journal.scope() == Scope::System)
           && m_change.isDue(static_cast<int>(index));
}

// A shortcut or a link that has been changed since is the user's, and must not keep its item from being removed.
bool Transaction::isLeftAlone(qsizetype index) const
{
    const Action &action = m_change.plan.steps[index].action;
    return !m_change.removing.isEmpty()
           && (std::holds_alternative<WriteText>(action) || std::holds_alternative<PlaceLink>(action))
           && attempt([&] { operationAt(index, {})->checkRevert(); });
}

std::unique_ptr<Operation> Transaction::operationAt(qsizetype index, const Monitor &monitor, bool trustsStaging) const
{
    return Operation::create(m_change.plan.steps[index].action,
                             {m_journal.backupPath(m_change, index), trustsStaging, monitor, m_installerHashes});
}

void Transaction::check() const
{
    for (qsizetype index = m_change.begun; index < m_change.plan.steps.size(); ++index) {
        if (isMine(index))
            operationAt(index, m_monitor)->check();
    }
}

void Transaction::checkRevert() const
{
    for (qsizetype index = 0; index < m_change.begun; ++index) {
        if (isMine(index) && !isLeftAlone(index))
            operationAt(index, m_monitor)->checkRevert();
    }
}

// A row of files is recorded at once, since saving the journal takes longer than placing one. After a crash, a file
// that was not reached is like one whose turn had just come.
int Transaction::recordFrom(int index) const
{
    const QList<Step> &steps = m_change.plan.steps;
    Change ahead = m_change;
    ahead.begun = index + 1;
    while (placesFile(steps[index]) && ahead.begun < steps.size() && placesFile(steps[ahead.begun])
           && isMine(ahead.begun))
        ++ahead.begun;
    m_journal.save(ahead);
    return ahead.begun;
}

void Transaction::perform(bool trustsStaging)
{
    const QList<Step> &steps = m_change.plan.steps;
    Progress progress{Phase::Changing, 0, 0};
    for (qsizetype index = 0; index < steps.size(); ++index)
        progress.totalBytes += isMine(index) ? bytesOf(steps[index]) : 0;
    const Monitor withinStep{
        [&](const Progress &step) {
            if (step.totalBytes == 0)
                m_monitor.report(step);
            else if (step.phase == Phase::Changing || step.phase == Phase::Downloading)
                m_monitor.report({step.phase, progress.doneBytes + step.doneBytes, progress.totalBytes});
        },
        m_monitor.isCancelled};

    int recorded = m_change.begun;
    // After a crash any step that began may be half done, or taken back by a rollback that a full disk kept from the
    // journal.
    for (int index = 0; index < steps.size(); ++index) {
        if (!isMine(index))
            continue;
        m_monitor.report(progress);
        m_monitor.stopIfCancelled();
        const std::unique_ptr<Operation> operation = operationAt(index, withinStep, trustsStaging);
        if (index >= m_change.begun) {
            operation->check();
            if (index >= recorded)
                recorded = recordFrom(index);
            m_change.begun = index + 1;
        } else {
            // Time has passed, and what lies there now may be someone else's.
            operation->checkRevert();
        }
        logStep("do", steps[index]);
        operation->perform();
        handOver(steps[index]);
        flushFolderOf(steps[index]);
        progress.doneBytes += bytesOf(steps[index]);
    }
}

QList<Message> Transaction::revert()
{
    m_monitor.report({Phase::Restoring, 0, 0});
    QList<Message> failures;
    const auto tryTo = [&](const std::function<void()> &work) {
        if (const std::optional<Message> failure = attempt(work))
            failures << *failure;
    };
    // The journal is not written in between: the disk may be full, and reverting twice does no harm.
    for (qsizetype index = m_change.begun - 1; index >= 0; --index) {
        if (!isMine(index) || isLeftAlone(index))
            continue;
        logStep("take back", m_change.plan.steps[index]);
        tryTo([&] { operationAt(index, {})->revert(); });
        flushFolderOf(m_change.plan.steps[index]);
    }
    for (qsizetype index = 0; index < m_change.begun; ++index) {
        if (isMine(index) && std::holds_alternative<PublishSettings>(m_change.plan.steps[index].action))
            tryTo([&] { operationAt(index, {})->perform(); });
    }
    return failures;
}

Outcome Transaction::conclude(ChangeState state, QList<Message> leftovers)
{
    if (leftovers.isEmpty() && !m_change.removing.isEmpty() && m_change.finishRemoving())
        state = ChangeState::Applied;
    const std::optional<Message> unsaved = leftovers.isEmpty() ? attempt([&] { enter(state); }) : std::nullopt;
    // On a full disk, a change that has left no trace can do without its record.
    if (unsaved && state == ChangeState::RolledBack)
        m_journal.forget(m_change);
    else if (unsaved)
        leftovers << *unsaved;
    return {leftovers.isEmpty() ? Ending::Done : Ending::Stuck, std::nullopt, leftovers};
}

Outcome Transaction::rollBack(const std::optional<Message> &reason,
                              const std::function<QList<Message>()> &revertOtherHalf)
{
    // A journal that cannot be written must not stop the rollback.
    attempt([&] { enter(ChangeState::RollingBack); });
    QList<Message> leftovers = revert();
    if (revertOtherHalf)
        leftovers += revertOtherHalf();
    const Outcome outcome = conclude(ChangeState::RolledBack, leftovers);
    return {outcome.ending == Ending::Done ? Ending::RolledBack : Ending::Stuck, reason, outcome.leftovers};
}

} // namespace gpuready
