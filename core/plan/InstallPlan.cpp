#include "core/plan/Planners.h"
#include "core/snapshot/Lookup.h"

namespace gpuready {

Proposal planInstall(const Snapshot &snapshot, const InstallChoice &choice, const Site &site)
{
    const Toolkit &toolkit = choice.toolkit;
    const Os os = snapshot.os;
    Proposal proposal{.plan = {.os = os, .toolkit = toolkit.path, .cuda = toolkit.version}};
    Settings settings{.cudaRoot = toolkit.path, .programFolders = toolkit.programFolders};

    if (choice.cudnn) {
        proposal.plan.cudnn = choice.cudnn->identity.version;
        proposal.cudnnLibrary
            = site.cudnn.folders[CudnnRole::SharedLibrary] + '/' + cudnnLibraryName(os, proposal.plan.cudnn);
        settings.cudnnRoot = site.cudnn.root;
        planCudnnFiles(proposal, *choice.cudnn, site.cudnn);
        if (choice.cudnn->needsZlibwapi && !resolveLibrary(snapshot, snapshot.environment(), "zlibwapi.dll"))
            proposal.notes.append({Msg::ZlibwapiMissing, {proposal.plan.cudnn.toString()}});
    } else if (const Cudnn *kept = choice.kept) {
        // One that is installed for the whole system needs no setting.
        const QString named = snapshot.environment().folder("CUDNN_PATH");
        if (isInside(os, kept->folder, toolkit.path) && !toolkit.sharesPrefix)
            settings.cudnnRoot = toolkit.path;
        else if (isInside(os, kept->folder, named) && !isInside(os, kept->folder, toolkit.path)
                 && !isInside(os, kept->folder, "/usr/lib"))
            settings.cudnnRoot = named;
        if (!settings.cudnnRoot.isEmpty())
            proposal.cudnnLibrary = kept->folder + '/' + kept->libraryName;
    }

    if (const QString folder = folderOf(proposal.cudnnLibrary);
        !folder.isEmpty() && folder != site.toolkitLibraryFolder)
        settings.libraryFolders << folder;
    // Putting /usr/lib or a conda environment's lib first would change every program on the PC.
    if (!toolkit.sharesPrefix)
        settings.libraryFolders << toolkit.libraryFolder;
    for (const QString &folder : settings.allFolders()) {
        if (!canBeOnSearchPath(os, folder))
            throw Error(Msg::UnusablePath, {nativePath(os, folder)});
    }

    if (os == Os::Windows)
        planWindowsEnvironment(proposal, settings,
                               site.cudnn.isOwnFolder ? choice.scope.value_or(Scope::User) : choice.scope, snapshot,
                               site);
    else
        planLinuxEnvironment(proposal, settings, choice.scope.value_or(Scope::User), site);

    QList<Step> &steps = proposal.plan.steps;
    std::stable_partition(steps.begin(), steps.end(), [](const Step &step) { return step.privileged; });
    return proposal;
}

} // namespace gpuready
