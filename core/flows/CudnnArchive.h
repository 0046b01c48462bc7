#pragma once

#include "core/flows/Checkup.h"
#include "core/model/plan/StagedCudnn.h"
#include "core/rules/choose/CudnnFit.h"
#include "core/rules/plan/InstallPlan.h"
#include "core/system/archive/Staging.h"

namespace gpuready {

// An unpacked cuDNN that was not refused. Its files last as long as a copy of this does.
struct OpenedArchive
{
    QString path;
    StagedCudnn cudnn;
    Fit fit;
    std::shared_ptr<Staging> staging;
};

// Unpacks and identifies, running none of the archive's code. Throws if it is damaged.
OpenedArchive stageArchive(const QString &path, const Toolkit &toolkit, const Monitor &monitor);
// The same, and throws if it does not fit.
OpenedArchive openArchive(const QString &path, const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog,
                          const Monitor &monitor);
void requireFit(OpenedArchive &archive, const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog);
// Once the user has accepted the licence: where the files do not tell their CUDA, asks the library itself.
// Throws if it then does not fit.
void settleFit(OpenedArchive &archive, const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog,
               const Monitor &monitor);
// Whether that error is one to which "this cuDNN would fit" is the answer.
bool callsForAnotherArchive(const Message &error);

// The files in a folder whose names say that they fit, the most recently downloaded first.
QStringList fittingArchivesIn(const QString &folder, const Toolkit &toolkit, const Snapshot &snapshot,
                              const Catalog &catalog);

} // namespace gpuready
