#include "core/system/selftest/SelfTest.h"

#include "core/base/Lists.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// Importing a framework from a cold disk alone can take a minute.
constexpr int patienceWithFrameworks = 5;
// Of a lane that starts before the others are known.
constexpr qsizetype lastPlace = 1000;

TestResult resultWithoutChild(const RunTest &request, TestStatus status, const std::optional<Message> &reason)
{
    return {.id = request.id,
            .status = status,
            .device = request.deviceName,
            .reason = reason,
            .gpu = request.id == TestId::OpenClMatvec ? 0 : request.device,
            .python = runsInPython(request.id) ? request.program : QString()};
}

// The test, as things stand after the earlier ones of its lane.
PlannedTest after(const QList<TestResult> &earlier, PlannedTest test)
{
    const auto hasFailed = [&](TestId id) {
        return anyOf(earlier, [&](const TestResult &each) { return each.id == id && each.hasFailed(); });
    };
    const bool isUnwanted = test.obstacle && test.obstacle->id == Msg::SkippedNotNeeded;
    if (earlier.isEmpty() || isUnwanted)
        return test;
    if (const TestResult &driver = earlier.first(); driver.status != TestStatus::Pass) {
        if (test.request.id == TestId::NvccKernel)
            test.request.buildsOnly = true;
        else
            test.obstacle = driver.status == TestStatus::Skip ? driver.reason : Message{Msg::SkippedDriverFailed, {}};
    } else if (test.request.id == TestId::CudnnTraining && hasFailed(TestId::CudnnConv)) {
        test.obstacle = Message{Msg::SkippedCudnnFailed, {}};
    }
    return test;
}

// Those that come next in the lane.
void addThoseThatCannotRun(QList<TestResult> &results, const TestLane &lane)
{
    for (const PlannedTest &planned : lane.tests.sliced(results.size())) {
        const PlannedTest test = after(results, planned);
        if (!test.obstacle)
            return;
        results << resultWithoutChild(test.request, test.hasFailed ? TestStatus::Fail : TestStatus::Skip,
                                      test.obstacle);
    }
}

RunTests remainderOf(const TestLane &lane, const QList<TestResult> &results)
{
    RunTests request;
    for (const PlannedTest &planned : lane.tests.sliced(results.size())) {
        if (const PlannedTest test = after(results, planned); !test.obstacle)
            request.tests << test.request;
    }
    return request;
}

// A GPU in exclusive mode, or with little memory, has room for one context only.
bool wasCrowdedOut(const TestResult &result)
{
    static const QRegularExpression noRoom(
        "out of memory|OUT_OF_MEMORY|busy or unavailable|DEVICE_UNAVAILABLE|ALLOC_FAILED");
    if (runsInPython(result.id))
        return result.hasFailed() && result.log.contains(noRoom);
    return result.reason && result.reason->id == Msg::CallFailed
           && QStringList{"cuCtxCreate_v2", "clCreateContext"}.contains(result.reason->arguments.value(0));
}

} // namespace

SelfTest::SelfTest(Catalog catalog, SelfTestOptions options, Monitor monitor)
    : m_catalog(std::move(catalog)), m_options(std::move(options)), m_monitor(std::move(monitor))
{}

void SelfTest::startEarly(const Snapshot &snapshot, const Goal &goal)
{
    m_earlyLane = planTests(snapshot, goal, m_catalog, m_options.depth, m_options.timeLimit).first();
    if (!m_earlyLane.runsAlone)
        m_early = startLane(0, m_earlyLane, [this, snapshot, goal](const TestResult &result) {
            return judgeTest(result, snapshot, goal, m_catalog);
        });
}

void SelfTest::startFrameworkEarly(const Snapshot &snapshot, const Goal &goal)
{
    // The deeper tests measure the GPU, and must have it to themselves.
    if (!goal.isFramework() || m_options.depth != Depth::Check)
        return;
    m_frameworkLane = planTests(snapshot, goal, m_catalog, m_options.depth, m_options.timeLimit).last();
    m_earlyFramework = startLane(lastPlace, m_frameworkLane, [](const TestResult &result) { return result; });
}

QList<TestResult> SelfTest::run(const Snapshot &snapshot, const Goal &goal)
{
    const QList<TestLane> lanes = planTests(snapshot, goal, m_catalog, m_options.depth, m_options.timeLimit);
    const Judge judge = [&](const TestResult &result) { return judgeTest(result, snapshot, goal, m_catalog); };
    if (lanes.first() != m_earlyLane)
        m_early = {};

    std::vector<std::future<QList<TestResult>>> running(lanes.size());
    running.front() = std::move(m_early);
    const bool hasEarlyFramework = m_earlyFramework.valid() && lanes.last() == m_frameworkLane;
    if (hasEarlyFramework)
        running.back() = std::move(m_earlyFramework);
    m_earlyFramework = {};
    for (qsizetype place = 0; place < lanes.size(); ++place) {
        if (!lanes[place].runsAlone && !running[place].valid())
            running[place] = startLane(place, lanes[place], judge);
    }
    for (const auto &lane : running) {
        if (lane.valid())
            lane.wait();
    }
    QList<TestResult> all;
    for (qsizetype place = 0; place < lanes.size(); ++place) {
        QList<TestResult> results = running[place].valid() ? running[place].get() : QList<TestResult>();
        if (results.isEmpty() || anyOf(results, wasCrowdedOut))
            results = runLane(hasEarlyFramework && place == lanes.size() - 1 ? lastPlace : place, lanes[place], judge);
        // The early lane was judged on the first picture.
        std::transform(results.begin(), results.end(), std::back_inserter(all), judge);
    }
    return all;
}

std::future<QList<TestResult>> SelfTest::startLane(qsizetype place, const TestLane &lane, const Judge &judge)
{
    return std::async(std::launch::async, [this, place, lane, judge] { return runLane(place, lane, judge); });
}

// A child runs tests until one fails, and a fresh one takes up the rest.
QList<TestResult> SelfTest::runLane(qsizetype place, const TestLane &lane, const Judge &judge)
{
    const bool isFramework = runsInPython(lane.tests.first().request.id);
    const VendorClient client(lane.environment, m_options.timeLimit * (isFramework ? patienceWithFrameworks : 1),
                              m_monitor);
    QList<TestResult> results;
    const auto next = [&] { return after(results, lane.tests[results.size()]); };
    const auto showRunning = [&](TestResult result) {
        result.isRunning = true;
        publish(place, results + QList{result});
    };
    // Moves on to the next test that needs a child, if there is one.
    const auto advance = [&] {
        addThoseThatCannotRun(results, lane);
        const bool hasMore = results.size() < lane.tests.size();
        hasMore ? showRunning(resultWithoutChild(next().request, TestStatus::Skip, {})) : publish(place, results);
        return hasMore;
    };

    while (advance()) {
        const RunTests request = remainderOf(lane, results);
        const qsizetype doneBefore = results.size();
        std::optional<TestResult> failure;
        const VendorClient::Outcome<bool> outcome = client.ask(request, [&](TestUpdate update) {
            // The judge may have failed a test that the child passed, and so have skipped this one.
            if (failure || results.size() == lane.tests.size() || update.result.id != next().request.id)
                return;
            const TestResult planned = resultWithoutChild(next().request, TestStatus::Skip, {});
            update.result.gpu = planned.gpu;
            update.result.device = update.result.device.isEmpty() ? planned.device : update.result.device;
            if (!update.isFinal)
                return showRunning(update.result);
            if (update.result.hasFailed()) {
                failure = update.result;
                return;
            }
            results << judge(update.result);
            advance();
        });
        const bool endedWell = outcome.answer == Answer::Answered && results.size() > doneBefore;
        if (!failure && !endedWell && results.size() < lane.tests.size())
            failure = resultWithoutChild(next().request, TestStatus::Fail,
                                         reasonForNoAnswer(outcome.answer, client.timeLimit()));
        if (failure) {
            failure->log = (failure->log + '\n' + outcome.log).trimmed();
            results << judge(*failure);
        }
    }
    return results;
}

void SelfTest::publish(qsizetype place, const QList<TestResult> &results)
{
    const std::scoped_lock lock(m_mutex);
    m_soFar[place] = results;
    QList<TestResult> all;
    for (const auto &[lane, ofLane] : m_soFar)
        all += ofLane;
    m_options.onProgress(all);
}

} // namespace gpuready
