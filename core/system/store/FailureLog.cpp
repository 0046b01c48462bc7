#include "core/system/store/FailureLog.h"

#include "core/base/Quoting.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Host.h"

#include <QDateTime>
#include <QFile>

namespace gpuready {

namespace {

struct StoredLog
{
    static constexpr int currentFormat = 1;
    static constexpr qsizetype mostEntries = 50;
    static constexpr qsizetype longestArgument = 2000;

    int format = currentFormat;
    QList<LoggedFailure> failures;
    JSON_FIELDS(format, failures)
};

QString logFile()
{
    return platform::journalFolder(Scope::User) + "/log.json";
}

QJsonObject storedLog()
{
    QJsonObject object;
    attempt([&] { object = json::parseObject(peekFile(logFile())); });
    return object;
}

} // namespace

bool isWorthLogging(const Message &failure)
{
    return !QList{Msg::UnknownGoal, Msg::WrongUsage,      Msg::LicenseNotAccepted, Msg::NotConfirmed,
                  Msg::Cancelled,   Msg::FixCodeMistyped, Msg::FixCodeTooNew}
                .contains(failure.id);
}

void logFailure(const Message &failure)
{
    if (!isWorthLogging(failure) || storedLog().value("format").toInt() > StoredLog::currentFormat)
        return;
    StoredLog log{.failures = loggedFailures()};
    log.failures << LoggedFailure{QDateTime::currentDateTimeUtc().toString(Qt::ISODate), failure};
    for (QString &argument : log.failures.last().message.arguments)
        argument = cutAtSpace(argument, StoredLog::longestArgument);
    log.failures = log.failures.last(std::min(log.failures.size(), StoredLog::mostEntries));
    attempt([&] { savePrivateFile(logFile(), json::toLine(json::write(log).toObject())); });
    qCInfo(logDecision).noquote() << "failed:" << failure.name();
    keepLog();
}

void logFailures(const Outcome &outcome)
{
    if (outcome.reason)
        logFailure(*outcome.reason);
    for (const Message &leftover : outcome.leftovers)
        logFailure(leftover);
}

QList<LoggedFailure> loggedFailures()
{
    QList<LoggedFailure> failures;
    for (const QJsonValue entry : storedLog().value("failures").toArray())
        attempt([&] { failures << json::read<LoggedFailure>(entry); });
    return failures;
}

} // namespace gpuready
