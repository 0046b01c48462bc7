#include "core/system/apply/Worker.h"

#include "core/system/apply/Transaction.h"
#include "core/system/apply/WorkerPolicy.h"
#include "core/system/apply/WorkerProtocol.h"
#include "core/system/platform/Console.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Sha256.h"
#include "core/system/store/CatalogFiles.h"

#include <QElapsedTimer>
#include <QLocalSocket>

namespace gpuready {

namespace {

class WorkerSession
{
public:
    explicit WorkerSession(QLocalSocket &socket) : m_socket(socket) { m_sinceReport.start(); }

    void serve(const QString &requestHash)
    {
        Outcome outcome;
        const std::optional<Message> refusal = attempt([&] {
            const QByteArray line = readLine();
            if (platform::Sha256::of(line) != requestHash)
                throw Error(Msg::WorkerRefused, {"SHA-256"});
            m_installerHashes = loadCatalog({}).installerHashes();
            m_journal.emplace(Scope::System);
            outcome = carryOut(json::read<WorkerRequest>(json::parseObject(line)));
        });
        send("outcome", json::write(refusal ? Outcome{Ending::Refused, refusal, {}} : outcome));

        // It stays, so that a failure in the user's half needs no second prompt.
        for (QByteArray line; m_applied && !(line = readLine()).isEmpty();) {
            if (line == revertLine) {
                send("outcome", json::write(m_applied->rollBack(std::nullopt)));
                m_applied.reset();
            }
        }
    }

private:
    // Throws only while nothing has been touched.
    Outcome carryOut(const WorkerRequest &request)
    {
        if (request.verb == WorkerVerb::ClearBackups)
            return clearBackups(request.ids);
        const Monitor monitor{[this](const Progress &progress) { report(progress); }, [this] { return isCancelled(); }};
        std::optional<Change> change = m_journal->find(request.id);
        if (request.verb == WorkerVerb::RollBack || request.verb == WorkerVerb::Undo) {
            if (!change && request.verb == WorkerVerb::Undo)
                throw Error(Msg::BackupMissing, {request.id});
            if (!change || change->state == ChangeState::Undone || change->state == ChangeState::RolledBack)
                return {};
            change->removing = request.only;
            Transaction transaction(*m_journal, *change, monitor, m_installerHashes);
            transaction.checkRevert();
            transaction.enter(ChangeState::Undoing);
            return transaction.conclude(ChangeState::Undone, transaction.revert());
        }

        if (change && request.verb == WorkerVerb::Apply)
            throw Error(Msg::WorkerRefused, {request.id});
        // It rolls its half back by itself when the program dies under it, and must then start afresh. It may have
        // died during that, too.
        if (change && change->state == ChangeState::RollingBack) {
            Transaction interrupted(*m_journal, *change, monitor, m_installerHashes);
            interrupted.checkRevert();
            if (Outcome outcome = interrupted.rollBack(std::nullopt); outcome.ending == Ending::Stuck)
                return outcome;
            change.reset();
        }
        if (!change || change->state == ChangeState::RolledBack) {
            requireAllowedForWorker(request.plan);
            change = m_journal->newChange(request.plan, request.id);
        } else if (change->state != ChangeState::Applying && change->state != ChangeState::Applied) {
            throw Error(Msg::RecoverFirst, {request.id});
        }
        Transaction transaction(*m_journal, *change, monitor, m_installerHashes);
        transaction.check();
        transaction.begin();
        const std::optional<Message> failure = attempt([&] {
            transaction.perform(false);
            transaction.enter(ChangeState::Applied);
        });
        if (failure)
            return transaction.rollBack(failure);
        m_applied.emplace(transaction);
        return {};
    }

    Outcome clearBackups(const QStringList &ids) const
    {
        const std::optional<Message> failure = attempt([&] {
            for (const QString &id : ids) {
                if (const std::optional<Change> change = m_journal->find(id))
                    m_journal->clearBackups(*change);
            }
        });
        return failure ? Outcome{Ending::Stuck, std::nullopt, {*failure}} : Outcome();
    }

    bool isConnected() const { return m_socket.state() == QLocalSocket::ConnectedState; }

    // Empty once the other side has gone.
    QByteArray readLine()
    {
        constexpr qint64 longestLine = 16 << 20;
        while (!m_socket.canReadLine() && isConnected() && m_socket.bytesAvailable() < longestLine)
            m_socket.waitForReadyRead(1000);
        return m_socket.readLine();
    }

    void send(const QString &key, const QJsonValue &value)
    {
        if (!isConnected())
            return;
        m_socket.write(json::toLine({{key, value}}));
        while (m_socket.bytesToWrite() > 0 && m_socket.waitForBytesWritten(5000)) {
        }
    }

    void report(const Progress &progress)
    {
        if (m_sinceReport.hasExpired(50) || progress.totalBytes == 0) {
            send("progress", json::write(progress));
            m_sinceReport.restart();
        }
    }

    bool isCancelled()
    {
        m_socket.waitForReadyRead(0);
        return !isConnected() || m_socket.bytesAvailable() > 0 || platform::wasInterrupted();
    }

    QLocalSocket &m_socket;
    QElapsedTimer m_sinceReport;
    std::optional<Journal> m_journal;
    QStringList m_installerHashes;
    std::optional<Transaction> m_applied;
};

} // namespace

int runWorker(const QString &socketName, const QString &requestHash)
{
    platform::ignoreUsersUmask();
    QLocalSocket socket;
    socket.connectToServer(socketName);
    if (!socket.waitForConnected()) {
        platform::writeTo(platform::Stream::Errors, socket.errorString() + '\n');
        return 2;
    }
    socket.write(greetingLine);
    socket.flush();
    WorkerSession(socket).serve(requestHash);
    return 0;
}

} // namespace gpuready
