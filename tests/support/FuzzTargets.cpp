#include "tests/support/FuzzTargets.h"

#include "core/base/Text.h"
#include "core/model/binary/ElfFile.h"
#include "core/model/binary/GpuCode.h"
#include "core/model/binary/PeFile.h"
#include "core/model/catalog/ArchiveNames.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/catalog/Manifest.h"
#include "core/model/target/LauncherText.h"
#include "core/rules/environment/ProjectWants.h"
#include "core/rules/explain/Explain.h"
#include "core/rules/explain/LogPaths.h"
#include "core/rules/findings/AllRules.h"
#include "core/rules/report/ReportJson.h"
#include "core/rules/report/WhatIf.h"
#include "core/rules/support/FixCode.h"
#include "core/system/apply/Journal.h"
#include "core/text/PlainReport.h"
#include "core/text/documents/ReportDocuments.h"

namespace gpuready::tests {

namespace {

void insist(bool holds)
{
    if (!holds)
        throw std::logic_error("a parser broke its promise");
}

void fuzzVersion(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const Version version = Version::parse(text);
    insist(Version::parse(version.toString()) == version);
    insist(version.startsWith(version.first(2)) == version.isKnown());
    Capability::parse(text);
    cudnnVersionInHeader(bytes);
    cudnnVersionInName(text);
    cudaFromLibraryName(text);
    parseLibraryName(text);
    Goal::parse(text).title();
}

void fuzzReport(const QByteArray &bytes)
{
    const Report report = parseReport(QString::fromUtf8(bytes), "report");
    const Assessment assessment = assess(report, Catalog::builtIn());
    plainText(assessment);
    stackOf(assessment);
    toPlainText(pastOf(report));
}

void fuzzJournal(const QByteArray &bytes)
{
    const Change change = parseChange(bytes, json::parseObject(bytes).value("id").toString() + "/journal.json");
    plainText(change.plan, Direction::Forwards);
    plainText(change.plan, Direction::Backwards);
}

void fuzzCode(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    messageIdAsTyped(text);
    FixCode::isMeantBy(text);
    const FixCode code = FixCode::parse(text);
    insist(!code.kinds.isEmpty());
    code.toString();
}

void fuzzProject(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    const TextReader itself = [&](const QString &) { return QString::fromUtf8(bytes); };
    ProjectPins pins{.file = "/project/file"};
    readPyprojectText(pins, text);
    readCondaEnvironmentText(pins, text, Os::Linux, itself);
    readRequirementsText(pins, text, Os::Windows, itself);
    wantsAmong(requirementsFor(pins, Os::Linux, {3, 12}));
}

void fuzzGpuCode(const QByteArray &bytes)
{
    const GpuCode code = readGpuCode(bytes);
    insist(code.cubins.size() <= GpuCode::mostImages && code.ptx.size() <= GpuCode::mostImages);
    code.fitFor({8, 6}, {12, 4});
    code.ptxCuda();
    for (const Os os : {Os::Linux, Os::Windows})
        libraryNamesIn(os, bytes);
}

void fuzzLauncher(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    for (const Os os : {Os::Linux, Os::Windows}) {
        const Launch launch
            = readLauncher(os, "/app/run", {}, [&](const QString &) { return QString::fromUtf8(bytes); });
        insist(launch.paths.size() <= Launch::mostWords);
        for (const LauncherVariable &variable : launch.variables)
            insist(Environment::isKept(variable.name));
        for (const QString &folder : environmentsInLog(os, text))
            insist(!folder.startsWith("//"));
    }
}

void fuzzManifest(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    for (const Version &label : manifestLabelsIn(text))
        insist(label.partCount() == 3);
    for (const Download &download : Manifest::fromReply(text, {30, 1, 2}, {}).downloads)
        insist(download.size > 0 && download.sha256.size() == 64 && download.version.isKnown());
}

} // namespace

QMap<QString, std::function<void(const QByteArray &)>> fuzzTargets()
{
    return {{"elf", [](const QByteArray &bytes) { readElfFile(bytes); }},
            {"pe", [](const QByteArray &bytes) { readPeFile(bytes); }},
            {"version", fuzzVersion},
            {"report", fuzzReport},
            {"journal", fuzzJournal},
            {"log", [](const QByteArray &bytes) { explainLog(decodeText(bytes)); }},
            {"fatbin", fuzzGpuCode},
            {"launcher", fuzzLauncher},
            {"project", fuzzProject},
            {"manifest", fuzzManifest},
            {"code", fuzzCode}};
}

} // namespace gpuready::tests
