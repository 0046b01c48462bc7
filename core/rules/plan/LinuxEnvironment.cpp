#include "core/base/Hash.h"
#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Variables.h"
#include "core/rules/plan/LibraryLinks.h"
#include "core/rules/plan/Planners.h"
#include "core/rules/plan/ShellFiles.h"

namespace gpuready {

namespace {

void planSettingsFile(QList<Action> &actions, Syntax syntax, const Settings &settings, const SeenFile &file)
{
    const QString sha256 = sha256Of(settingsText(syntax, settings));
    if (syntax == Syntax::Loader && settings.libraryFolders.isEmpty()) {
        if (file.state.exists())
            actions << RemoveFile{file.path, file.state};
    } else if (file.sha256 != sha256) {
        actions << WriteSettings{file.path, file.state, syntax, settings, sha256};
    }
}

// The user's own lines that are read after the last of ours; nothing if there is none of ours.
std::optional<QStringList> linesAfter(const QString &ours, const Profile &profile)
{
    std::optional<QStringList> later;
    for (const QString &text : profile.text.split('\n')) {
        const QString line = text.trimmed();
        if (line.startsWith(ours))
            later.emplace();
        else if (later && !line.isEmpty() && !line.startsWith('#'))
            *later << line;
    }
    return later;
}

void planProfiles(Proposal &proposal, QList<Action> &actions, const Settings &settings, const ShellsOnDisk &disk)
{
    const QStringList names = settings.variableNames();
    const auto namesOne
        = [&](const QString &text) { return anyOf(names, [&](const QString &name) { return text.contains(name); }); };
    // A fix is asked for because something is wrong, and any later line may read the file that causes it.
    const auto mayOverride
        = [&](const QString &line) { return proposal.plan.purpose == Purpose::Fix || namesOne(line); };
    const auto plan = [&](const Profile &profile, const QString &line) {
        const std::optional<QStringList> later = linesAfter(line, profile);
        if (later && !anyOf(*later, mayOverride))
            return;
        if (profile.isWritable)
            actions << lastLineOf(profile, line);
        else
            proposal.notes.append({Msg::ProfileNotWritable, {profile.path, line}});
    };
    for (const Profile &profile : disk.profiles)
        plan(profile, sourceLine(disk.files[Syntax::Sh].path));
    if (disk.fishConfig && proposal.plan.purpose == Purpose::Fix && namesOne(disk.fishConfig->text))
        plan(*disk.fishConfig, sourceLine(disk.files[Syntax::Fish].path, Syntax::Fish));
}

// Earlier fixes stay, but for those that say otherwise than this install.
Fixes fixesKeptBy(const Settings &install, const Settings &current, bool placesFiles)
{
    Fixes fixes = current.fixes;
    for (const auto &variable : install.rootVariables()) {
        fixes.values.remove(variable.first);
        fixes.unwanted.remove(variable.first);
    }
    const bool isNew = placesFiles || install.cudaRoot != current.cudaRoot || install.cudnnRoot != current.cudnnRoot;
    const auto putBehindOurs = [&](const QString &name) {
        fixes.next[name] = fixes.first.take(name) + fixes.next[name];
        fixes.next[name].removeDuplicates();
    };
    for (const auto &[name, folders] : install.searchPaths()) {
        const QStringList &wanted = folders;
        fixes.dropped[name].removeIf([&](const QString &entry) { return wanted.contains(entry); });
        if (isNew || name == "PATH")
            putBehindOurs(name);
    }
    if (isNew)
        putBehindOurs(libraryPathVariable(Os::Linux));
    for (QMap<QString, QStringList> *lists : {&fixes.dropped, &fixes.next})
        lists->removeIf([](QMap<QString, QStringList>::iterator list) { return list->isEmpty(); });
    return fixes;
}

} // namespace

AddLine lastLineOf(const Profile &profile, const QString &line)
{
    // Undo finds a line by its text, so each of ours has its own.
    QString numbered = line;
    for (int number = 2; profile.text.contains(numbered); ++number)
        numbered = line + QString(" (%1)").arg(number);
    return {profile.path, profile.state, numbered, !profile.text.isEmpty() && !profile.text.endsWith('\n')};
}

QList<Action> planShellFiles(Proposal &proposal, const Settings &settings, const std::optional<Settings> &forLoader,
                             const ShellsOnDisk &disk)
{
    QList<Action> actions;
    for (const QString &folder : disk.missingFolders)
        actions << MakeFolder{folder};
    for (const auto &[syntax, file] : disk.files.asKeyValueRange()) {
        if (syntax != Syntax::Loader)
            planSettingsFile(actions, syntax, settings, file);
        else if (forLoader)
            planSettingsFile(actions, syntax, *forLoader, file);
    }
    planProfiles(proposal, actions, settings, disk);
    return actions;
}

namespace {

// For all users, libraries go through the loader's configuration, which root's and set-uid programs trust too. So a
// folder that others can write stays out of it, as does a name that its syntax would cut short.
bool suitLoader(const QStringList &folders, const InstallOnDisk &disk)
{
    return !anyOf(folders, [&](const QString &folder) {
        return disk.openFolders.contains(folder) || folder.contains('#') || folder.contains('=')
               || folder.endsWith(' ');
    });
}

// Our file is read first, so a link to the system's OpenCL loader leads it.
QList<Action> planLoaderFolders(Settings &forLoader, const QStringList &folders, const LoaderOnDisk &disk)
{
    const QString shield = folderOf(disk.openClLink.path);
    forLoader.libraryFolders = folders;
    QList<Action> actions;
    if (!disk.systemOpenCl.isEmpty() || folders.contains(shield))
        forLoader.libraryFolders.prepend(shield);
    forLoader.libraryFolders.removeDuplicates();
    if (disk.systemOpenCl.isEmpty() || disk.openClLink.state.linkTarget == disk.systemOpenCl)
        return actions;
    for (const QString &folder : disk.missingFolders)
        actions << MakeFolder{folder};
    return actions << PlaceLink{disk.openClLink.path, disk.openClLink.state, disk.systemOpenCl};
}

// `folders` hold the libraries. They go first if the toolkit is the selected one, and last otherwise.
void planSettings(Proposal &proposal, Settings forShells, const QStringList &folders, bool goFirst, Scope scope,
                  const InstallOnDisk &disk)
{
    proposal.scope = scope;
    QList<Step> &steps = proposal.plan.steps;
    const bool changesLibraries = !steps.isEmpty();
    const bool placesFilesItself = anyOf(steps, [](const Step &step) { return !step.privileged; });
    const bool usesLoader = scope == Scope::System && suitLoader(folders, disk);
    if (scope == Scope::System && !disk.openFolders.isEmpty())
        proposal.notes.append({Msg::WritableFolderOnSystemPath, {disk.openFolders.first()}});

    // What an earlier install has made findable for all users stays so.
    const QStringList &listed = disk.loader.listedFolders;
    Settings forLoader{.libraryFolders = listed};
    QList<Action> actions;
    if (usesLoader) {
        actions = planLoaderFolders(forLoader, goFirst ? folders + listed : listed + folders, disk.loader);
    } else {
        forShells.boundFolders += folders;
        forShells.boundFolders.removeDuplicates();
        actions = planLinks(forShells, folders, goFirst, librariesPlacedBy(steps), disk.links);
    }
    actions += planShellFiles(proposal, forShells, forLoader, disk.shells);
    if (scope == Scope::System && (changesLibraries || !actions.isEmpty()))
        actions << PublishSettings{Os::Linux};
    for (const Action &action : std::as_const(actions))
        steps.append({action, scope == Scope::System});
    // Only root can place files there without the worker, and does so after the worker has refreshed the cache.
    if (usesLoader && placesFilesItself)
        steps.append({PublishSettings{Os::Linux}, false});
    if (goFirst && !usesLoader && !folders.isEmpty() && !proposal.plan.steps.isEmpty()
        && proposal.plan.cuda >= Version{11}
        && (forShells.nvccFlags().isEmpty() || !readsFlagVariables(proposal.plan.cuda)))
        proposal.notes.append({Msg::NvccIgnoresRunPath, {folders.join(", ")}});
}

} // namespace

void planLinuxEnvironment(Proposal &proposal, const Settings &settings, Scope scope, const InstallOnDisk &disk)
{
    Settings forShells = settings;
    forShells.libraryFolders.clear();
    const std::optional<Settings> &current = disk.shells.current;
    if (current)
        forShells.fixes = fixesKeptBy(forShells, *current, !proposal.plan.steps.isEmpty());
    if (current && anyOf(current->libraryFolders, std::not_fn(isLinksFolder)))
        proposal.notes.append({Msg::DesktopKeepsOldPath, {}});
    // Where the user's own lines select a toolkit at every start, ours must follow them every time.
    forShells.yieldsToParent = !disk.setsCudaItself && forShells.fixes == Fixes();
    planSettings(proposal, forShells, settings.libraryFolders, true, scope, disk);
}

void planLinuxAddition(Proposal &proposal, const QStringList &folders, Scope scope, const InstallOnDisk &disk)
{

    planSettings(proposal, disk.shells.settingsToEdit({.yieldsToParent = true}), folders, false, scope, disk);
}

void planDefaultLink(Proposal &proposal, const Snapshot &snapshot, const InstallOnDisk &disk)
{
    const SeenFile &link = disk.defaultLink;
    const QString &root = proposal.plan.toolkit;
    const Toolkit *linked = toolkitAt(snapshot, link.path);
    if (link.state.type != FileType::Link || !linked || linked->path == root)
        return;
    // The loader's configuration may name the link, so it must not lead where users can write.
    const bool isManaged = link.state.linkTarget.startsWith("/etc/alternatives/");
    if (proposal.scope == Scope::System && !isManaged && disk.openFolders.isEmpty()) {
        proposal.plan.steps.prepend({PlaceLink{link.path, link.state, root}, true});
        return;
    }
    const QStringList words = isManaged ? QStringList{"sudo", "update-alternatives", "--set", "cuda", root}
                                        : QStringList{"sudo", "ln", "-sfn", root, link.path};
    proposal.notes.append({Msg::DefaultLinkLeft, {linked->path, commandLine(Os::Linux, words)}});
}

} // namespace gpuready
