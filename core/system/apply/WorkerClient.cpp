#include "core/system/apply/WorkerClient.h"

#include "core/base/Lists.h"
#include "core/system/platform/Sha256.h"

#include <QLocalSocket>
#include <QScopeGuard>
#include <QUuid>

namespace gpuready {

namespace {
constexpr int workerPollMilliseconds = 50;
} // namespace

WorkerClient::WorkerClient(const WorkerRequest &request, platform::Prompt prompt, Monitor monitor)
    : m_request(json::toLine(json::write(request).toObject())), m_monitor(std::move(monitor))
{
    // The default permissions let in the owner and administrators, so also one whose password was given.
    if (!m_server.listen("gpuready-" + QUuid::createUuid().toString(QUuid::Id128)))
        throw Error(Msg::ElevationFailed, {m_server.errorString()});
    m_monitor.report({Phase::AwaitingPermission, 0, 0});
    m_process = platform::startElevated({"worker", m_server.fullServerName(), platform::Sha256::of(m_request)}, prompt);

    auto giveUp = qScopeGuard([this] {
        m_server.close();
        qDeleteAll(m_server.findChildren<QLocalSocket *>());
        m_process->dismissPrompt();
    });
    // Any user may open a Windows pipe for reading, but only the owner and administrators can greet.
    const auto hasGreeted = [](QLocalSocket *socket) {
        socket->waitForReadyRead(0);
        return socket->canReadLine() && socket->readLine() == greetingLine;
    };
    for (QList<QLocalSocket *> callers; !m_socket;) {
        m_monitor.stopIfCancelled();
        m_process->requireRunning();
        m_server.waitForNewConnection(workerPollMilliseconds);
        while (m_server.hasPendingConnections())
            callers << m_server.nextPendingConnection();
        if (QLocalSocket *const *worker = findIn(callers, hasGreeted))
            m_socket = *worker;
    }
    giveUp.dismiss();
}

WorkerClient::~WorkerClient()
{
    // The worker ends when the line does, and m_process waits for that.
    m_socket->abort();
}

Outcome WorkerClient::run()
{
    return exchange(m_request, true);
}

Outcome WorkerClient::revert()
{
    return exchange(revertLine, false);
}

Outcome WorkerClient::exchange(const QByteArray &line, bool canCancel)
{
    m_socket->write(line);
    while (m_socket->canReadLine() || m_socket->state() == QLocalSocket::ConnectedState) {
        if (canCancel && m_monitor.isCancelled()) {
            m_socket->write(cancelLine);
            canCancel = false;
        }
        if (!m_socket->canReadLine()) {
            m_socket->flush();
            m_socket->waitForReadyRead(workerPollMilliseconds);
            continue;
        }
        const QJsonObject reply = json::parseObject(m_socket->readLine());
        if (reply.contains("outcome"))
            return json::read<Outcome>(reply["outcome"]);
        m_monitor.report(json::read<Progress>(reply["progress"]));
    }
    return {Ending::Stuck, std::nullopt, {{Msg::WorkerLost, {}}}};
}

} // namespace gpuready
