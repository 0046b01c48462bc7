#include "core/text/documents/ReportDocuments.h"

#include "core/base/Tr.h"
#include "core/rules/report/ReportJson.h"
#include "core/rules/report/WhatIf.h"
#include "core/rules/support/LikelyCause.h"
#include "core/text/Guide.h"
#include "core/text/PlainReport.h"
#include "core/text/SupportText.h"
#include "core/text/Wording.h"

namespace gpuready {

namespace {

QString headingOf(const Finding &finding)
{
    return QString("[%1 %2] %3")
        .arg(labelOf(finding.severity), QString::number(finding.message.code()), wordingOf(finding.message).title);
}

void addSection(Document &page, const QString &heading, const QList<Fact> &facts)
{
    if (!facts.isEmpty())
        page.heading(heading).facts(facts);
}

} // namespace

Document reportPage(const Report &report, const Catalog &catalog)
{
    const Assessment assessment = assess(report, catalog);
    const Snapshot &snapshot = assessment.snapshot;
    const Wording verdict = wordingOf(assessment.verdict);
    Document page{Tr::tr("gpuready report")};
    page.paragraph(bannerDetail(report)).heading(verdict.title).paragraph(verdict.detail);
    page.body << blocks::Picture{stackOf(assessment)};
    QList<Fact> card = spokenCard(Summary::of(assessment));
    if (const std::optional<FixCode> code = FixCode::forFixable(assessment))
        card << Fact{Tr::tr("Fix code"), code->toString()};
    page.facts(card);
    if (const std::optional<MessageId> likely = likelyCause(assessment)) {
        page.heading(QString("[%1 %2] %3")
                         .arg(Tr::tr("Likely"), numbersOf({*likely}), guideForLog({*likely}, snapshot.os).name));
        page.paragraph(Tr::tr("The log of the failed test points to this cause."));
    }
    for (const Finding &finding : assessment.findings) {
        const Wording text = wordingOf(finding.message);
        page.heading(headingOf(finding)).paragraph(text.detail).verbatim(finding.evidence.join('\n'));
        page.paragraph(text.advice).verbatim(finding.commands.join('\n'));
    }

    QString tests;
    for (const TestResult &result : snapshot.selftest)
        tests += plainText(result, snapshot.os);
    if (!tests.isEmpty())
        page.heading(Tr::tr("Test")).verbatim(tests.trimmed());
    addSection(page, "PC", factsOf(snapshot) + resolutionFacts(snapshot));
    addSection(page, Tr::tr("Environment"), variableFacts(snapshot));
    page.body += pastOf(report).body;
    return page;
}

Document pastOf(const Report &report)
{
    Document past;
    addSection(past, Tr::tr("History"), historyFacts(report));
    //: A heading in a report.
    addSection(past, Tr::tr("gpuready’s own errors"), logFacts(report));
    if (!report.activity.isEmpty())
        past.heading(Tr::tr("What gpuready ran and decided")).verbatim(report.activity.join('\n'));
    return past;
}

Document forumPost(const Report &report, const Catalog &catalog)
{
    constexpr qsizetype mostFindings = 5;
    const Assessment assessment = assess(report, catalog);
    QStringList lines{"gpuready " + report.writtenBy + " · " + report.snapshot.systemName,
                      Tr::tr("What to run") + ": " + labelOf(assessment.goal)};
    for (const StackBlock &block : stackOf(assessment))
        lines << (markOf(block.health) + ' ' + labelOf(block.layer) + ' ' + block.value).trimmed() + ": "
                     + labelOf(block.health);
    for (const Finding &finding : faultsAmong(assessment.findings).mid(0, mostFindings))
        lines << headingOf(finding);
    for (const TestResult &test : assessment.snapshot.selftest) {
        if (test.hasFailed())
            lines << '[' + labelOf(test.status) + (test.reason ? ' ' + numbersOf({test.reason->id}) : QString()) + "] "
                         + labelOf(test.id);
    }
    // In a code block, since forums also make links and mentions of text that has been escaped.
    return Document{"gpuready: " + labelOfReadiness(assessment.ready)}.verbatim(lines.join('\n'));
}

QString reportPreview(const Report &report, const Catalog &catalog, FileFormat format)
{
    if (format == FileFormat::Html)
        return toPlainText(reportPage(report, catalog));
    if (format == FileFormat::Markdown)
        return toMarkdown(forumPost(report, catalog));
    return readableJson(report, catalog);
}

QByteArray reportFile(const Report &report, const Catalog &catalog, FileFormat format)
{
    if (format == FileFormat::Html)
        return toHtml(reportPage(report, catalog)).toUtf8();
    if (format == FileFormat::Markdown)
        return toMarkdown(forumPost(report, catalog)).toUtf8();
    return reportBytes(report, catalog);
}

} // namespace gpuready
