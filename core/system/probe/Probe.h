#pragma once

#include "core/system/store/PendingCatalog.h"
#include "core/system/vendor/Client.h"

namespace gpuready {

struct ProbeOptions
{
    // No login shell, no starting of the driver, and no OpenCL call.
    bool quick = false;
    Viewpoint viewpoint = Viewpoint::ThisProcess;
    QStringList extraToolkits;
    std::chrono::seconds timeLimit = defaultTimeLimit;
    QString python;           // one that the user has named. It is listed first
    QStringList extraPythons; // found before, perhaps through another environment's PATH
    QString app;              // the Target: anything that locateTarget takes
    bool isOnlyRead = false;  // the user has not named that Python or app for a test
    bool findsApps = false;
    std::optional<QList<FoundApp>> foundApps; // by a search that has just ended, which is then not repeated
};

// For work that can begin while the slow answers are still to come. They come in this order.
struct FirstPictures
{
    std::function<void(const Snapshot &)> ofProcess; // with this process's variables, and little else
    // With the variables that are judged. The function waits until the GPUs' free memory has been read.
    std::function<void(const Snapshot &, const std::function<void()> &)> ofEnvironment;
    std::function<void(const Snapshot &)> ofFiles;  // with nothing of the GPUs
    std::function<void(const Snapshot &)> withGpus; // only where there is an NVIDIA GPU; takes the driver to be well
};

// Looks at this PC, and changes nothing on it.
Snapshot probe(const PendingCatalog &catalog, const ProbeOptions &options, const Monitor &monitor = {},
               const FirstPictures &first = {});
// A first picture, with the toolkits that the options name, or else those that its variables lead to. Runs no program.
Snapshot withToolkitsOnly(Snapshot early, const ProbeOptions &options);
// Empty on Linux.
Registry probeRegistry();

} // namespace gpuready
