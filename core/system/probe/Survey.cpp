#include "core/system/probe/Survey.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"
#include "core/system/apply/Journal.h"
#include "core/system/io/FileHash.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Inventory.h"
#include "core/system/probe/LibrarySurvey.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gpuready {

namespace {

void addMissingFolders(QStringList &list, const QString &folder)
{
    list += missingFolders(folder);
    list.removeDuplicates();
}

CudnnOnDisk surveyFolders(Os os, const QString &root, const QString &libraryFolder, const StagedCudnn &cudnn)
{
    using platform::resolvedPath;
    CudnnOnDisk disk{.root = root};
    disk.folders = {{CudnnRole::Header, resolvedPath(root + "/include")},
                    {CudnnRole::SharedLibrary, resolvedPath(libraryFolder)},
                    {CudnnRole::LinkLibrary, resolvedPath(os == Os::Windows ? root + "/lib/x64" : libraryFolder)},
                    {CudnnRole::License, root}};
    for (const StagedFile &file : cudnn.files) {
        addMissingFolders(disk.missingFolders, disk.folders[file.role]);
        disk.needsPrivilege
            = disk.needsPrivilege || !platform::canWrite(nearestExistingFolder(disk.folders[file.role]));
    }

    // Earlier copies made by hand follow whichever layout their archive had.
    QStringList folders = disk.folders.values();
    const QStringList names = os == Os::Windows ? QStringList{"bin", "bin/x64", "lib"} : QStringList{"lib", "lib64"};
    for (const QString &name : names)
        folders << resolvedPath(root + '/' + name);
    folders.removeDuplicates();
    for (const QString &folder : std::as_const(folders)) {
        for (const QString &name : fileNamesIn(folder, {"*cudnn*"})) {
            if (classifyCudnnFile(name) && (isInside(os, folder, root) || disk.folders.values().contains(folder)))
                disk.existing.append({folder + '/' + name, platform::inspect(folder + '/' + name), {}});
        }
    }
    return disk;
}

CudnnOnDisk surveyCudnn(const Snapshot &snapshot, const InstallChoice &choice, const Monitor &monitor)
{
    const Os os = snapshot.os;
    const Toolkit &toolkit = choice.toolkit;
    const StagedCudnn &cudnn = *choice.cudnn;
    CudnnOnDisk disk
        = toolkit.sharesPrefix ? CudnnOnDisk() : surveyFolders(os, toolkit.path, toolkit.libraryFolder, cudnn);
    QStringList present;
    for (const SeenFile &file : std::as_const(disk.existing))
        present << file.path;
    // A toolkit may be made of links into a package's or an environment's folders.
    const bool leavesToolkit
        = anyOf(disk.folders.values(), [&](const QString &folder) { return !isInside(os, folder, toolkit.path); });

    const bool isOutOfReach = choice.avoidsPrivilege && disk.needsPrivilege && choice.components.isEmpty();
    // There it would newly hide every wheel's copy, also in an environment that is made next month.
    const Version &version = cudnn.identity.version;
    const QString libraries = disk.folders.value(CudnnRole::SharedLibrary);
    const bool avoidsUsersPath
        = os == Os::Linux && version.major() >= 8 && usersOwnLibraryPath(snapshot).contains(libraries)
          && fileNamesIn(libraries, {QString("libcudnn*.so.%1*").arg(version.major())}).isEmpty();
    if (toolkit.sharesPrefix || leavesToolkit || isOutOfReach || avoidsUsersPath
        || platform::systemPackageOwner(present)) {
        const Scope scope = choice.scope.value_or(Scope::User);
        const QString root
            = platform::resolvedPath(platform::librariesFolder(scope))
              + QString("/cudnn%1-cuda%2").arg(cudnn.identity.version.major()).arg(toolkit.version.first(2).toString());
        disk = surveyFolders(os, root, root + (os == Os::Windows ? "/bin" : "/lib"), cudnn);
        disk.isOwnFolder = true;
        disk.avoidsUsersPath = avoidsUsersPath;
        disk.needsPrivilege = disk.needsPrivilege || scope == Scope::System;
    }

    for (SeenFile &seen : disk.existing) {
        const auto couldBeSame = [&](const StagedFile &file) {
            return seen.state.type == FileType::File && seen.state.readableByAll && file.size == seen.state.size
                   && file.name.compare(fileNameOf(seen.path), caseOf(os)) == 0;
        };
        if (anyOf(cudnn.files, couldBeSame))
            seen.sha256 = sha256OfFile(seen.path, monitor);
    }
    return disk;
}

ToolkitOnDisk surveyToolkit(Os os, const InstallChoice &choice)
{
    const QString &root = choice.toolkit.path;
    ToolkitOnDisk disk{.missingFolders = missingFolders(root),
                       .needsPrivilege = !platform::canWrite(nearestExistingFolder(root))};
    disk.privateFolder = privateFolderAmong(disk.missingFolders);
    // Any user may make a folder in ProgramData, but no file.
    if (!disk.privateFolder.isEmpty())
        disk.needsPrivilege = false;
    if (disk.needsPrivilege && !isInside(os, root, platform::resolvedPath(platform::librariesFolder(Scope::System))))
        throw Error(Msg::NoPermission, {nativePath(os, root)});
    if (!disk.missingFolders.isEmpty())
        return disk;
    for (const StagedComponent &component : choice.components) {
        for (const ComponentFile &file : component.files) {
            if (platform::inspect(root + '/' + file.name).exists())
                disk.existing << file.name;
        }
    }
    if (!disk.existing.isEmpty() && !choice.toolkit.isOurs)
        throw Error(Msg::FolderNotEmpty, {nativePath(os, root)});
    return disk;
}

bool selectsToolkitItself(const Snapshot &snapshot, const ShellsOnDisk &shells)
{
    static const QRegularExpression aboutCuda(R"(^(?!\s*#|.*# added by gpuready).*cud(a|nn))",
                                              QRegularExpression::CaseInsensitiveOption
                                                  | QRegularExpression::MultilineOption);
    if (anyOf(shells.profiles, [](const Profile &profile) { return profile.text.contains(aboutCuda); }))
        return true;
    // Or in a file that one of them reads.
    const Environment fresh = snapshot.newTerminalEnvironment.value_or(Environment());
    const Settings ours = shells.current.value_or(Settings{.yieldsToParent = true});
    const auto isTheirs = [&](const QString &root) { return !root.isEmpty() && root != ours.cudaRoot; };
    const Toolkit *compiler = toolkitOfNvcc(snapshot, resolveNvcc(snapshot, fresh));
    // Settings that still have an account-wide library path insist only because they knew no other way.
    const bool hasInsisted
        = !ours.yieldsToParent && !ours.cudaRoot.isEmpty() && !anyOf(ours.libraryFolders, std::not_fn(isLinksFolder));
    return hasInsisted || isTheirs(fresh.value("CUDA_PATH")) || isTheirs(fresh.value("CUDA_HOME"))
           || (compiler && !compiler->sharesPrefix && isTheirs(compiler->path));
}

bool usesShell(const QString &name, const QStringList &itsFiles)
{
    return fileNameOf(qEnvironmentVariable("SHELL")) == name || !QStandardPaths::findExecutable(name).isEmpty()
           || anyOf(itsFiles, [](const QString &path) { return QFileInfo::exists(path); });
}

QStringList profilePaths()
{
    const QString home = QDir::homePath();
    // bash reads only the first of these, so making .bash_profile would silence .profile.
    const QStringList login{home + "/.bash_profile", home + "/.bash_login", home + "/.profile"};
    const QString *first = findIn(login, [](const QString &path) { return QFileInfo::exists(path); });
    QStringList paths{first ? *first : login.last(), home + "/.bashrc"};
    if (QFileInfo::exists(login.last()))
        paths << login.last();
    const QString zsh = qEnvironmentVariable("ZDOTDIR", home);
    const QStringList zshFiles{zsh + "/.zprofile", zsh + "/.zshrc"};
    return usesShell("zsh", zshFiles) ? paths + zshFiles : paths;
}

} // namespace

QString privateFolderAmong(const QStringList &missing)
{
    const QString own = platform::toolkitsFolder(Scope::User);
    const QString resolved = platform::resolvedPath(own);
    return own != platform::librariesFolder(Scope::User) && missing.contains(resolved) ? resolved : QString();
}

Profile surveyProfile(const QString &unresolved)
{
    const QString path = platform::resolvedPath(unresolved);
    const FileState state = platform::inspect(path);
    const bool isWritable = state.exists() ? state.type == FileType::File && platform::canWrite(path)
                                           : platform::canWrite(nearestExistingFolder(folderOf(path)));
    return {path, state, QString::fromUtf8(peekFile(path, state.size)), isWritable};
}

std::optional<Settings> settingsInScript(const QString &path)
{
    // The text must follow from the settings, so it does not matter whose journal offers them.
    const QByteArray text = peekFile(path);
    if (text.isEmpty())
        return std::nullopt;
    std::optional<Settings> settings;
    for (const Scope scope : {Scope::System, Scope::User}) {
        QList<Change> changes;
        attempt([&] { changes = readChanges(scope); });
        for (const Change &change : std::as_const(changes)) {
            for (const Step &step : change.plan.steps) {
                const auto *write = std::get_if<WriteSettings>(&step.action);
                if (write && write->path == path && settingsText(Syntax::Sh, write->settings) == text)
                    settings = write->settings;
            }
        }
    }
    return settings;
}

QString settingsScriptOf(Scope scope)
{
    return platform::resolvedPath(scope == Scope::System
                                      ? systemSettingsPath(Syntax::Sh)
                                      : QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                                            + "/gpuready/env.sh");
}

ShellsOnDisk surveyShells(Scope scope)
{
    const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    requireSpellable(config);
    QMap<Syntax, QString> paths{{Syntax::Sh, settingsScriptOf(scope)},
                                {Syntax::Fish, config + "/fish/conf.d/gpuready.fish"},
                                {Syntax::Desktop, config + "/environment.d/60-gpuready.conf"}};
    if (scope == Scope::System) {
        for (const Syntax syntax : {Syntax::Sh, Syntax::Fish, Syntax::Desktop, Syntax::Loader})
            paths[syntax] = systemSettingsPath(syntax);
    }
    if (!usesShell("fish", {folderOf(folderOf(paths[Syntax::Fish]))}))
        paths.remove(Syntax::Fish);

    ShellsOnDisk disk;
    for (const auto &[syntax, unresolved] : paths.asKeyValueRange()) {
        const QString path = platform::resolvedPath(unresolved);
        disk.files[syntax] = {path, platform::inspect(path), platform::Sha256::of(peekFile(path))};
        addMissingFolders(disk.missingFolders, folderOf(path));
    }
    // Dotfiles are often links into a repository, and several may lead to one file.
    const QStringList profiles = scope == Scope::User ? profilePaths() : QStringList();
    for (const QString &unresolved : profiles) {
        Profile profile = surveyProfile(unresolved);
        profile.isWritable = profile.isWritable && QFileInfo::exists(folderOf(profile.path));
        if (!anyOf(disk.profiles, [&](const Profile &other) { return other.path == profile.path; }))
            disk.profiles << profile;
    }
    if (const QString fish = config + "/fish/config.fish"; scope == Scope::User && QFileInfo::exists(fish))
        disk.fishConfig = surveyProfile(fish);
    disk.current = settingsInScript(disk.files[Syntax::Sh].path);
    return disk;
}

InstallOnDisk surveyInstall(const Snapshot &snapshot, const InstallChoice &choice, const Monitor &monitor)
{
    const Os os = snapshot.os;
    const Toolkit &toolkit = choice.toolkit;
    InstallOnDisk disk{.toolkitLibraryFolder = platform::resolvedPath(toolkit.libraryFolder)};
    QStringList folders = toolkit.programFolders + QStringList{toolkit.libraryFolder};
    if (!choice.components.isEmpty())
        disk.toolkit = surveyToolkit(os, choice);
    if (choice.cudnn) {
        disk.cudnn = surveyCudnn(snapshot, choice, monitor);
        if (!choice.components.isEmpty() && !disk.cudnn.isOwnFolder)
            disk.cudnn.needsPrivilege = disk.toolkit.needsPrivilege;
        folders << disk.cudnn.folders[CudnnRole::SharedLibrary];
    } else if (choice.kept) {
        folders << choice.kept->folder;
    }
    if (os == Os::Linux) {
        const Scope scope = choice.scope.value_or(Scope::User);
        disk.shells = surveyShells(scope);
        disk.links = surveyLinks(snapshot, scope, folders);
        disk.setsCudaItself = selectsToolkitItself(snapshot, disk.shells);
        if (scope == Scope::System)
            disk.loader = surveyLoader(folders);
        disk.defaultLink = {defaultToolkitLink, platform::inspect(defaultToolkitLink), {}};
    }
    disk.openFolders = filtered(folders, isOpenToOthers);
    return disk;
}

bool isOpenToOthers(const QString &folder)
{
    return !platform::onlyAdministratorsCanWrite(platform::resolvedPath(folder))
           || (platform::resolvedPath(folder) != folder && !platform::onlyAdministratorsCanWrite(folderOf(folder)));
}

} // namespace gpuready
