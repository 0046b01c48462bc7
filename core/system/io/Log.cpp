#include "core/system/io/Log.h"

#include "core/base/Quoting.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Console.h"
#include "core/system/platform/Host.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRegularExpression>

#include <mutex>

namespace gpuready {

// Off until startLog, so that the worker and a vendor's child say nothing.
Q_LOGGING_CATEGORY(logRun, "gpuready.run", QtWarningMsg)
Q_LOGGING_CATEGORY(logDecision, "gpuready.decision", QtWarningMsg)
Q_LOGGING_CATEGORY(logChange, "gpuready.change", QtWarningMsg)
Q_LOGGING_CATEGORY(logDownload, "gpuready.download", QtWarningMsg)

namespace {

constexpr qsizetype mostLogLines = 1000;
constexpr qsizetype longestLogLine = 300;

struct LogState
{
    std::mutex mutex;
    QStringList unsaved;
    bool isVerbose = false;
    bool isKept = false;
    QtMessageHandler forOthers = nullptr;
};

LogState &logState()
{
    static LogState state;
    return state;
}

QString activityFile()
{
    return platform::journalFolder(Scope::User) + "/activity.log";
}

QStringList savedThen(const QStringList &newer, qsizetype mostLines)
{
    constexpr qint64 mostBytes = 2 << 20;
    const QStringList lines
        = QString::fromUtf8(peekFile(activityFile(), mostBytes)).split('\n', Qt::SkipEmptyParts) + newer;
    return lines.last(std::min(lines.size(), mostLines));
}

void takeMessage(QtMsgType type, const QMessageLogContext &context, const QString &text)
{
    static const QRegularExpression control(R"([\x00-\x1f])");
    LogState &state = logState();
    const QString category = context.category;
    if (!category.startsWith("gpuready."))
        return state.forOthers(type, context, text);

    const QString line = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs) + ' ' + category.section('.', 1)
                         + ": " + withoutLogins(text).replace(control, " ");
    const std::scoped_lock lock(state.mutex);
    if (state.isVerbose)
        platform::writeTo(platform::Stream::Errors, line + '\n');
    state.unsaved << cutAtSpace(line, longestLogLine);
    if (state.unsaved.size() > mostLogLines)
        state.unsaved.removeFirst();
}

void saveLog()
{
    LogState &state = logState();
    std::unique_lock lock(state.mutex);
    const QStringList lines = std::exchange(state.unsaved, {});
    lock.unlock();
    if (!lines.isEmpty())
        attempt([&] { savePrivateFile(activityFile(), savedThen(lines, mostLogLines).join('\n').toUtf8() + '\n'); });
}

} // namespace

void startLog(bool isVerbose)
{
    logState().isVerbose = isVerbose;
    logState().forOthers = qInstallMessageHandler(takeMessage);
    QLoggingCategory::setFilterRules("gpuready.*.info=true");
}

void keepLog()
{
    if (LogState &state = logState(); !std::exchange(state.isKept, true))
        qAddPostRoutine(saveLog);
    saveLog();
}

QStringList logTail(qsizetype mostLines)
{
    const std::scoped_lock lock(logState().mutex);
    return savedThen(logState().unsaved, mostLines);
}

} // namespace gpuready
