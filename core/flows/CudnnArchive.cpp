#include "core/flows/CudnnArchive.h"

#include "core/flows/Binding.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"
#include "core/system/apply/Changes.h"
#include "core/system/archive/Identify.h"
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
    archive.cudnn = identify(unpack(path, archive.staging->path(), toolkit.version, monitor));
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
