#include "tests/support/pure/Reports.h"

#include "core/model/report/Texts.h"
#include "core/rules/findings/AllRules.h"
#include "core/rules/report/Masking.h"
#include "core/rules/report/ReportJson.h"
#include "core/text/Walkthrough.h"

#include <QTest>

namespace gpuready::tests {

namespace {

// All but the text, in which names are masked.
QString outlineOf(const Assessment &assessment)
{
    QStringList lines{assessment.verdict.name()};
    for (const Finding &finding : assessment.findings) {
        QStringList parts{nameOf(finding.severity), finding.message.name(), causeOf(finding.message),
                          QString::number(finding.evidence.size()), QString::number(finding.commands.size())};
        for (const Remedy &remedy : finding.remedies)
            parts << QString::number(remedy.index());
        lines << parts.join(' ');
    }
    return lines.join("; ");
}

PrivateWords everyWordInPaths(Snapshot pc)
{
    static const QRegularExpression between(R"([^\p{L}]+)");
    PrivateWords words;
    forEachText(pc, [&](const QString &text) {
        if (text.contains('/') || text.contains('\\'))
            words.names += text.split(between, Qt::SkipEmptyParts);
    });
    words.names.removeDuplicates();
    return words;
}

void verifyReportOf(const Assessment &live)
{
    const Report report = reportOf(live.snapshot, live.goal);
    QCOMPARE(outlineOf(assess(asReceived(report, everyWordInPaths(live.snapshot)), Catalog::builtIn())),
             outlineOf(live));
    for (const Finding &finding : faultsAmong(live.findings)) {
        const QList<GuideStep> steps = Walkthrough::of(finding, live, Language::English).steps;
        QVERIFY2(
            steps.size() > 1
                && !anyOf(steps, [](const GuideStep &step) { return step.action.isEmpty() || step.result.isEmpty(); }),
            qPrintable(finding.message.name()));
    }
}

// What a test of one rule would not notice, since it makes its own snapshot and applies no fix.
void verifyDeclarations(const Assessment &live)
{
    for (const QString &name : live.snapshot.processEnvironment.variables.keys())
        QVERIFY2(Environment::isKept(name), qPrintable(name + " is not in Environment::isKept, so no probe reads it"));
    for (const Finding &finding : live.findings)
        QVERIFY2(finding.remedies.isEmpty() || canBeFixed(finding.message.id),
                 qPrintable(finding.message.name() + " lacks hasRemedy"));
}

} // namespace

Report reportOf(const Snapshot &pc, const Goal &goal)
{
    return {.writtenBy = GPUREADY_VERSION, .time = "2026-03-01T09:00:00Z", .goal = goal, .snapshot = pc};
}

Report asReceived(const Report &report, const PrivateWords &words)
{
    return parseReport(reportBytes(masked(report, words), Catalog::builtIn()), "report.json");
}

QList<Finding> diagnoseLiveAndReported(const Snapshot &pc, const Goal &goal)
{
    const Assessment live = assess(pc, goal, Catalog::builtIn());
    verifyDeclarations(live);
    verifyReportOf(live);
    return live.findings;
}

} // namespace gpuready::tests
