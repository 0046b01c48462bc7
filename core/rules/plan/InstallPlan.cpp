#include "core/rules/plan/InstallPlan.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Components.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Bindings.h"
#include "core/rules/findings/Rule.h"
#include "core/rules/plan/Planners.h"

namespace gpuready {

namespace {

void addLibraryFolders(Settings &settings, const Toolkit &toolkit, const QString &cudnnFolder,
                       const QString &resolvedLibraryFolder)
{
    if (!cudnnFolder.isEmpty() && cudnnFolder != resolvedLibraryFolder)
        settings.libraryFolders << cudnnFolder;
    // Putting /usr/lib or a conda environment's lib first would change every program on the PC.
    if (!toolkit.sharesPrefix)
        settings.libraryFolders << toolkit.libraryFolder;
}

// Empty for one that is installed for the whole system, which needs no setting.
QString rootOfKept(const Snapshot &snapshot, const Toolkit &toolkit, const Cudnn &kept)
{
    const auto isIn = [&](const QString &folder) { return isInside(snapshot.os, kept.folder, folder); };
    const QString named = snapshot.environment().folder("CUDNN_PATH");
    if (isIn(toolkit.path))
        return toolkit.sharesPrefix ? QString() : toolkit.path;
    return isIn(named) && !isIn("/usr/lib") ? named : QString();
}

// The toolkit as it will be.
Toolkit completed(const InstallChoice &choice)
{
    Toolkit toolkit = choice.toolkit;
    for (const Part part : allParts()) {
        const auto bringsIt
            = [&](const StagedComponent &component) { return component.name == componentsOf(part).first(); };
        if (anyOf(choice.components, bringsIt) && !toolkit.parts.contains(part))
            toolkit.parts << part;
    }
    if (toolkit.parts.contains(Part::Compiler) && toolkit.nvcc.isEmpty())
        toolkit.nvcc = toolkit.path + "/bin/nvcc";
    return toolkit;
}

// Build tools take CUDA_PATH for the compiler's home, and a framework is no reason to leave a toolkit that can do more.
const Toolkit *toolkitThatStays(const Snapshot &snapshot, const InstallChoice &choice, const Toolkit &toolkit)
{
    const Toolkit *active = activeToolkit(snapshot, snapshot.newTerminalEnvironment.value_or(snapshot.environment()));
    if (choice.switchesDefaultLink || !active || active->path == toolkit.path || active->owner == PackageManager::Conda)
        return nullptr;
    const auto wouldBeLost
        = [&](Part part) { return (choice.build || part == Part::Compiler) && !toolkit.parts.contains(part); };
    return anyOf(active->parts, wouldBeLost) ? active : nullptr;
}

void planEnvironment(Proposal &proposal, const Settings &settings, const Snapshot &snapshot,
                     const InstallChoice &choice, const InstallOnDisk &disk)
{
    const Os os = snapshot.os;
    const Toolkit toolkit = completed(choice);
    const Toolkit *stays = toolkitThatStays(snapshot, choice, toolkit);
    const Scope scope = choice.scope.value_or(Scope::User);
    if (stays) {
        proposal.notes.append({Msg::ToolkitStaysSelected, {nativePath(os, stays->path), nativePath(os, toolkit.path)}});
        proposal.unselectedToolkit = toolkit.path;
    }
    if (!stays && (!choice.build || !toolkit.nvcc.isEmpty())) {
        if (os == Os::Windows)
            planWindowsEnvironment(proposal, settings, disk.cudnn.isOwnFolder ? scope : choice.scope, snapshot, disk);
        else
            planLinuxEnvironment(proposal, settings, scope, disk);
    } else if (!choice.build || choice.python.isEmpty()) {
        if (os == Os::Windows)
            planWindowsAddition(proposal, settings.libraryFolders, snapshot);
        else
            planLinuxAddition(proposal, settings.libraryFolders, scope, disk);
    }
}

// cuDNN's folders may be ones that the components bring.
void dropRepeatedFolders(QList<Step> &steps)
{
    QStringList made;
    steps.removeIf([&](const Step &step) {
        if (const auto *component = std::get_if<PlaceComponent>(&step.action))
            made += component->folders();
        const auto *make = std::get_if<MakeFolder>(&step.action);
        const bool isRepeated = make && made.contains(make->path);
        if (make)
            made << make->path;
        return isRepeated;
    });
}

} // namespace

Settings settingsFor(const Snapshot &snapshot, const Toolkit &toolkit, const Cudnn *cudnn)
{
    Settings settings{
        toolkit.path, cudnn ? rootOfKept(snapshot, toolkit, *cudnn) : QString(), toolkit.programFolders, {}};
    addLibraryFolders(settings, toolkit, settings.cudnnRoot.isEmpty() || !cudnn ? QString() : cudnn->folder,
                      toolkit.libraryFolder);
    return settings;
}

Proposal planInstall(const Snapshot &snapshot, const InstallChoice &choice, const InstallOnDisk &disk)
{
    const Toolkit &toolkit = choice.toolkit;
    const Os os = snapshot.os;
    Proposal proposal{.plan = {.os = os, .toolkit = toolkit.path, .cuda = toolkit.version}};
    Settings settings{.cudaRoot = toolkit.path, .programFolders = toolkit.programFolders};

    if (!choice.components.isEmpty())
        planToolkitFiles(proposal, choice, disk.toolkit);
    if (choice.cudnn) {
        proposal.plan.cudnn = choice.cudnn->identity.version;
        proposal.cudnnLibrary
            = disk.cudnn.folders[CudnnRole::SharedLibrary] + '/' + cudnnLibraryName(os, proposal.plan.cudnn);
        settings.cudnnRoot = disk.cudnn.root;
        planCudnnFiles(proposal, *choice.cudnn, disk.cudnn);
        if (choice.cudnn->needsZlibwapi && !resolveLibrary(snapshot, snapshot.environment(), "zlibwapi.dll"))
            proposal.notes.append({findings::zlibwapiMissing::rule.id, {proposal.plan.cudnn.toString()}});
    } else if (const Cudnn *kept = choice.kept) {
        settings.cudnnRoot = rootOfKept(snapshot, toolkit, *kept);
        if (!settings.cudnnRoot.isEmpty())
            proposal.cudnnLibrary = kept->folder + '/' + kept->libraryName;
    }

    addLibraryFolders(settings, toolkit, folderOf(proposal.cudnnLibrary), disk.toolkitLibraryFolder);
    for (const QString &folder : settings.allFolders()) {
        if (!canBeOnSearchPath(os, folder))
            throw Error(Msg::UnusablePath, {nativePath(os, folder)});
    }

    const QString cudnnFolder = choice.kept && !choice.cudnn ? choice.kept->folder : folderOf(proposal.cudnnLibrary);
    const Toolkit whole = completed(choice);
    proposal.binding.folders = {cudnnFolder, disk.toolkitLibraryFolder};
    if (choice.build)
        proposal.binding = bindingFor(os, *choice.build, proposal.binding.folders, &whole);
    planEnvironment(proposal, settings, snapshot, choice, disk);
    if (os == Os::Linux && choice.switchesDefaultLink)
        planDefaultLink(proposal, snapshot, disk);

    QList<Step> &steps = proposal.plan.steps;
    dropRepeatedFolders(steps);
    std::stable_partition(steps.begin(), steps.end(), [](const Step &step) { return step.privileged; });
    return proposal;
}

} // namespace gpuready
