#pragma once

#include "core/model/snapshot/Snapshot.h"

#include <functional>

// Reading what Windows says about devices and memory. Kept apart from the calls, so that it is tested on any system.
namespace gpuready {

struct WindowsDevice
{
    QStringList ids; // hardware ids, then compatible ids
    QString description;
    QString service;
    QString driverKey;
    std::optional<int> bus;
    std::optional<int> address; // the device number above the function number
    int problemCode = 0;
};

// Nothing unless it is a display controller.
std::optional<Gpu> gpuOf(const WindowsDevice &device);
// Windows calls NVIDIA's 426.00 "26.21.14.2600".
Version nvidiaDriverVersion(const Version &windowsVersion);
// By how much the paging files can still grow, from the lines of the registry's PagingFiles and their present size.
qint64 pagingGrowth(const QStringList &settings, qint64 presentBytes, const std::function<qint64(QChar)> &freeOnDrive);

} // namespace gpuready
