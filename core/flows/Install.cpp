#include "core/flows/Install.h"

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

std::optional<Scope> defaultScope(std::optional<Scope> asked)
{
    return !asked && platform::isElevatedForAnotherUser() ? Scope::System : asked;
}

Proposal proposeInstall(const Snapshot &snapshot, const Catalog &catalog, const Toolkit &toolkit,
                        const OpenedArchive *archive, std::optional<Scope> scope, const Monitor &monitor,
                        const QString &python)
{
    return proposeChoice(snapshot, catalog,
                         {.toolkit = toolkit, .scope = scope, .kept = cudnnToKeep(snapshot, toolkit), .python = python},
                         archive, monitor);
}

Proposal proposeSwitch(const Snapshot &snapshot, const Catalog &catalog, const Toolkit &toolkit,
                       std::optional<Scope> scope)
{
    return proposeChoice(snapshot, catalog, {toolkit, nullptr, scope, cudnnToKeep(snapshot, toolkit), {}, true},
                         nullptr, {});
}

Proposal proposeChoice(const Snapshot &snapshot, const Catalog &catalog, InstallChoice choice,
                       const OpenedArchive *archive, const Monitor &monitor)
{
    choice.scope = defaultScope(choice.scope);
    choice.cudnn = archive ? &archive->cudnn : nullptr;
    // The user may have edited Path since the PC was probed, perhaps because we asked them to.
    Snapshot current = snapshot;
    current.registry = probeRegistry();
    Proposal proposal = planInstall(current, choice, surveyInstall(current, choice, monitor));
    const Python *target = choice.python.isEmpty() ? nullptr : pythonFor({.python = choice.python}, snapshot);
    if (target)
        bindTarget(proposal, current, catalog, choice, *target);
    keepOthersWorking(proposal, current, catalog, target ? target->path : QString(), monitor);
    if (archive)
        proposal.notes = archive->fit.doubts + proposal.notes;
    return proposal;
}

CheckupOptions checkupAfter(const Proposal &proposal, const Goal &goal)
{
    return {goal,
            {.viewpoint = Viewpoint::NewTerminal, .extraToolkits = {proposal.plan.toolkit}},
            SelfTestOptions(),
            proposal.cudnnLibrary,
            proposal.unselectedToolkit};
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
