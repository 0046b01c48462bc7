#include "core/probe/LibrarySurvey.h"

#include "core/base/FileIo.h"
#include "core/base/Lists.h"
#include "core/catalog/LibraryNames.h"
#include "core/platform/Files.h"
#include "core/platform/Host.h"
#include "core/platform/Inventory.h"
#include "core/platform/Loader.h"
#include "core/probe/Pythons.h"
#include "core/probe/Survey.h"
#include "core/snapshot/Lookup.h"

#include <QFileInfo>

namespace gpuready {

std::optional<BindingSite> surveyBindingSite(Os os, const QString &interpreter)
{
    const std::optional<Python> python = readPython(os, interpreter);
    if (!python)
        return std::nullopt;
    // The user's own site-packages serves other environments too, so only a system's Python may use it.
    const bool isSeparate = python->kind == PythonKind::Venv || python->kind == PythonKind::Conda;
    const QString prefix = platform::resolvedPath(python->prefix);
    const QStringList usable = filtered(python->packageFolders, [&](const QString &folder) {
        return (!isSeparate || isInside(os, folder, prefix)) && platform::canWrite(folder);
    });
    if (usable.isEmpty() && isSeparate)
        return std::nullopt;
    const QString folder = usable.value(
        0, platform::resolvedPath(platform::pythonUserFolder(python->version, python->kind == PythonKind::Store)));
    BindingSite site{folder, python->version, python->bindings, missingFolders(folder), {}};
    // The Store's Python has a folder of its own, and a new prefix after each update.
    if (python->kind == PythonKind::System)
        site.onlyFor = prefix;
    for (const QString &name : fileNamesIn(folder, {"*gpuready*"}))
        site.files[name] = surveyProfile(folder + '/' + name);
    return site;
}

LinkSite surveyLinks(const Snapshot &snapshot, Scope scope, const QStringList &folders)
{
    LinkSite site{platform::resolvedPath(platform::librariesFolder(scope)) + "/links"};
    site.missingFolders = missingFolders(site.folder);
    for (const QString &name : fileNamesIn(site.folder, {"lib*"}))
        site.links[name] = platform::inspect(site.folder + '/' + name);
    QStringList resolved;
    for (const QString &folder : folders) {
        site.libraries[folder] = fileNamesIn(folder, {"lib*.so.*"});
        resolved << platform::resolvedPath(folder);
    }
    const Environment terminal = snapshot.newTerminalEnvironment.value_or(snapshot.environment());
    for (const LibraryCopy &library : snapshot.libraries) {
        if (resolveLibrary(snapshot, terminal, fileNameOf(library.path)))
            site.namesInUse << fileNameOf(library.path);
    }
    QStringList ours;
    for (const QString &folder : usersOwnLibraryPath(snapshot)) {
        const QStringList names = fileNamesIn(folder, {"libcu*.so.*", "libn[vp]*.so.*"});
        if (resolved.contains(folder))
            ours += names;
        else
            site.namesOnUsersPath += filtered(names, [&](const QString &name) { return !ours.contains(name); });
    }
    return site;
}

LoaderSite surveyLoader(const QStringList &folders)
{
    const QString name = openClLoaderName(Os::Linux);
    const QString link = platform::resolvedPath(platform::librariesFolder(Scope::System)) + "/opencl/" + name;
    const auto mayStay = [](const QString &folder) { return QFileInfo::exists(folder) && !isOpenToOthers(folder); };
    const auto holdsLoader = [&](const QString &folder) { return QFileInfo::exists(folder + '/' + name); };
    LoaderSite site{filtered(loaderFoldersIn(peekFile(systemSettingsPath(Syntax::Loader))), mayStay),
                    {link, platform::inspect(link), {}},
                    missingFolders(folderOf(link)),
                    {}};
    const QStringList systems = filtered(platform::defaultLibraryFolders(), holdsLoader);
    if (!systems.isEmpty() && anyOf(folders + site.listedFolders, holdsLoader))
        site.systemOpenCl = systems.first() + '/' + name;
    return site;
}

QStringList usersOwnLibraryPath(const Snapshot &snapshot)
{
    QStringList folders;
    for (const QString &folder :
         snapshot.newTerminalEnvironment.value_or(snapshot.environment()).folders("LD_LIBRARY_PATH")) {
        if (!isLinksFolder(folder) && !snapshot.loading.accountFolders.contains(folder))
            folders << platform::resolvedPath(folder);
    }
    return folders;
}

QStringList accountWideFolders()
{
    QStringList folders;
    for (const Scope scope : {Scope::User, Scope::System}) {
        for (const auto &[name, listed] : settingsInScript(settingsScriptOf(scope)).value_or(Settings()).searchPaths())
            folders += name == "LD_LIBRARY_PATH" ? listed : QStringList();
    }
    folders.removeDuplicates();
    // WSL's folder holds the driver, which no wheel does.
    return filtered(folders, [](const QString &folder) { return !isLinksFolder(folder) && folder != wslDriverFolder; });
}

} // namespace gpuready
