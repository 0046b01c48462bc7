#include "core/text/PlainReport.h"

#include "core/base/Quoting.h"
#include "core/base/Tr.h"
#include "core/rules/findings/Rule.h"
#include "core/rules/support/LikelyCause.h"
#include "core/text/AdviceText.h"
#include "core/text/Guide.h"
#include "core/text/TargetText.h"
#include "core/text/Wording.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

QString indented(const QStringList &texts)
{
    QString result;
    for (const QString &line : texts.join('\n').split('\n', Qt::SkipEmptyParts))
        result += "    " + line + '\n';
    return result;
}

QString plainSteps(const Guide &guide)
{
    return indented({guide.breaks, numbered(guide.actions()),
                     guide.avoid.isEmpty() ? QString() : Tr::tr("What to avoid") + ": " + guide.avoid});
}

QString plainFacts(const QList<Fact> &facts)
{
    QString text;
    for (const Fact &fact : facts)
        text += fact.name + ": " + fact.value + '\n';
    return text;
}

QString plainApps(const Snapshot &snapshot)
{
    QStringList commands;
    for (const FoundApp &app : snapshot.apps)
        commands << app.title() + ": "
                        + commandLine(snapshot.os, {snapshot.program, "check", nativePath(snapshot.os, app.path)});
    return commands.isEmpty() ? QString() : Tr::tr("These apps were found, but not tested") + '\n' + indented(commands);
}

// The lines that show a known failure, and the last, in which Python names its error.
QString excerptOf(const QString &log)
{
    constexpr qsizetype mostLines = 3;
    constexpr qsizetype mostColumns = 240;
    const QStringList all = log.trimmed().split('\n', Qt::SkipEmptyParts);
    QStringList lines = all.mid(std::max<qsizetype>(0, all.size() - mostLines));
    // The first explaining compiles every signature, which takes a fifth of a check.
    const LogReading reading = all.size() > mostLines ? explainLog(log) : LogReading();
    if (!reading.kinds.isEmpty())
        lines = reading.kinds.first().lines.mid(0, mostLines - 1) << all.last().trimmed();
    lines.removeDuplicates();
    const bool isPart = lines.size() < all.size();
    for (QString &line : lines) {
        if (line.size() > mostColumns)
            line = line.left(mostColumns) + "…";
    }
    if (isPart)
        lines << Tr::tr("(Add --verbose to see the whole log.)");
    return lines.join('\n');
}

QString plainLikelyCause(MessageId kind, Os os)
{
    const Guide guide = guideForLog({kind}, os);
    return QString("[%1 %2] %3\n").arg(Tr::tr("Likely"), QString::number(kind.code()), guide.name)
           + indented({guide.breaks, Tr::tr("The log of the failed test points to this cause.")});
}

QString plainFindingIn(const Assessment &assessment, const Finding &finding)
{
    QString text = plainText(finding);
    const QString python = nativePath(assessment.snapshot.os, finding.python);
    if (!python.isEmpty() && !finding.evidence.contains(python))
        text += indented({Tr::tr("In the Python environment %1").arg(python)});
    if (!finding.remedies.isEmpty())
        text += indented({"> " + fixCommand(finding, assessment)});
    return text;
}

} // namespace

QString plainText(const Finding &finding)
{
    const Wording text = wordingOf(finding.message);
    return QString("[%1 %2] %3\n").arg(labelOf(finding.severity), QString::number(finding.message.code()), text.title)
           + indented(QStringList(text.detail) + finding.evidence + QStringList(text.advice)
                      + QStringList(finding.commands).replaceInStrings(QRegularExpression("^"), "> "));
}

QString plainGuide(const Message &finding, Os os)
{
    const std::optional<Guide> guide = guideFor(finding, os);
    return guide ? plainSteps(*guide) : QString();
}

QString plainText(const LogReading &reading, Os os)
{
    QStringList sections;
    for (const Explanation &explanation : reading.kinds) {
        const Guide guide = guideForLog(explanation, os);
        sections << QString("[%1 %2] %3\n")
                            .arg(explanation.isConfirmed == true ? Tr::tr("Seen on this PC") : Tr::tr("Likely"),
                                 QString::number(explanation.kind.code()), guide.name)
                        + indented(explanation.lines) + plainSteps(guide);
    }
    if (!reading.harmlessLines.isEmpty())
        sections << Tr::tr("This is not an installation problem") + '\n' + indented(reading.harmlessLines);
    if (sections.isEmpty())
        sections << Tr::tr("Not recognized") + '\n'
                        + indented({Tr::tr("Try the whole log, or check this PC instead.")});
    return sections.join('\n');
}

QString plainText(const TestResult &result, Os os, LogLength length)
{
    const Wording reason = result.reason ? wordingOf(*result.reason) : Wording();
    QStringList lines{measurementOf(result),
                      nativePath(os, result.python),
                      plainFacts(speedsOf(result)),
                      reason.title,
                      reason.detail,
                      reason.advice,
                      length == LogLength::Whole ? result.log : excerptOf(result.log)};
    if (result.id == TestId::CudnnConv) {
        for (const QString &library : result.libraries)
            lines << nativePath(os, library);
    }
    QString tag = labelOf(result.status);
    if (result.hasFailed() && result.reason)
        tag += ' ' + QString::number(result.reason->code());
    return QString("[%1] %2\n").arg(tag, titleOf(result)) + indented(lines);
}

QString plainText(const Plan &plan, Direction direction)
{
    return (direction == Direction::Forwards
                ? labelOf(plan)
                : /*: A heading. %1 is the name of the change that will be undone. */ Tr::tr("Undo: %1")
                      .arg(labelOf(plan)))
           + '\n' + plainSteps(plan, direction);
}

QString plainSteps(const Plan &plan, Direction direction)
{
    QString text;
    for (const Step &step : plan.steps) {
        const StepText described = textOf(step, plan.os, direction);
        text += "  " + described.line(plan.os) + '\n';
        if (described.before.isEmpty())
            text += indented({described.after});
        else
            text += indented({Tr::tr("Before") + ": " + described.before, Tr::tr("After") + ": " + described.after});
    }
    return plan.needsPrivilege() ? text + Tr::tr("You will be asked once for administrator rights.") + '\n' : text;
}

QString plainVerdict(const Assessment &assessment)
{
    QStringList findings;
    for (const Finding &finding : assessment.findings)
        findings << plainFindingIn(assessment, finding);
    // It stands before the finding that only says that the test failed, and else after the faults.
    if (const std::optional<MessageId> likely = likelyCause(assessment)) {
        const QList<Finding> faults = faultsAmong(assessment.findings);
        const auto place = std::find_if(faults.begin(), faults.end(), isUnexplainedFailure);
        findings.insert(place - faults.begin(), plainLikelyCause(*likely, assessment.snapshot.os));
    }
    const Wording verdict = wordingOf(assessment.verdict);
    return verdict.title + '\n' + indented({verdict.detail}) + (findings.isEmpty() ? "" : "\n")
           + findings.join(QString());
}

QString plainText(const Assessment &assessment, LogLength length)
{
    const Snapshot &snapshot = assessment.snapshot;
    QString tests;
    for (const TestResult &result : snapshot.selftest)
        tests += plainText(result, snapshot.os, length);
    const QList<Fact> ofTarget = targetFacts(assessment);
    QStringList sections{plainVerdict(assessment), tests, plainFacts(factsOf(snapshot)),
                         plainFacts(ofTarget.isEmpty() ? resolutionFacts(snapshot) : ofTarget), plainApps(snapshot)};
    sections.removeAll(QString());
    return sections.join('\n');
}

QString nextCommand(const Assessment &assessment)
{
    const Snapshot &snapshot = assessment.snapshot;
    const auto command = [&](const QStringList &words) {
        return commandLine(snapshot.os, QStringList(snapshot.program) + words + optionsNaming(assessment));
    };
    const QList<Finding> faults = faultsAmong(assessment.findings);
    if (faults.isEmpty())
        return snapshot.selftest.isEmpty() && assessment.verdict.id == Msg::NothingTested ? command({"check"})
                                                                                          : QString();
    const Finding &cause = faults.first();
    if (!cause.remedies.isEmpty())
        return fixCommand(cause, assessment);
    if (cause.message.id == findings::unfinishedChange::rule.id)
        return commandLine(snapshot.os, {snapshot.program, "recover"});
    if (!isUnexplainedFailure(cause))
        return command({"walkthrough", QString::number(cause.message.code())});
    if (const std::optional<MessageId> likely = likelyCause(assessment))
        return commandLine(snapshot.os, {snapshot.program, "lookup", QString::number(likely->code())});
    return command({"report", "-o", "report.json"});
}

QString plainNext(const QString &command)
{
    //: The last line of an answer in the terminal. %1 is the command to run next.
    return command.isEmpty() ? command : '\n' + Tr::tr("Next, run: %1").arg(command) + '\n';
}

Finding findingForNote(const Message &note)
{
    const bool onlyInforms
        = QList{Msg::FittingCudnn, Msg::OwnFolderUsed, Msg::SystemScopeChosen, Msg::UsersFilesKept}.contains(note.id);
    return {note, onlyInforms ? Severity::Info : Severity::Warning};
}

} // namespace gpuready
