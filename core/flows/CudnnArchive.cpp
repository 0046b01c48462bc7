#include "core/flows/CudnnArchive.h"

#include "core/flows/Binding.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"
#include "core/system/apply/Changes.h"
#include "core/system/archive/Identify.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Survey.h"

#include <QDir>

namespace gpuready {

void requireFit(OpenedArchive &archive, const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog)
{
    archive.fit = checkFit(archive.cudnn.identity, toolkit, snapshot, catalog);
    if (archive.fit.refusal)
        throw Error(*archive.fit.refusal);
}

OpenedArchive stageArchive(const QString &path, const Toolkit &toolkit, const Monitor &monitor)
{
    clearStaleStaging();
    OpenedArchive archive{.path = path, .staging = std::make_shared<Staging>(toolkit.path)};
    // The worker flushes copies of its own.
    const bool isForWorker = !platform::canWrite(nearestExistingFolder(toolkit.libraryFolder));
    archive.cudnn = identify(unpack(path, archive.staging->path(), toolkit.version, monitor,
                                    isForWorker ? Flushing::NotEarly : Flushing::AtOnce));
    return archive;
}

OpenedArchive openArchive(const QString &path, const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog,
                          const Monitor &monitor)
{
    OpenedArchive archive = stageArchive(path, toolkit, monitor);
    requireFit(archive, toolkit, snapshot, catalog);
    return archive;
}

void settleFit(OpenedArchive &archive, const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog,
               const Monitor &monitor)
{
    if (!archive.fit.needsExactCuda)
        return;
    Environment environment = snapshot.environment();
    environment.putFirst(libraryPathVariable(snapshot.os), {archive.staging->path(), toolkit.libraryFolder});
    const Version cuda
        = VendorClient(environment, defaultTimeLimit, monitor).ask(AskCudnn{archive.cudnn.mainLibrary}).reply;
    if (cuda.isKnown()) {
        archive.cudnn.identity.cuda = cuda;
        requireFit(archive, toolkit, snapshot, catalog);
    }
}

bool callsForAnotherArchive(const Message &error)
{
    return QList{Msg::CudnnWrongCudaMajor, Msg::CudnnDoesNotFitGpu, Msg::ArchiveForOtherSystem, Msg::ArchiveHasNoCudnn,
                 Msg::ArchiveNeeded}
        .contains(error.id);
}

EarlyStaging::EarlyStaging(QString path, std::function<Toolkit()> guess, Monitor monitor)
    : m_path(std::move(path)), m_monitor(std::move(monitor)), m_guess(std::async(std::launch::async, std::move(guess))),
      m_staged(std::async(std::launch::async, [this, toolkit = m_guess] {
          const auto isCancelled = [this] { return m_isUnwanted || m_monitor.isCancelled(); };
          return stageArchive(m_path, toolkit.get(), {m_monitor.report, isCancelled});
      }))
{}

EarlyStaging::~EarlyStaging()
{
    m_isUnwanted = true;
}

OpenedArchive EarlyStaging::takeFor(const Toolkit &toolkit)
{
    Toolkit guessed;
    attempt([&] { guessed = m_guess.get(); });
    if (guessed.path == toolkit.path && guessed.version == toolkit.version)
        return m_staged.get();
    m_isUnwanted = true;
    attempt([this] { m_staged.get(); });
    return stageArchive(m_path, toolkit, m_monitor);
}

QStringList fittingArchivesIn(const QString &folder, const Toolkit &toolkit, const Snapshot &snapshot,
                              const Catalog &catalog)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*cudnn*"}, QDir::Files, QDir::Time)) {
        const std::optional<CudnnIdentity> identity = identityInArchiveName(file.fileName());
        if (identity && !checkFit(*identity, toolkit, snapshot, catalog).refusal)
            paths << file.absoluteFilePath();
    }
    return paths;
}

} // namespace gpuready
