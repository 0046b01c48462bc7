#include "core/system/python/SideBySide.h"

#include "core/base/Lists.h"

#include <atomic>
#include <future>
#include <mutex>

namespace gpuready {

namespace {

// `arrived` keeps each lane's count from falling when its client tidies up.
Progress downloadProgress(const QList<PackageLane> &lanes, const std::vector<std::atomic<bool>> &hasArrived,
                          QList<qint64> &arrived)
{
    const bool isTotalKnown = !anyOf(lanes, [](const PackageLane &lane) { return lane.size == 0; });
    Progress progress{Phase::Downloading, 0, 0};
    for (qsizetype index = 0; index < lanes.size(); ++index) {
        const qint64 size = lanes[index].size;
        arrived[index] = std::max(arrived[index], hasArrived[index] ? size : lanes[index].bytesArrived());
        progress.doneBytes += size > 0 ? std::min(arrived[index], size) : arrived[index];
        progress.totalBytes += isTotalKnown ? size : 0;
    }
    return progress;
}

} // namespace

void runSideBySide(const QList<PackageLane> &lanes, const Monitor &monitor)
{
    std::mutex mutex;
    std::optional<Message> firstFailure;
    std::atomic<bool> isStopped = false;
    std::vector<std::atomic<bool>> hasArrived(lanes.size());
    const Monitor ofLane{.isCancelled = [&] { return isStopped.load(); }};
    const auto work = [&](qsizetype index) {
        const std::optional<Message> failure = attempt([&] {
            lanes[index].download(ofLane);
            hasArrived[index] = true;
            lanes[index].install(ofLane);
        });
        const std::scoped_lock lock(mutex);
        if (failure && !isStopped.exchange(true))
            firstFailure = failure;
    };
    std::vector<std::future<void>> running;
    for (qsizetype index = 0; index < lanes.size(); ++index)
        running.push_back(std::async(std::launch::async, work, index));

    QList<qint64> arrived(lanes.size());
    bool isInstalling = false;
    const auto report = [&] {
        if (std::count(hasArrived.begin(), hasArrived.end(), true) < lanes.size())
            monitor.report(downloadProgress(lanes, hasArrived, arrived));
        else if (!std::exchange(isInstalling, true))
            monitor.report({Phase::InstallingPackages, 0, 0});
    };
    for (const std::future<void> &lane : running) {
        while (lane.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
            if (monitor.isCancelled())
                isStopped = true;
            report();
        }
    }
    monitor.stopIfCancelled();
    if (firstFailure)
        throw Error(*firstFailure);
}

} // namespace gpuready
