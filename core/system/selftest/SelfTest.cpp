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

// The child on standby if there is one and it can take them, else a fresh one.
VendorClient::Outcome<bool> askEither(Standby *standby, const VendorClient &client, const RunTests &request,
                                      const VendorClient::UpdateHandler &onUpdate)
{
    if (standby) {
        if (const std::optional<VendorClient::Outcome<bool>> outcome = standby->ask(request, onUpdate))
            return *outcome;
    }
    return client.ask(request, onUpdate);
}

} // namespace

SelfTest::SelfTest(PendingCatalog catalog, SelfTestOptions options, Monitor monitor)
    : m_catalog(std::move(catalog)), m_options(std::move(options)), m_monitor(std::move(monitor))
{}

void SelfTest::standBy(const Snapshot &snapshot, const std::function<void()> &awaitTurn)
{
    // The deepest tests wait until they have the GPU to themselves.
    if (m_options.depth != Depth::Deep)
        m_standby = std::make_unique<Standby>(snapshot.environment(), m_options.timeLimit, m_monitor, awaitTurn);
}

void SelfTest::startEarly(const Snapshot &snapshot, const Goal &goal)
{
    const TestLane lane = planTests(snapshot, goal, m_catalog, m_options.depth, m_options.timeLimit).first();
    if (!lane.runsAlone)
        startLane(0, lane, judgeFor(snapshot, goal));
}

void SelfTest::startFrameworkEarly(const Snapshot &snapshot, const Goal &goal)
{
    // The deeper tests measure the GPU, and must have it to themselves.
    if (!goal.isFramework() || m_options.depth != Depth::Check)
        return;
    startLane(lastPlace, planTests(snapshot, goal, m_catalog, m_options.depth, m_options.timeLimit).last(),
              [](const TestResult &result) { return result; });
}

QList<TestResult> SelfTest::run(const Snapshot &snapshot, const Goal &goal)
{
    const QList<TestLane> planned = planTests(snapshot, goal, m_catalog, m_options.depth, m_options.timeLimit);
    const bool hasEarlyFramework = m_started.contains(lastPlace) && m_started[lastPlace].lane == planned.last();
    QMap<qsizetype, TestLane> lanes;
    for (qsizetype index = 0; index < planned.size(); ++index)
        lanes[hasEarlyFramework && index == planned.size() - 1 ? lastPlace : index] = planned[index];
    QList<qsizetype> outdated;
    for (const auto &[place, started] : m_started) {
        if (started.lane != lanes.value(place))
            outdated << place;
    }
    for (const qsizetype place : std::as_const(outdated))
        discardLane(place);

    const Judge judge = judgeFor(snapshot, goal);
    const auto latestStart = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    for (const auto &[place, lane] : lanes.asKeyValueRange()) {
        if (lane.runsAlone || m_started.contains(place))
            continue;
        if (m_started.contains(0))
            awaitFirstResult(latestStart);
        startLane(place, lane, judge);
    }
    QList<TestResult> all;
    for (const auto &[place, lane] : lanes.asKeyValueRange()) {
        QList<TestResult> results = m_started.contains(place) ? m_started[place].results.get() : QList<TestResult>();
        if (results.isEmpty() || anyOf(results, wasCrowdedOut)) {
            awaitChildren();
            runLane(place, lane, judge, [&results](const QList<TestResult> &anew) { results = anew; });
        }
        // An early lane was judged on a first picture.
        std::transform(results.begin(), results.end(), std::back_inserter(all), judge);
    }
    return all;
}

void SelfTest::awaitChildren()
{
    m_standby.reset();
    for (const auto &[place, started] : m_started)
        started.end.wait();
}

SelfTest::Judge SelfTest::judgeFor(const Snapshot &snapshot, const Goal &goal) const
{
    return [this, snapshot, goal](const TestResult &result) { return judgeTest(result, snapshot, goal, m_catalog); };
}

void SelfTest::startLane(qsizetype place, const TestLane &lane, const Judge &judge)
{
    const auto work
        = [this, place, lane, judge](std::promise<QList<TestResult>> promise, std::unique_ptr<Standby> standby) {
              bool isKept = false;
              const auto keep = [&](const QList<TestResult> &results) {
                  if (!std::exchange(isKept, true))
                      promise.set_value(results);
              };
              if (standby && (standby->environment() != lane.environment || lane.tests.first().obstacle))
                  standby->dismiss();
              try {
                  runLane(place, lane, judge, keep, standby.get());
              } catch (...) {
                  if (!isKept)
                      promise.set_exception(std::current_exception());
              }
              standby.reset();
          };
    std::promise<QList<TestResult>> promise;
    StartedLane &started = m_started[place] = {lane, promise.get_future(), {}};
    started.end = std::async(std::launch::async, work, std::move(promise), place == 0 ? std::move(m_standby) : nullptr);
}

// NVIDIA's driver makes one context at a time, and the first lane has by far the most to do with its own.
void SelfTest::awaitFirstResult(std::chrono::steady_clock::time_point deadline)
{
    std::unique_lock lock(m_mutex);
    m_hasPublished.wait_until(lock, deadline, [this] { return m_soFar.contains(0) && !m_soFar[0].first().isRunning; });
}

void SelfTest::discardLane(qsizetype place)
{
    m_started.erase(place);
    const std::scoped_lock lock(m_mutex);
    m_soFar.erase(place);
}

// A child runs tests until one fails, and a fresh one takes up the rest.
void SelfTest::runLane(qsizetype place, const TestLane &lane, const Judge &judge, const ResultsHandler &onResults,
                       Standby *standby)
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
        if (results.size() < lane.tests.size()) {
            showRunning(resultWithoutChild(next().request, TestStatus::Skip, {}));
            return true;
        }
        publish(place, results);
        onResults(results);
        return false;
    };

    while (advance()) {
        const RunTests request = remainderOf(lane, results);
        const qsizetype doneBefore = results.size();
        std::optional<TestResult> failure;
        const auto takeUpdate = [&](TestUpdate update) {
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
        };
        const VendorClient::Outcome<bool> outcome = askEither(standby, client, request, takeUpdate);
        const bool endedWell = outcome.answer == Answer::Answered && results.size() > doneBefore;
        if (!failure && !endedWell && results.size() < lane.tests.size())
            failure = resultWithoutChild(next().request, TestStatus::Fail,
                                         reasonForNoAnswer(outcome.answer, client.timeLimit()));
        if (failure) {
            failure->log = (failure->log + '\n' + outcome.log).trimmed();
            results << judge(*failure);
        }
    }
}

void SelfTest::publish(qsizetype place, const QList<TestResult> &results)
{
    const std::scoped_lock lock(m_mutex);
    m_soFar[place] = results;
    m_hasPublished.notify_all();
    QList<TestResult> all;
    for (const auto &[lane, ofLane] : m_soFar)
        all += ofLane;
    m_options.onProgress(all);
}

} // namespace gpuready
