#include "core/flows/Reporting.h"

#include "core/rules/report/Masking.h"
#include "core/system/apply/Journal.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Host.h"
#include "core/system/store/FailureLog.h"

#include <QDateTime>
#include <QDir>

namespace gpuready {

namespace {

// The account's and the PC's names, and the credentials in its variables, which may have been echoed in a log.
PrivateWords privateWordsOfThisPc()
{
    PrivateWords words;
    for (const QString &name : QStringList(QDir::home().dirName()) + platform::accountNames())
        words.addPerson(name);
    for (const QString &name : platform::otherAccountNames())
        words.names << name;
    const QString host = QSysInfo::machineHostName();
    words.names << host << host.section('.', 0, 0);
    words.addVariables(QProcessEnvironment::systemEnvironment());
    return words;
}

} // namespace

Report reportOnThisPc(const Assessment &assessment, Language language)
{
    constexpr qsizetype mostChanges = 20;
    constexpr qsizetype mostLines = 80;
    Report report{.writtenBy = GPUREADY_VERSION,
                  .time = QDateTime::currentDateTimeUtc().toString(Qt::ISODate),
                  .language = language,
                  .home = QDir::homePath(),
                  .goal = assessment.goal,
                  .snapshot = assessment.snapshot,
                  .log = loggedFailures(),
                  .activity = logTail(mostLines)};
    QList<Change> changes;
    if (const std::optional<Message> failure = attempt([&] { changes = readChanges(Scope::User); }))
        report.log << LoggedFailure{report.time, *failure};
    for (const Change &change : changes.last(std::min(changes.size(), mostChanges))) {
        const Plan &plan = change.plan;
        report.history << PastChange{change.time,  change.state, plan.purpose, plan.subject,
                                     plan.toolkit, plan.cuda,    plan.cudnn};
    }
    return masked(std::move(report), privateWordsOfThisPc());
}

} // namespace gpuready
