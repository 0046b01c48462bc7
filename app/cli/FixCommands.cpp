// The commands that name a fault's cause, and fix it.
#include "app/cli/JsonViews.h"
#include "app/cli/Review.h"
#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/base/Tr.h"
#include "core/flows/Fix.h"
#include "core/flows/LogCheck.h"
#include "core/rules/explain/Explain.h"
#include "core/rules/findings/AllRules.h"
#include "core/rules/report/WhatIf.h"
#include "core/system/io/ConsoleText.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Console.h"
#include "core/system/platform/Host.h"
#include "core/text/PlainReport.h"
#include "core/text/SupportText.h"
#include "core/text/TargetText.h"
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
    options.code = code;
    options.goal = code.goal;
    if (options.goal)
        options.goal->python = options.python;
    return code.kinds;
}

bool isMissingFramework(const Finding &finding)
{
    return finding.message.id == findings::frameworkNotFound::rule.id;
}

Exit applyRemedies(const FixProposal &fix, const Options &options, Reply &reply)
{
    for (const auto &[finding, why] : fix.declined)
        reply.add({why, Severity::Warning});
    // A file is not set aside if what is to replace it cannot be fetched.
    if (fix.install && !options.acceptsLicense && !options.isDryRun && !platform::canAskUser())
        throw Error(Msg::LicenseNotAccepted);
    if (!options.isDryRun)
        requireConsentToDownload(fix.libraries(), options, reply);
    if (!fix.proposal.plan.steps.isEmpty()) {
        if (const Exit exit = reviewAndApply(fix.proposal, options, reply); exit != Exit::Fine)
            return exit;
    }
    if (!fix.install)
        return Exit::Fine;
    Options install = options;
    install.goal = fix.install;
    install.skipsSelfTest = true;
    install.app.clear();
    install.makesVenv = anyOf(fix.fixed, isMissingFramework);
    return installStack(install, probe(options.catalog, options.probeOptions(), reply.monitor()), reply);
}

// A code only leads to an environment, so then the user must see which, and agree.
bool hasNamedTarget(const Options &options, const Snapshot &snapshot)
{
    if (!options.app.isEmpty() || !options.python.isEmpty())
        return true;
    return options.code && options.code->namesOneEnvironment(snapshot) && !options.isConfirmed;
}

// Packages are changed only where the user has said where, and a framework is installed only when that is asked for.
QList<Finding> fixableFor(const Options &options, const QList<Finding> &findings, const Assessment &assessment,
                          Reply &reply)
{
    const bool namesKinds = options.code || !options.words.isEmpty();
    QList<Finding> fixable;
    for (const Finding &finding : findings) {
        if (changesPackages(finding) && !hasNamedTarget(options, assessment.snapshot))
            reply.add({{Msg::NameTheTarget, {fixCommand(finding, assessment)}}, Severity::Warning});
        else if (!finding.remedies.isEmpty() && (namesKinds || !isMissingFramework(finding)))
            fixable << finding;
    }
    return fixable;
}

// Adds to `tried` those whose remedies it takes up.
Exit fixOnce(const QList<Finding> &findings, const Assessment &assessment, const Options &options, Reply &reply,
             QList<Finding> &tried)
{
    for (const Finding &finding : findings)
        reply.say(plainText(finding) + '\n');
    const QList<Finding> fixable = fixableFor(options, findings, assessment, reply);
    tried += fixable;
    return applyRemedies(
        proposeFix(assessment.snapshot, options.catalog, fixable, options.scope, reply.monitor(), assessment.goal),
        options, reply);
}

bool isAmong(const Finding &finding, const QList<Finding> &findings)
{
    return anyOf(findings, [&](const Finding &other) {
        return other.message.id == finding.message.id && other.python == finding.python;
    });
}

// A fix that has just been tried would only fail, or be declined, again.
QString nextCommandAfter(const QList<Finding> &tried, Assessment now)
{
    for (Finding &finding : now.findings) {
        if (isAmong(finding, tried))
            finding.remedies.clear();
    }
    return nextCommand(now);
}

// The JSON of what is gone and what is left, and a line for each that is gone.
QString recordFixed(const QList<Finding> &chosen, const QList<Finding> &left, Os os, Reply &reply)
{
    QString text;
    for (const Finding &finding : filtered(chosen, [&](const Finding &each) { return !isAmong(each, left); })) {
        reply.extend("fixed", {finding.message.name()});
        //: A tag in brackets before the title of a problem that was just fixed.
        text += QString("[%1 %2] %3\n")
                    .arg(Tr::tr("Fixed"), numbersOf({finding.message.id}), wordingOf(finding.message).title);
    }
    for (const Finding &finding : left)
        reply.record(finding, os);
    return text.isEmpty() ? text : '\n' + text + Tr::tr("Close and reopen your terminal or editor.") + '\n';
}

// Nothing has been tested, so the verdict is only on the findings, and a check comes next.
void reportUntested(const QString &fixed, const QList<Finding> &left, const QList<Finding> &tried, Assessment now,
                    Reply &reply)
{
    const Snapshot &pc = now.snapshot;
    if (left.isEmpty() && now.ready == false) {
        reply.sayVerdict('\n' + plainVerdict(now), now.ready);
        reply.say(fixed);
        reply.sayNext(nextCommand(now));
        return;
    }
    if (left.isEmpty()) {
        reply.sayVerdict('\n' + Tr::tr("The problems are gone, but no test has shown yet that the PC is ready") + '\n',
                         std::nullopt);
        reply.say(fixed);
        reply.sayNext(commandLine(pc.os, QStringList{pc.program, "check"} + optionsNaming(now)));
        return;
    }
    QList<MessageId> kinds;
    QString text;
    for (const Finding &finding : left) {
        if (!kinds.contains(finding.message.id))
            kinds << finding.message.id;
        text += '\n' + plainText(finding) + plainGuide(finding.message, pc.os);
    }
    reply.sayVerdict('\n' + Tr::tr("These problems remain: %1").arg(numbersOf(kinds)) + '\n' + text, false);
    reply.say(fixed);
    now.findings = left;
    reply.sayNext(nextCommandAfter(tried, now));
}

// A program that was pointed at is tested once it has been fixed, and so is a new environment.
Exit reportTested(const QString &fixed, const QList<Finding> &tried, CheckupOptions checkup, const Options &options,
                  Reply &reply)
{
    checkup.selfTest = reply.selfTest(Depth::Check);
    const Assessment tested = runCheckup(options.catalog, checkup, reply.monitor());
    reply.set("target", targetView(tested));
    reply.set("python", targetView(tested)["python"]);
    reply.set("selftest", viewOf(tested.snapshot.selftest));
    reply.set("ready", json::write(tested.ready));
    reply.set("verdict", viewOf(tested.verdict));
    reply.sayVerdict('\n' + plainVerdict(tested), tested.ready);
    reply.say(fixed);
    reply.sayNext(nextCommandAfter(tried, tested));
    return tested.ready == false ? Exit::Problem : Exit::Fine;
}

void offerFixesInLog(const CheckedLog &checked, const Assessment &assessment, Reply &reply)
{
    const Os os = assessment.snapshot.os;
    QList<Finding> faults = checked.otherFaults();
    if (!faults.isEmpty())
        reply.say('\n' + Tr::tr("The program in this log has these problems too") + '\n');
    for (const Finding &finding : std::as_const(faults)) {
        reply.extend("otherFindings", {viewOf(finding, os)});
        reply.say(plainText(finding));
    }
    for (const Explanation &explanation : checked.reading.kinds) {
        if (explanation.finding)
            faults.prepend(*explanation.finding);
    }
    QStringList commands;
    for (const Finding &finding : fixableAmong(faults))
        commands << fixCommand(finding, assessment);
    if (commands.isEmpty() && assessment.snapshot.target)
        commands << commandLine(os, QStringList{assessment.snapshot.program, "check"} + optionsNaming(assessment));
    reply.set("target", targetView(assessment));
    reply.set("next", json::write(commands));
    for (const QString &command : std::as_const(commands))
        reply.say("\n> " + command + '\n');
}

} // namespace

QList<MessageId> kindsNamed(const QStringList &words)
{
    QList<MessageId> kinds;
    for (const QString &word : words) {
        const std::optional<MessageId> kind = messageIdAsTyped(word);
        if (!kind)
            throw Error(Msg::WrongUsage, {Tr::tr("Not valid here: %1").arg(word)});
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
    CheckupOptions checkup{options.goal, options.checkOptions()};
    checkup.probe.findsApps = false;
    Assessment now = runCheckup(options.catalog, checkup, reply.monitor());
    QList<Finding> chosen = chosenAmong(now.findings, kinds);
    const Os os = now.snapshot.os;
    reply.set("fixed", QJsonArray());
    if (chosen.isEmpty()) {
        reply.say(Tr::tr("There is nothing to fix.") + '\n');
        reply.sayNext(commandLine(os, QStringList{now.snapshot.program, "check"} + optionsNaming(now)));
        return Exit::Fine;
    }

    // What has just been set reaches only programs that start from now on.
    checkup.probe.viewpoint = Viewpoint::NewTerminal;
    for (const Python &python : filtered(now.snapshot.pythons, [](const Python &each) { return !each.isStranger; }))
        checkup.probe.extraPythons << python.path;
    // In a program, one fix may bring the next to light: a GPU build, and then the libraries that it needs.
    QList<Finding> due = chosen;
    QList<Finding> tried;
    while (!due.isEmpty()) {
        if (const Exit exit = fixOnce(due, now, options, reply, tried); exit != Exit::Fine)
            return exit;
        if (options.isDryRun) {
            for (const Finding &finding : std::as_const(chosen))
                reply.record(finding, os);
            return Exit::Fine;
        }
        now = runCheckup(options.catalog, checkup, reply.monitor());
        due = filtered(fixableAmong(now.findings), [&](const Finding &finding) {
            return !options.app.isEmpty() && kinds.isEmpty() && !isAmong(finding, chosen);
        });
        chosen += due;
    }
    const QList<Finding> left = chosenAmong(now.findings, kinds);
    const QString fixed = recordFixed(chosen, left, os, reply);
    const Exit exit = left.isEmpty() ? Exit::Fine : Exit::Problem;
    const bool hasNewFramework = anyOf(chosen, isMissingFramework) && !anyOf(left, isMissingFramework);
    if (reply.hasChanged() && (!options.app.isEmpty() || hasNewFramework))
        return std::max(exit, reportTested(fixed, tried, checkup, options, reply));
    reportUntested(fixed, left, tried, now, reply);
    return exit;
}

Exit explain(const Options &options, Reply &reply)
{
    const QString text = readLogFile(options.words.value(0, "-"));
    CheckedLog checked;
    if (options.report.isEmpty()) {
        checked = checkLog(text, options.catalog, {options.goal, options.checkOptions()}, reply.monitor());
    } else {
        checked
            = {explainLog(text), assess(openReport(options, reply), options.catalog, {options.goal, options.python})};
        confirmAgainst(checked.reading, *checked.assessment);
    }
    const LogReading &reading = checked.reading;
    const Os os = checked.assessment ? checked.assessment->snapshot.os : platform::hostOs();
    for (const Explanation &explanation : reading.kinds)
        reply.record(viewOf(explanation, os));
    reply.set("recognised", !reading.kinds.isEmpty() || !reading.harmlessLines.isEmpty());
    reply.set("harmless", json::write(reading.harmlessLines));
    reply.say(plainText(reading, os));
    if (checked.assessment)
        offerFixesInLog(checked, *checked.assessment, reply);
    return reading.kinds.isEmpty() ? Exit::Fine : Exit::Problem;
}

} // namespace gpuready::cli
