#pragma once

#include "core/rules/selftest/TestPlan.h"
#include "core/system/selftest/Standby.h"
#include "core/system/store/PendingCatalog.h"

#include <condition_variable>
#include <map>
#include <mutex>

namespace gpuready {

struct SelfTestOptions
{
    Depth depth = Depth::Full;
    std::chrono::seconds timeLimit = defaultTimeLimit;
    // Gets all the results so far, whenever one changes. It is called from other threads, one at a time.
    std::function<void(const QList<TestResult> &)> onProgress = [](const QList<TestResult> &) {};
};

// Runs live kernels with the toolkit that the goal would use, in the environment that the snapshot judges.
class SelfTest
{
public:
    SelfTest(PendingCatalog catalog, SelfTestOptions options, Monitor monitor);

    // Starts the longest lane's child, on no more than the variables. `awaitTurn` is that of Standby.
    void standBy(const Snapshot &snapshot, const std::function<void()> &awaitTurn);
    // Starts the longest lane on a first picture of the PC. It counts only if the whole picture calls for the same.
    void startEarly(const Snapshot &snapshot, const Goal &goal);
    // The same for a framework, whose import takes longer than all the rest of a check.
    void startFrameworkEarly(const Snapshot &snapshot, const Goal &goal);
    // Returns with the last result, while children may still be giving back their GPU.
    QList<TestResult> run(const Snapshot &snapshot, const Goal &goal);
    void awaitChildren();

private:
    using Judge = std::function<TestResult(const TestResult &)>;
    using ResultsHandler = std::function<void(const QList<TestResult> &)>;

    struct StartedLane
    {
        TestLane lane;
        std::future<QList<TestResult>> results;
        std::future<void> end;
    };

    Judge judgeFor(const Snapshot &snapshot, const Goal &goal) const;
    void startLane(qsizetype place, const TestLane &lane, const Judge &judge);
    void awaitFirstResult(std::chrono::steady_clock::time_point deadline);
    void discardLane(qsizetype place);
    // `onResults` gets them all, once or more.
    void runLane(qsizetype place, const TestLane &lane, const Judge &judge, const ResultsHandler &onResults,
                 Standby *standby = nullptr);
    void publish(qsizetype place, const QList<TestResult> &results);

    PendingCatalog m_catalog;
    SelfTestOptions m_options;
    Monitor m_monitor;
    std::mutex m_mutex;
    std::condition_variable m_hasPublished;
    std::map<qsizetype, QList<TestResult>> m_soFar; // by place
    std::unique_ptr<Standby> m_standby;             // until the first lane takes it
    std::map<qsizetype, StartedLane> m_started;     // last, so that they end before the rest goes
};

} // namespace gpuready
