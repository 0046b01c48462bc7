#include "core/system/download/Transfer.h"

#include "core/system/archive/Limits.h"
#include "core/system/download/Proxy.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Sha256.h"

#include <QAuthenticator>
#include <QDateTime>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace gpuready {

namespace {

constexpr int transferPollMilliseconds = 50;

// Seconds, or a date.
std::chrono::milliseconds waitAskedIn(const QByteArray &header)
{
    const QDateTime date = QDateTime::fromString(QString(header).replace("GMT", "+0000"), Qt::RFC2822Date);
    return std::chrono::seconds(date.isValid() ? QDateTime::currentDateTimeUtc().secsTo(date) : header.toUInt());
}

class TransferRun
{
public:
    TransferRun(const Transfer &transfer, const Monitor &monitor)
        : m_transfer(transfer), m_monitor(monitor), m_file(transfer.partFile), m_total(transfer.size),
          m_validator(peekFile(validatorFile()))
    {
        if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            throwFileError(m_file, m_transfer.partFile);
        readInChunks(m_file, m_transfer.partFile, [this](QByteArrayView bytes) {
            m_monitor.stopIfCancelled();
            m_hash->add(bytes);
        });
    }

    QString run()
    {
        constexpr int mostFruitlessTries = 4;
        // A busy server is there, so it gets two minutes.
        const std::chrono::milliseconds patience = m_transfer.stallLimit * 4;
        std::chrono::milliseconds waited{0};
        qint64 furthest = m_file.pos();
        for (int fruitless = 0; m_total == 0 || m_file.pos() != m_total;) {
            m_busyFor.reset();
            const std::optional<QString> failure = request();
            if (!failure)
                break;
            fruitless = m_file.pos() > furthest ? 0 : fruitless + 1;
            furthest = std::max(furthest, m_file.pos());
            const std::chrono::milliseconds wait
                = m_busyFor ? std::max(*m_busyFor, m_transfer.stallLimit * (1 << fruitless) / 60)
                            : m_transfer.stallLimit * fruitless / 60;
            waited = fruitless == 0 ? wait : waited + wait;
            if (m_busyFor ? waited > patience : fruitless >= mostFruitlessTries)
                throw Error(Msg::DownloadFailed, {shown(), *failure});
            pause(wait);
        }
        QFile::remove(validatorFile());
        return m_hash->finishAsHex();
    }

private:
    QString shown() const { return m_transfer.url.toDisplayString(QUrl::RemoveUserInfo); }
    QString validatorFile() const { return m_transfer.partFile + ".validator"; }

    void pause(std::chrono::milliseconds time) const
    {
        for (const QDeadlineTimer deadline(time); !deadline.hasExpired(); QThread::msleep(10))
            m_monitor.stopIfCancelled();
    }

    void startAgain()
    {
        if (!m_file.resize(0) || !m_file.seek(0))
            throwFileError(m_file, m_transfer.partFile);
        m_hash = std::make_unique<platform::Sha256>();
    }

    QNetworkRequest nextRequest()
    {
        if (!m_transfer.hasKnownHash && m_validator.isEmpty())
            startAgain();
        // Qt follows redirects, but never from HTTPS down to HTTP.
        QNetworkRequest request(m_transfer.url);
        request.setHeader(QNetworkRequest::UserAgentHeader, "gpuready/" GPUREADY_VERSION);
        request.setRawHeader("Accept-Encoding", "identity");
        request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
        if (m_file.pos() > 0)
            request.setRawHeader("Range", "bytes=" + QByteArray::number(m_file.pos()) + '-');
        if (m_file.pos() > 0 && !m_transfer.hasKnownHash)
            request.setRawHeader("If-Range", m_validator);
        return request;
    }

    // Gives why another try is needed, if one is.
    std::optional<QString> acceptHeaders(const QNetworkReply &reply, int status)
    {
        const QString code = "HTTP " + QString::number(status);
        if (status == 401 || status == 403
            || (status == 200 && !m_transfer.mostMebibytesOfText
                && reply.rawHeader("Content-Type").startsWith("text/html")))
            throw Error(Msg::DownloadDenied, {shown(), code});
        if (status == 429 || (status >= 502 && status <= 504))
            m_busyFor = waitAskedIn(reply.rawHeader("Retry-After"));
        if (status == 404 || status == 410)
            throw Error(Msg::DownloadNotFound, {shown()});
        const bool resumes
            = status == 206
              && reply.rawHeader("Content-Range").startsWith("bytes " + QByteArray::number(m_file.pos()) + '-');
        // A server may ignore the range and send it all, or no longer have the file that it was a range of.
        if (status == 200 || status == 416 || (status == 206 && !resumes))
            startAgain();
        if (status != 200 && !resumes)
            return code;

        const qint64 length = reply.rawHeader("Content-Length").toLongLong();
        m_promisedEnd = length > 0 ? m_file.pos() + length : m_transfer.size;
        m_total = m_transfer.size > 0 ? m_transfer.size : m_promisedEnd;
        if (status == 200 && !m_transfer.hasKnownHash) {
            const QByteArray tag = reply.rawHeader("ETag");
            m_validator = tag.startsWith('"') ? tag : reply.rawHeader("Last-Modified");
            saveFile(validatorFile(), m_validator);
        }
        return std::nullopt;
    }

    void store(const QByteArray &bytes)
    {
        if (m_file.pos() == 0 && !m_transfer.mostMebibytesOfText && isWebPage(bytes))
            throw Error(Msg::DownloadDenied, {shown(), "HTML"});
        const qint64 end = m_file.pos() + bytes.size();
        archiveLimits::require(std::max(end, m_total) <= archiveLimits::bytes, shown());
        if (const std::optional<int> &most = m_transfer.mostMebibytesOfText; most && end > qint64(*most) << 20)
            throw Error(Msg::FileTooLarge, {shown(), QString::number(*most)});
        if (m_transfer.size > 0 && end > m_transfer.size) {
            startAgain();
            throw Error(Msg::DownloadCorrupt, {shown()});
        }
        writeAll(m_file, bytes, m_transfer.partFile);
        m_hash->add(bytes);
        m_monitor.report({Phase::Downloading, end, m_total});
    }

    // Nothing once the server has sent all that it meant to.
    std::optional<QString> request()
    {
        QNetworkAccessManager network;
        // Left empty, or asked for a second time, it ends the request.
        QObject::connect(&network, &QNetworkAccessManager::proxyAuthenticationRequired, &network,
                         [login = proxyLogin()](const QNetworkProxy &, QAuthenticator *answer) mutable {
                             if (login.name.isEmpty())
                                 return;
                             answer->setUser(std::exchange(login.name, {}));
                             answer->setPassword(login.password);
                         });
        const std::unique_ptr<QNetworkReply> reply(network.get(nextRequest()));
        reply->setReadBufferSize(16 << 20);
        // The loop only waits. The work is done outside it, where an exception may pass.
        QEventLoop loop;
        QTimer poll;
        QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
        poll.start(transferPollMilliseconds);

        bool hasHeaders = false;
        for (QDeadlineTimer stall(m_transfer.stallLimit); !stall.hasExpired();) {
            loop.exec();
            m_monitor.stopIfCancelled();
            const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
            const bool isFinished = reply->isFinished();
            if (reply->error() == QNetworkReply::ProxyAuthenticationRequiredError)
                throw Error(Msg::ProxyNeedsLogin, {shown()});
            if (!hasHeaders && status > 0 && status / 100 != 3 && status != 407) {
                hasHeaders = true;
                if (std::optional<QString> failure = acceptHeaders(*reply, status))
                    return failure;
            }
            if (hasHeaders && reply->bytesAvailable() > 0) {
                store(reply->readAll());
                stall.setRemainingTime(m_transfer.stallLimit);
            }
            if (isFinished)
                return failureOf(*reply, hasHeaders);
        }
        return QString("timeout");
    }

    std::optional<QString> failureOf(const QNetworkReply &reply, bool hasHeaders) const
    {
        // Qt's text repeats the address, with a mirror's password in it.
        if (reply.error() != QNetworkReply::NoError || !hasHeaders)
            return reply.errorString().replace(m_transfer.url.toString(), shown());
        // Qt does not always report a connection that was closed early.
        if (m_file.pos() < m_promisedEnd)
            return QString("%1 / %2 B").arg(m_file.pos()).arg(m_promisedEnd);
        return std::nullopt;
    }

    const Transfer &m_transfer;
    const Monitor &m_monitor;
    QFile m_file;
    qint64 m_total;
    qint64 m_promisedEnd = 0;
    std::optional<std::chrono::milliseconds> m_busyFor; // if the server has said that it is busy
    QByteArray m_validator;
    std::unique_ptr<platform::Sha256> m_hash = std::make_unique<platform::Sha256>();
};

} // namespace

QString runTransfer(const Transfer &transfer, const Monitor &monitor)
{
    // A mirror's path may hold a token.
    qCInfo(logDownload).noquote() << transfer.url.fileName() << "from"
                                  << transfer.url
                                         .adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery
                                                   | QUrl::RemoveFragment)
                                         .toString();
    return TransferRun(transfer, monitor).run();
}

bool isWebPage(QByteArrayView start)
{
    const QByteArray text = start.first(std::min<qsizetype>(start.size(), 256)).toByteArray().toLower();
    return text.contains("<!doctype html") || text.contains("<html") || text.startsWith("<?xml");
}

} // namespace gpuready
