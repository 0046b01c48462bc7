#include "core/base/Lists.h"
#include "core/plan/Planners.h"
#include "core/platform/Sha256.h"

namespace gpuready {

namespace {

void planSettingsFile(QList<Action> &actions, Syntax syntax, const Settings &settings, const SeenFile &file)
{
    const QString sha256 = platform::Sha256::of(settingsText(syntax, settings));
    if (syntax == Syntax::Loader && settings.libraryFolders.isEmpty()) {
        if (file.state.exists())
            actions << RemoveFile{file.path, file.state};
    } else if (file.sha256 != sha256) {
        actions << WriteSettings{file.path, file.state, syntax, settings, sha256};
    }
}

void planProfiles(Proposal &proposal, QList<Action> &actions, const ShellSite &site)
{
    const QString line = sourceLine(site.files[Syntax::Sh].path);
    for (const Profile &profile : site.profiles) {
        if (QString(profile.text).remove('\r').split('\n').contains(line))
            continue;
        if (profile.isWritable)
            actions << AddLine{profile.path, profile.state, line,
                               !profile.text.isEmpty() && !profile.text.endsWith('\n')};
        else
            proposal.notes.append({Msg::ProfileNotWritable, {profile.path, line}});
    }
}

} // namespace

void planLinuxEnvironment(Proposal &proposal, const Settings &settings, Scope scope, const Site &site)
{
    // For all users, libraries go through the loader's configuration, which root's and set-uid programs trust too.
    // So a folder that others can write stays out of it, as does a name that its syntax would cut short.
    proposal.scope = scope;
    Settings forShells = settings;
    Settings forLoader;
    const bool suitsLoader = !anyOf(settings.libraryFolders, [&](const QString &folder) {
        return site.openFolders.contains(folder) || folder.contains('#') || folder.contains('=')
               || folder.endsWith(' ');
    });
    if (scope == Scope::System && suitsLoader)
        std::swap(forShells.libraryFolders, forLoader.libraryFolders);
    if (scope == Scope::System && !site.openFolders.isEmpty())
        proposal.notes.append({Msg::WritableFolderOnSystemPath, {site.openFolders.first()}});

    QList<Step> &steps = proposal.plan.steps;
    const bool changesLibraries = !steps.isEmpty();
    QList<Action> actions;
    for (const QString &folder : site.shells.missingFolders) {
        const auto makesIt = [&](const Step &step) {
            const auto *make = std::get_if<MakeFolder>(&step.action);
            return make && make->path == folder;
        };
        if (!anyOf(steps, makesIt))
            actions << MakeFolder{folder};
    }
    for (const auto &[syntax, file] : site.shells.files.asKeyValueRange())
        planSettingsFile(actions, syntax, syntax == Syntax::Loader ? forLoader : forShells, file);
    planProfiles(proposal, actions, site.shells);
    if (scope == Scope::System && (changesLibraries || !actions.isEmpty()))
        actions << PublishSettings{Os::Linux};
    for (const Action &action : std::as_const(actions))
        steps.append({action, scope == Scope::System});
}

} // namespace gpuready
