#pragma once

#include <QStringList>

#include <chrono>
#include <functional>

namespace gpuready {

// Throws Msg::MountNotAnswering if one of the folders is on a mount where `look` does not return in time.
void requireAnsweringMounts(const QStringList &mounts, const QStringList &folders, std::chrono::milliseconds limit,
                            const std::function<void(const QString &)> &look);
// The same for this PC's network mounts.
void requireAnsweringMounts(const QStringList &folders);

} // namespace gpuready
