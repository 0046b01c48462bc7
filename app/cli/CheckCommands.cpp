#include "app/cli/Commands.h"
#include "app/cli/JsonViews.h"
#include "core/base/Quoting.h"
#include "core/base/Tr.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/diagnose/LoadOrder.h"
#include "core/rules/findings/Rule.h"
#include "core/rules/report/WhatIf.h"
#include "core/rules/support/LikelyCause.h"
#include "core/system/platform/Host.h"
#include "core/text/Labels.h"
#include "core/text/PlainReport.h"
#include "core/text/documents/ReportDocuments.h"

namespace gpuready::cli {

namespace {

// Unlike the commands in the findings, this one is for the PC on which the report is being read.
QString walkthroughOfReport(const Options &options)
{
    const Os os = platform::hostOs();
    QStringList words{"gpuready", "walkthrough", "--report", nativePath(os, options.report)};
    if (options.goal)
        words << "--for" << options.goal->toString();
    if (!options.python.isEmpty())
        words << "--python" << options.python;
    return commandLine(os, words);
}

} // namespace

Exit reportAssessment(const Assessment &assessment, const Options &options, Reply &reply)
{
    const Snapshot &snapshot = assessment.snapshot;
    const QJsonValue all = json::write(snapshot);
    for (const char *key : {"os", "gpus", "driver", "toolkits", "cudnn", "compilers", "pythons"})
        reply.set(key, all[key]);
    reply.set("opencl", all["openCl"]);
    reply.set("resolutions", json::write(keyResolutions(snapshot, snapshot.environment())));
    reply.set("libraries", json::write(loadOrders(snapshot, needsOf(assessment.goal, snapshot, assessment.catalog))));
    reply.set("selftest", viewOf(snapshot.selftest));
    reply.set("target", targetView(assessment));
    reply.set("apps", viewOf(snapshot.apps));
    reply.set("goal", assessment.goal.toString());
    reply.set("ready", json::write(assessment.ready));
    reply.set("verdict", viewOf(assessment.verdict));
    for (const Finding &finding : assessment.findings)
        reply.record(finding, snapshot.os);
    const std::optional<MessageId> likely = likelyCause(assessment);
    reply.set("likelyCause", likely ? QJsonValue(likely->name()) : QJsonValue());
    reply.sayVerdict(plainText(assessment, options.isVerbose ? LogLength::Whole : LogLength::Excerpt),
                     assessment.ready);
    return assessment.ready == false ? Exit::Problem : Exit::Fine;
}

Assessment checkThisPc(const Options &options, Reply &reply)
{
    CheckupOptions checkup{options.goal, options.checkOptions(), std::nullopt};
    if (!options.quick)
        checkup.selfTest = reply.selfTest(Depth::Check);
    return runCheckup(options.catalog, checkup, reply.monitor());
}

Exit check(const Options &given, Reply &reply)
{
    Options options = given;
    if (!given.words.isEmpty()) {
        if (!given.app.isEmpty() || !given.report.isEmpty())
            throw Error(Msg::WrongUsage, {given.app.isEmpty() ? "PATH --report" : "PATH --app"});
        options.app = programMeant(required(given.words.first(), "PATH"));
    }
    if (options.report.isEmpty()) {
        const Assessment assessment = checkThisPc(options, reply);
        const Exit exit = reportAssessment(assessment, options, reply);
        reply.sayNext(nextCommand(assessment));
        return exit;
    }
    const Report report = openReport(options, reply);
    const Assessment assessment = assess(report, options.catalog, {options.goal, options.python});
    const Exit exit = reportAssessment(assessment, options, reply);
    reply.say(toPlainText(pastOf(report)));
    if (const std::optional<FixCode> code = FixCode::forFixable(assessment)) {
        reply.set("fixCode", viewOf(*code));
        reply.say('\n' + Tr::tr("Fix code") + ": " + code->toString() + '\n');
    }
    reply.sayNext(faultsAmong(assessment.findings).isEmpty() ? QString() : walkthroughOfReport(options));
    return exit;
}

Exit selftest(const Options &options, Reply &reply)
{
    const SelfTestOptions tests = reply.selfTest(options.isDeep ? Depth::Deep : Depth::Full);
    const Assessment assessment
        = runCheckup(options.catalog, {options.goal, options.checkOptions(), tests}, reply.monitor());
    const Exit exit = reportAssessment(assessment, options, reply);
    reply.sayNext(nextCommand(assessment));
    // With no goal, every test was asked for.
    if (options.goal || !options.app.isEmpty())
        return exit;
    return anyOf(assessment.snapshot.selftest, std::mem_fn(&TestResult::hasFailed)) ? Exit::Problem : exit;
}

Exit history(const Options & /*options*/, Reply &reply)
{
    QJsonArray changes;
    for (const Change &change : readChanges(Scope::User)) {
        changes.append(viewOf(change));
        reply.say(QString("%1  %2  [%3] %4\n    %5\n")
                      .arg(localTimeOf(change.time), change.id, labelOf(change.state), labelOf(change.plan),
                           nativePath(change.plan.os,
                                      change.plan.toolkit.isEmpty() ? change.plan.subject : change.plan.toolkit)));
        if (change.isUnfinished())
            reply.add({{findings::unfinishedChange::rule.id, {change.id}}, Severity::Error});
    }
    const QList<Message> damaged = damagedRecords();
    for (const Message &failure : damaged)
        reply.add({failure, Severity::Warning});
    if (changes.isEmpty() && damaged.isEmpty())
        reply.say(Tr::tr("gpuready has not changed anything on this PC.") + '\n');
    reply.set("changed", false);
    reply.set("steps", QJsonArray());
    reply.set("history", changes);
    return Exit::Fine;
}

} // namespace gpuready::cli
