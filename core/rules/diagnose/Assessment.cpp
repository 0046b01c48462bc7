#include "core/rules/diagnose/Assessment.h"

#include "core/base/Lists.h"
#include "core/model/selftest/TestKinds.h"
#include "core/rules/choose/Needs.h"
#include "core/rules/choose/TargetNeeds.h"
#include "core/rules/findings/AllRules.h"

namespace gpuready {

namespace {

const TestResult *frameworksOwnTest(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog)
{
    return findIn(snapshot.selftest, [&](const TestResult &test) {
        return goal.isFramework() && test.status != TestStatus::Skip && isTestOf(test, goal, snapshot, catalog);
    });
}

bool hasPassedOnGpu(const TestResult *test)
{
    return test && test->status == TestStatus::Pass && test->onGpu;
}

// Whether the goal's program would meet what this test has met.
bool concerns(const TestResult &test, const Snapshot &snapshot, const Goal &goal, const Catalog &catalog)
{
    if (test.id == TestId::OpenClMatvec || !goal.usesCuda())
        return test.id == TestId::OpenClMatvec && !goal.usesCuda();
    if (runsInPython(test.id))
        return goal.isFramework() ? test.id == provingTest(goal.workload) : !goal.python.isEmpty();
    // The other tests only stand in for a framework, but for that of the card's memory.
    return test.id == TestId::MemoryPattern || !hasPassedOnGpu(frameworksOwnTest(snapshot, goal, catalog));
}

// A test that passed outranks the catalog, and one that failed is a finding unless another says why.
QList<Finding> weighedAgainstTests(QList<Finding> findings, const Snapshot &snapshot, const Goal &goal,
                                   const Catalog &catalog)
{
    const bool isProven = hasPassedOnGpu(frameworksOwnTest(snapshot, goal, catalog));
    for (Finding &finding : findings) {
        if (isProven && isError(finding) && ruleOf(finding.message.id)->restsOnCatalog)
            finding.severity = Severity::Warning;
    }
    for (const TestResult &test : snapshot.selftest) {
        const bool matters = concerns(test, snapshot, goal, catalog);
        if (!test.hasFailed() || anyOf(findings, isError) || (!matters && goal.isStated))
            continue;
        findings.append({.message = {gpuready::findings::testFailed::rule.id, {nameOf(test.id)}},
                         .severity = matters ? Severity::Error : Severity::Warning,
                         .evidence = {(nameOf(test.id) + ' ' + test.device).trimmed()},
                         .python = test.python});
    }
    std::stable_sort(findings.begin(), findings.end(),
                     [](const Finding &a, const Finding &b) { return a.severity < b.severity; });
    return findings;
}

Message verdictOf(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog, const QList<Finding> &findings)
{
    const QList<TestResult> &tests = snapshot.selftest;
    if (anyOf(findings, isError))
        return {Msg::NotReady, {}};
    // It is never run, so nothing can prove it.
    if (const Needs needs = needsOf(goal, snapshot, catalog); needs.isNative()) {
        const Target &target = *needs.target;
        const QString start = target.launcher.isEmpty() ? target.program : target.launcher;
        return {filesInUse(needs, snapshot).isEmpty() ? Msg::NoSignOfCuda : Msg::ProgramOnlyRead,
                {target.title(), nativePath(snapshot.os, start.isEmpty() ? target.root : start)}};
    }
    // The test does not start the app, so it proves nothing of one that may be told to do without the GPU.
    const bool mayStayOnCpu
        = anyOf(findings, [](const Finding &finding) { return ruleOf(finding.message.id)->mayKeepOffGpu; });
    if (const TestResult *own = frameworksOwnTest(snapshot, goal, catalog); hasPassedOnGpu(own) && !mayStayOnCpu)
        return {Msg::FrameworkReady, {own->device, goal.title(), nativePath(snapshot.os, own->python)}};

    const auto passed = [&](TestId id, bool onGpu = true) {
        return findIn(tests, [&](const TestResult &test) {
            return test.id == id && test.status == TestStatus::Pass && test.onGpu == onGpu;
        });
    };
    if (const TestResult *driver = passed(TestId::CudaVectorAdd); driver && goal.usesCuda()) {
        if (goal.isFramework())
            return {Msg::FrameworkNotProven, {driver->device, goal.title()}};
        if (!passed(TestId::CublasGemm))
            return {Msg::OnlyDriverProven, {driver->device}};
        return {passed(TestId::CudnnConv) ? Msg::CudaReady : Msg::CudnnNotProven, {driver->device}};
    }
    if (const TestResult *openCl = passed(TestId::OpenClMatvec); openCl && goal.workload == Workload::OpenCl)
        return {Msg::OpenclReady, {openCl->device}};
    if (passed(TestId::OpenClMatvec, false))
        return {Msg::OnlyCpuProven, {}};
    return {Msg::NothingTested, {}};
}

// The errors that a new terminal would meet and this one does not, which its own variables must be hiding.
QList<Finding> faultsOfANewTerminal(const Assessment &here)
{
    const Snapshot &snapshot = here.snapshot;
    if (snapshot.viewpoint == Viewpoint::NewTerminal || !snapshot.newTerminalEnvironment)
        return {};
    Snapshot fresh = snapshot;
    fresh.viewpoint = Viewpoint::NewTerminal;
    // The driver was asked under this terminal's mask, so its list says nothing of another.
    if (const QString mask = "CUDA_VISIBLE_DEVICES";
        fresh.environment().has(mask)
        && (!snapshot.environment().has(mask) || snapshot.environment().value(mask) != fresh.environment().value(mask)))
        fresh.driver.devices.clear();

    QList<Finding> faults;
    for (Finding finding : filtered(diagnose(fresh, here.goal, here.catalog), isError)) {
        finding.severity = Severity::Warning;
        if (!anyOf(here.findings, [&](const Finding &known) { return known.message == finding.message; }))
            faults << finding;
    }
    return faults;
}

} // namespace

Assessment assess(Snapshot snapshot, const Goal &goal, const Catalog &catalog)
{
    Assessment assessment{std::move(snapshot), goal, catalog};
    assessment.findings
        = weighedAgainstTests(diagnose(assessment.snapshot, goal, catalog), assessment.snapshot, goal, catalog);
    assessment.verdict = verdictOf(assessment.snapshot, goal, catalog, assessment.findings);
    if (assessment.verdict.id == Msg::FrameworkReady) {
        const QList<Finding> elsewhere = faultsOfANewTerminal(assessment);
        if (!elsewhere.isEmpty())
            assessment.verdict.id = Msg::ReadyOnlyInThisTerminal;
        assessment.findings = elsewhere + assessment.findings;
    }
    if (assessment.verdict.id == Msg::NotReady)
        assessment.ready = false;
    else if (QList{Msg::CudaReady, Msg::OpenclReady, Msg::FrameworkReady}.contains(assessment.verdict.id))
        assessment.ready = true;
    return assessment;
}

} // namespace gpuready
