#include "tests/support/WebServer.h"

#include "core/system/platform/Sha256.h"
#include "tests/support/Files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace gpuready::tests {

WebServer::WebServer(Script script) : m_script(std::move(script))
{
    auto *server = new QTcpServer;
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
        while (QTcpSocket *socket = server->nextPendingConnection()) {
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (socket->peek(1 << 16).contains("\r\n\r\n"))
                    answer(*socket, socket->readAll());
            });
        }
    });
    m_thread.start();
    const auto listen = [this, server] { m_port = server->listen(QHostAddress::LocalHost) ? server->serverPort() : 0; };
    QMetaObject::invokeMethod(server, listen, Qt::BlockingQueuedConnection);
}

WebServer::~WebServer()
{
    m_thread.quit();
    m_thread.wait();
}

QList<WebServer::Request> WebServer::requests() const
{
    const QMutexLocker lock(&m_mutex);
    return m_requests;
}

void WebServer::answer(QTcpSocket &socket, const QByteArray &head)
{
    const auto field = [&](const char *pattern) { return QRegularExpression(pattern).match(head).captured(1); };
    const QMutexLocker lock(&m_mutex);
    m_requests.append({field(R"(^GET (\S+))"), field(R"((?i)\nRange: bytes=(\d+))").toLongLong(),
                       field(R"((?i)\nIf-Range: (\S+))").toLatin1(), static_cast<int>(m_requests.size())});
    const Response response = m_script(m_requests.last());
    socket.write("HTTP/1.1 " + QByteArray::number(response.status) + " X\r\nConnection: close\r\nContent-Length: "
                 + QByteArray::number(response.body.size()) + "\r\n" + response.headers + "\r\n");
    socket.write(response.cutAfter < 0 ? response.body : response.body.left(response.cutAfter));
    if (!response.stalls)
        socket.disconnectFromHost();
}

WebServer::Response WebServer::serve(const QByteArray &file, const Request &request)
{
    const QByteArray tag = '"' + platform::Sha256::of(file.left(1 << 16)).left(8).toLatin1() + '"';
    if (request.from == 0 || (!request.validator.isEmpty() && request.validator != tag))
        return {200, file, "ETag: " + tag + "\r\n"};
    if (request.from >= file.size())
        return {416};
    return {206, file.mid(request.from),
            QString("Content-Range: bytes %1-%2/%3\r\n")
                .arg(request.from)
                .arg(file.size() - 1)
                .arg(file.size())
                .toLatin1()};
}

WebServer::Script WebServer::serveFolder(const QString &folder)
{
    return [folder](const Request &request) {
        const QString path = folder + request.path;
        return QFileInfo(path).isFile() ? serve(readFile(path), request) : Response{404};
    };
}

} // namespace gpuready::tests
