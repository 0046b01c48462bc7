#pragma once

#include "core/flows/Checkup.h"
#include "core/model/plan/StagedCudnn.h"
#include "core/rules/choose/CudnnFit.h"
#include "core/rules/plan/InstallPlan.h"
#include "core/system/archive/Staging.h"

#include <atomic>
#include <future>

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

// Stages an archive while the PC is still being looked at, for the toolkit that is likely to be chosen.
class EarlyStaging
{
public:
    // The guess is made on another thread, and may throw.
    EarlyStaging(QString path, std::function<Toolkit()> guess, Monitor monitor);
    ~EarlyStaging();
    Q_DISABLE_COPY_MOVE(EarlyStaging)

    // As stageArchive, which it runs afresh if the guess was wrong. For one call.
    OpenedArchive takeFor(const Toolkit &toolkit);

private:
    QString m_path;
    Monitor m_monitor;
    std::atomic<bool> m_isUnwanted = false;
    std::shared_future<Toolkit> m_guess;
    std::future<OpenedArchive> m_staged; // last, so that it ends before the rest goes
};

// The files in a folder whose names say that they fit, the most recently downloaded first.
QStringList fittingArchivesIn(const QString &folder, const Toolkit &toolkit, const Snapshot &snapshot,
                              const Catalog &catalog);

} // namespace gpuready
