#pragma once

#include "core/snapshot/Snapshot.h"

// Reading what SetupAPI says about a device. Kept apart from the calls, so that it is tested on any system.
namespace gpuready {

struct WindowsDevice
{
    QStringList ids; // hardware ids, then compatible ids
    QString description;
    QString service;
    QString driverKey;
    std::optional<int> bus;
    std::optional<int> address; // the device number above the function number
};

// Nothing unless it is a display controller.
std::optional<Gpu> gpuOf(const WindowsDevice &device);
// Windows calls NVIDIA's 426.00 "26.21.14.2600".
Version nvidiaDriverVersion(const Version &windowsVersion);

} // namespace gpuready
