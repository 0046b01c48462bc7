// The commands that name a fault's cause, and fix it.
#include "app/cli/JsonViews.h"
#include "app/cli/Review.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/flows/Fix.h"
#include "core/rules/explain/Explain.h"
#include "core/rules/findings/AllRules.h"
#include "core/rules/report/WhatIf.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Console.h"
#include "core/system/platform/Host.h"
#include "core/text/PlainReport.h"
#include "core/text/SupportText.h"
#include "core/text/Wording.h"
#include "core/text/documents/Document.h"

namespace gpuready::cli {

namespace {

// The findings that are named, or that a fix code stands for. Its goal is then the goal.
QList<MessageId> kindsToFix(Options &options, Reply &reply)
{
    // A code that is typed with spaces arrives in pieces.
    const QString words = options.words.join(' ');
    if (options.fixCode.isEmpty() && !FixCode::isMeantBy(words))
        return kindsNamed(options.words);
    if (options.goal)
        throw Error(Msg::WrongUsage, {"--code --for"});
    const FixCode code = FixCode::parse((options.fixCode + ' ' + words).trimmed());
    reply.say(toPlainText(Document().facts(factsOf(code))) + '\n');
    options.goal = code.goal;
    if (options.goal)
        options.goal->python = options.python;
    return code.kinds;
}

Exit applyRemedies(const FixProposal &fix, const Options &options, Reply &reply)
{
    for (const auto &[finding, why] : fix.declined)
        reply.add({why, Severity::Warning});
    // A file is not set aside if what is to replace it cannot be fetched.
    if (fix.install && !options.acceptsLicense && !options.isDryRun && !platform::canAskUser())
        throw Error(Msg::LicenseNotAccepted);
    if (!fix.proposal.plan.steps.isEmpty()) {
        if (const Exit exit = reviewAndApply(fix.proposal, options, reply); exit != Exit::Fine)
            return exit;
    }
    if (!fix.install)
        return Exit::Fine;
    Options install = options;
    install.goal = fix.install;
    install.skipsSelfTest = true;
    return installStack(install, probe(options.catalog, options.probeOptions(), reply.monitor()), reply);
}

QByteArray readLog(const Options &options)
{
    const QString name = options.words.value(0, "-");
    QFile file(name);
    if (name == "-" ? !file.open(platform::binaryInput(), QIODevice::ReadOnly) : !file.open(QIODevice::ReadOnly))
        throwFileError(file, name);
    QByteArray bytes;
    readInChunks(file, name, [&](QByteArrayView chunk) {
        if (bytes.append(chunk).size() > largestLog)
            throw Error(Msg::FileTooLarge, {name, QString::number(largestLog >> 20)});
    });
    return bytes;
}

} // namespace

QList<MessageId> kindsNamed(const QStringList &words)
{
    QList<MessageId> kinds;
    for (const QString &word : words) {
        const std::optional<MessageId> kind = messageIdAsTyped(word);
        if (!kind)
            throw Error(Msg::WrongUsage, {Tr::tr("Not known here: %1").arg(word)});
        kinds << *kind;
    }
    return kinds;
}

Exit fix(const Options &given, Reply &reply)
{
    startUnchanged(reply);
    Options options = given;
    const QList<MessageId> kinds = kindsToFix(options, reply);
    offerRecovery(options, reply);
    CheckupOptions checkup{options.goal, options.probeOptions()};
    const Assessment before = runCheckup(options.catalog, checkup, reply.monitor());
    const QList<Finding> chosen = chosenAmong(before.findings, kinds);
    const Os os = before.snapshot.os;
    reply.set("fixed", QJsonArray());
    if (chosen.isEmpty()) {
        reply.say(Tr::tr("There is nothing to fix.") + '\n');
        return Exit::Fine;
    }
    for (const Finding &finding : chosen)
        reply.say(plainText(finding) + '\n');

    const QList<Finding> fixable = filtered(chosen, [](const Finding &finding) { return !finding.remedies.isEmpty(); });
    if (const Exit exit = applyRemedies(
            proposeFix(before.snapshot, options.catalog, fixable, options.scope, reply.monitor(), before.goal), options,
            reply);
        exit != Exit::Fine)
        return exit;
    if (options.isDryRun) {
        for (const Finding &finding : chosen)
            reply.record(finding, os);
        return Exit::Fine;
    }

    // What has just been set reaches only programs that start from now on.
    checkup.probe.viewpoint = Viewpoint::NewTerminal;
    for (const Python &python : before.snapshot.pythons)
        checkup.probe.extraPythons << python.path;
    const QList<Finding> left = chosenAmong(runCheckup(options.catalog, checkup, reply.monitor()).findings, kinds);
    for (const Finding &finding : chosen) {
        if (anyOf(left, [&](const Finding &other) {
                return other.message.id == finding.message.id && other.python == finding.python;
            }))
            continue;
        reply.extend("fixed", {finding.message.name()});
        reply.say('[' + Tr::tr("Gone in a new terminal") + "] " + wordingOf(finding.message).title + '\n');
    }
    for (const Finding &finding : left) {
        reply.record(finding, os);
        reply.say('\n' + plainText(finding) + plainGuide(finding.message.id, os));
    }
    if (left.size() < chosen.size())
        reply.say(Tr::tr("Close and reopen your terminal or editor.") + '\n');
    return left.isEmpty() ? Exit::Fine : Exit::Problem;
}

Exit explain(const Options &options, Reply &reply)
{
    LogReading reading = explainLog(decodeLog(readLog(options)));

    Os os = platform::hostOs();
    if (!options.report.isEmpty()) {
        const Assessment there = assess(openReport(options, reply), options.catalog, {options.goal, options.python});
        confirmAgainst(reading, there);
        os = there.snapshot.os;
    } else if (!reading.kinds.isEmpty()) {
        ProbeOptions quick = options.probeOptions();
        quick.quick = true;
        confirmAgainst(reading, runCheckup(options.catalog, {options.goal, quick}, reply.monitor()));
    }
    for (const Explanation &explanation : std::as_const(reading.kinds))
        reply.record(viewOf(explanation, os));
    reply.set("recognised", !reading.kinds.isEmpty() || !reading.harmlessLines.isEmpty());
    reply.set("harmless", json::write(reading.harmlessLines));
    reply.say(plainText(reading, os));
    return reading.kinds.isEmpty() ? Exit::Fine : Exit::Problem;
}

} // namespace gpuready::cli
