#include "core/rules/report/ReportJson.h"

#include "core/model/report/Texts.h"
#include "core/rules/report/WhatIf.h"

#include <QJsonDocument>

namespace gpuready {

namespace {

constexpr const char *reportKind = "gpuready-report";

// A GPU's name must not be able to pass for a verdict, or turn the text around it backwards.
void keepOnTheirLines(Report &report)
{
    const auto flatten = [](QString &text) {
        const auto isUnruly = [](QChar each) {
            return each == '\n' || (each >= u'\u2028' && each <= u'\u202e') || (each >= u'\u2066' && each <= u'\u2069');
        };
        // Rules look at a path's length and at its control characters, so it stays one.
        if (std::any_of(text.cbegin(), text.cend(), isUnruly))
            std::replace_if(text.begin(), text.end(), isUnruly, u'\x1f');
    };
    // Logs have lines of their own, and are shown indented.
    QList<TestResult> tests = std::exchange(report.snapshot.selftest, {});
    forEachText(report.snapshot, flatten);
    forEachText(report.history, flatten);
    forEachText(report.activity, flatten);
    forEachText(report.goal, flatten);
    flatten(report.writtenBy);
    report.snapshot.selftest = std::move(tests);
}

} // namespace

QString readableJson(const Report &report, const Catalog &catalog)
{
    QJsonObject object = json::write(report).toObject();
    object["kind"] = reportKind;
    // For scripts. Opening a report judges its snapshot afresh.
    const Assessment assessment = assess(report, catalog);
    QJsonArray findings;
    for (const Finding &finding : assessment.findings) {
        findings.append(QJsonObject{
            {"id", finding.message.name()}, {"code", finding.message.code()}, {"severity", nameOf(finding.severity)}});
    }
    object["findings"] = findings;
    object["ready"] = json::write(assessment.ready);
    return QString::fromUtf8(QJsonDocument(object).toJson());
}

QByteArray reportBytes(const Report &report, const Catalog &catalog)
{
    QByteArray bytes;
    for (const QChar character : readableJson(report, catalog)) {
        if (character.unicode() < 0x80)
            bytes += character.toLatin1();
        else
            bytes += "\\u" + QByteArray::number(character.unicode(), 16).rightJustified(4, '0');
    }
    return bytes;
}

Report parseReport(const QString &text, const QString &shownName)
{
    QJsonObject object;
    Report report;
    const std::optional<Message> failure = attempt([&] {
        object = json::parseObject(text.toUtf8());
        json::expect(object.value("kind") == reportKind, QJsonObject{{"kind", object.value("kind")}});
        json::expect(object.value("format").toInt() > 0, "format");
        json::expect(object.value("snapshot")["os"].isString(), "snapshot");
        report = json::read<Report>(object);
    });
    // Within a format, a later release may still name a failure or a test that this one has never heard of.
    const bool isTooNew
        = object.value("format").toInt() > Report::currentFormat
          || (failure && Version::parse(object.value("writtenBy").toString()) > Version::parse(GPUREADY_VERSION));
    if (object.value("kind") == reportKind && isTooNew)
        throw Error(Msg::NewerFormat, {shownName});
    if (failure)
        throw Error(Msg::NotAReport, {shownName, failure->arguments.value(0)});
    keepOnTheirLines(report);
    return report;
}

} // namespace gpuready
