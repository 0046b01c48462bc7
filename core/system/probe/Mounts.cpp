#include "core/system/probe/Mounts.h"

#include "core/base/Error.h"
#include "core/base/Lists.h"
#include "core/base/Paths.h"
#include "core/system/platform/Host.h"

#include <QDirIterator>

#include <future>
#include <thread>

namespace gpuready {

void requireAnsweringMounts(const QStringList &mounts, const QStringList &folders, std::chrono::milliseconds limit,
                            const std::function<void(const QString &)> &look)
{
    for (const QString &mount : mounts) {
        if (!anyOf(folders, [&](const QString &folder) { return isInside(Os::Linux, folder, mount); }))
            continue;
        // Nothing can call such a thread back, so it is left behind.
        std::packaged_task<void()> task([look, mount] { look(mount); });
        const std::future<void> answer = task.get_future();
        std::thread(std::move(task)).detach();
        if (answer.wait_for(limit) == std::future_status::timeout)
            throw Error(Msg::MountNotAnswering, {mount});
    }
}

void requireAnsweringMounts(const QStringList &folders)
{
    requireAnsweringMounts(platform::networkMounts(), folders, std::chrono::seconds(10),
                           [](const QString &mount) { QDirIterator(mount).hasNext(); });
}

} // namespace gpuready
