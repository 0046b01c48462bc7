#include "core/rules/environment/ClientFailure.h"

#include "core/base/Quoting.h"

#include <QRegularExpression>

namespace gpuready {

Message failureOfClient(const QString &client, const QString &output, const QString &folder)
{
    // In this order: a client that cannot reach its index goes on to say that the package does not exist.
    static const QList<std::pair<Msg, const char *>> causes{
        {Msg::DiskFull,
         R"(No space left on device|Disk quota exceeded|\[Errno 28\]|WinError 112\b|not enough space on the disk)"},
        {Msg::ProxyNeedsLogin, R"(407 Proxy Authentication|Tunnel connection failed: 407|response 407|error \(407\))"},
        {Msg::ProxyFailed, R"(ProxyError|resolve proxy|CONNECT tunnel failed|via \S+ after \d+ ms|over proxy)"},
        {Msg::CertificateRefused,
         R"(CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|SSL (?:peer )?certificate|SEC_E_UNTRUSTED_ROOT|CRYPT_E_)"},
        {Msg::NoNetwork,
         R"(NewConnectionError|NameResolutionError|TimeoutError|ConnectionResetError|RemoteDisconnected|IncompleteRead)"
         R"(|incomplete-download|connection-failed|Could not connect|Couldn't connect|resolve host|Timeout was reached)"
         R"(|Transferred a partial file|Failure when receiving data|Server returned nothing|too many 5\d\d error)"},
        {Msg::DownloadCorrupt, R"(DO NOT MATCH THE HASHES|SHA256 doesn't match|File not valid)"},
        {Msg::NoSuchPackage, R"(No matching distribution found for (\S+)|([\w.-]+) [^\n]*does not exist \(perhaps)"},
        {Msg::PackagesConflict, R"(ResolutionImpossible|Could not solve for environment)"}};
    constexpr qsizetype mostRead = 20'000;
    constexpr qsizetype mostShown = 1500;

    const QString end = withoutLogins(output.right(mostRead));
    const QString lastWords = end.right(mostShown).trimmed();
    for (const auto &[cause, pattern] : causes) {
        const QRegularExpressionMatch match = QRegularExpression(pattern).match(end);
        if (!match.hasMatch())
            continue;
        const QString line
            = cutAtSpace(end.mid(end.lastIndexOf('\n', match.capturedStart()) + 1).section('\n', 0, 0).trimmed(), 400);
        switch (cause) {
        case Msg::DiskFull: return {cause, {folder}};
        case Msg::ProxyNeedsLogin: return {cause, {client}};
        case Msg::DownloadCorrupt: return {Msg::DownloadFailed, {client, line}};
        case Msg::NoSuchPackage: return {cause, {client, match.captured(1) + match.captured(2)}};
        case Msg::PackagesConflict: return {cause, {client, lastWords}};
        default: return {cause, {client, line}};
        }
    }
    return {Msg::ActionFailed, {client, lastWords}};
}

} // namespace gpuready
