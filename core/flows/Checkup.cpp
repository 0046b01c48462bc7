#include "core/flows/Checkup.h"

#include "core/rules/choose/TargetNeeds.h"
#include "core/system/apply/Changes.h"
#include "core/system/io/Log.h"
#include "core/system/target/DescribeTarget.h"

namespace gpuready {

namespace {

void logAssessment(const Assessment &assessment)
{
    for (const TestResult &test : assessment.snapshot.selftest)
        qCInfo(logDecision).noquote() << "test" << nameOf(test.id) << nameOf(test.status)
                                      << (test.reason ? test.reason->name() : QString());
    for (const Finding &finding : assessment.findings)
        qCInfo(logDecision).noquote() << nameOf(finding.severity) << finding.message.name() << finding.python;
    qCInfo(logDecision).noquote() << "verdict for" << assessment.goal.toString() + ':' << assessment.verdict.name();
}

// The environment that a goal is judged in is a Target too, so that its own files are read.
void makeTargetOf(const Goal &goal, Snapshot &snapshot)
{
    const Python *python = goal.isFramework() ? pythonFor(goal, snapshot) : nullptr;
    if (snapshot.target || !python || !packageOf(goal.workload, *python))
        return;
    snapshot.target = Target{.root = python->prefix, .python = python->path};
    describeTarget(snapshot);
}

Assessment checkOneGoal(const PendingCatalog &catalog, const CheckupOptions &options, const Monitor &monitor)
{
    const auto goalOn = [&](const Snapshot &snapshot) {
        Goal goal = options.goal.value_or(Goal::assumedFor(snapshot));
        if (!options.goal && !options.probe.app.isEmpty())
            goal = goalsOfTarget(snapshot).first();
        if (!options.probe.python.isEmpty()
            || (snapshot.target && !snapshot.target->python.isEmpty() && goal.isFramework()))
            goal.python = snapshot.pythons.first().path;
        return goal;
    };
    SelfTestOptions testOptions = options.selfTest.value_or(SelfTestOptions());
    testOptions.timeLimit = options.probe.timeLimit;
    SelfTest tests(catalog, testOptions, monitor);

    const auto startTests = [&](Snapshot early) {
        early.installedCudnn = options.installedCudnn;
        early.installedToolkit = options.installedToolkit;
        if (options.selfTest)
            tests.startEarly(early, goalOn(early));
    };
    const auto startFramework = [&](const Snapshot &early) {
        if (options.selfTest)
            tests.startFrameworkEarly(early, goalOn(early));
    };
    const auto standBy = [&](const Snapshot &early, const std::function<void()> &awaitFreeMemoryReading) {
        if (options.selfTest)
            tests.standBy(early, awaitFreeMemoryReading);
    };
    Snapshot snapshot = probe(catalog, options.probe, monitor,
                              {.ofEnvironment = standBy, .ofFiles = startFramework, .withGpus = startTests});
    snapshot.installedCudnn = options.installedCudnn;
    snapshot.installedToolkit = options.installedToolkit;
    // A journal that cannot be read stops changes, which say so. It must not stop a look at the PC.
    attempt([&] {
        if (const std::optional<Change> change = unfinishedChange())
            snapshot.unfinishedChange = change->id;
    });
    const Goal goal = goalOn(snapshot);
    makeTargetOf(goal, snapshot);
    if (options.selfTest)
        snapshot.selftest = tests.run(snapshot, goal);
    Assessment assessment = assess(std::move(snapshot), goal, catalog);
    logAssessment(assessment);
    tests.awaitChildren();
    return assessment;
}

} // namespace

Assessment runCheckup(const PendingCatalog &catalog, const CheckupOptions &options, const Monitor &monitor)
{
    Assessment worst = checkOneGoal(catalog, options, monitor);
    const bool isWholeApp = !options.goal && !options.probe.app.isEmpty();
    const QList<Goal> furtherGoals = isWholeApp ? goalsOfTarget(worst.snapshot).mid(1) : options.furtherGoals;
    for (const Goal &goal : furtherGoals) {
        if (worst.ready == false)
            break;
        CheckupOptions next = options;
        next.goal = goal;
        Assessment further = checkOneGoal(catalog, next, monitor);
        if (further.ready == false || (worst.ready == true && further.ready != true))
            worst = std::move(further);
    }
    return worst;
}

} // namespace gpuready
