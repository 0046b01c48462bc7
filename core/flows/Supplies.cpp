#include "core/flows/Supplies.h"

#include "core/base/Lists.h"
#include "core/flows/Proposals.h"
#include "core/model/catalog/Components.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"
#include "core/system/apply/Changes.h"
#include "core/system/apply/Installer.h"
#include "core/system/apply/SafeFiles.h"
#include "core/system/archive/Component.h"
#include "core/system/archive/Identify.h"
#include "core/system/download/Batch.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Survey.h"

#include <QDir>

#include <mutex>

namespace gpuready {

namespace {

// NVIDIA's archives unpack to between two and three times their size.
constexpr qint64 unpackedPerByte = 3;

StagedCudnn stageCudnn(const QString &archive, const QString &folder, const Version &cuda, const Monitor &monitor)
{
    makeFolders(folder);
    StagedCudnn cudnn = identify(unpack(archive, folder, cuda, monitor));
    // Now, beside the other downloads' work, rather than one by one when they are installed.
    for (const StagedFile &file : std::as_const(cudnn.files)) {
        if (!file.isLink())
            platform::flushToDisk(*platform::openFile(file.source, platform::OpenMode::Update), folder);
    }
    return cudnn;
}

} // namespace

Toolkit toolkitOf(const Selection &selection, const Snapshot &snapshot, const Destination &destination)
{
    if (selection.installedToolkit)
        return *selection.installedToolkit;
    const QString minor = selection.cuda.first(2).toString();
    const bool isWindows = snapshot.os == Os::Windows;
    QString root = destination.root;
    if (isWindows && selection.installer())
        root = folderOf(platform::journalFolder(Scope::System)) + "/NVIDIA GPU Computing Toolkit/CUDA/v" + minor;
    else if (root.isEmpty())
        root = platform::toolkitsFolder(defaultScope(destination.scope).value_or(Scope::User)) + "/cuda-" + minor;
    root = platform::resolvedPath(root);
    QString libraries = "/lib64";
    if (isWindows)
        libraries = selection.cuda.major() >= 13 ? "/bin/x64" : "/bin";
    return {.path = root, .version = selection.cuda, .libraryFolder = root + libraries};
}

void requireServes(const OpenedArchive &archive, const Selection &selection)
{
    const Version &version = archive.cudnn.identity.version;
    if (selection.build && !selection.isServedBy(version))
        throw Error(Msg::CudnnNotForGoal,
                    {version.toString(), selection.goal.title(), selection.build->cudnn.toString()});
}

Supplies gatherSupplies(const Selection &selection, const Snapshot &snapshot, const Catalog &catalog,
                        const Destination &destination, const Source &source, const QString &cudnnFile,
                        const Monitor &monitor)
{
    if (selection.needsToolkitByHand())
        throw Error(Msg::ToolkitByHand, {selection.cuda.toString(), cudaDownloadPage});
    const Toolkit toolkit = toolkitOf(selection, snapshot, destination);
    if (!canBeOnSearchPath(snapshot.os, toolkit.path))
        throw Error(Msg::UnusablePath, {nativePath(snapshot.os, toolkit.path)});
    if (!selection.installedToolkit && !destination.root.isEmpty() && QFileInfo::exists(toolkit.path)
        && !QDir(toolkit.path).isEmpty())
        throw Error(Msg::FolderNotEmpty, {nativePath(snapshot.os, toolkit.path)});

    const QList<Download> downloads
        = filtered(selection.downloads, [&](const Download &each) { return !each.isCudnn() || cudnnFile.isEmpty(); });
    qint64 unpacked = 0;
    for (const Download &download : downloads)
        unpacked += download.likelySize() * unpackedPerByte;
    requireSpace(downloads, source, toolkit.path, unpacked);
    if (selection.installer()) {
        requireInstallerCanRun(snapshot.os, selection.cuda);
        // It is copied there, and unpacks itself there.
        requireSpace(downloads, source, platform::journalFolder(Scope::User), unpacked);
    }

    clearStaleStaging();
    Supplies supplies{std::make_shared<Staging>(toolkit.path)};
    const QString staging = supplies.staging->path();
    const auto openCudnn = [&](const QString &path, const Monitor &its) {
        return OpenedArchive{path, stageCudnn(path, staging + "/cudnn", toolkit.version, its), {}, supplies.staging};
    };
    std::mutex mutex;
    const auto handle = [&](const Download &download, const Fetched &file, const Monitor &its) {
        if (download.isInstaller()) {
            supplies.installer = file;
        } else if (download.isCudnn()) {
            OpenedArchive archive = openCudnn(file.path, its);
            // The catalog's word for what it is holds once the hash has.
            if (!download.sha256.isEmpty())
                archive.cudnn.identity.cuda = download.cuda;
            requireFit(archive, toolkit, snapshot, catalog);
            supplies.cudnn = archive;
        } else {
            const StagedComponent component
                = unpackComponent(file.path, download, staging + '/' + download.component, its);
            const std::scoped_lock lock(mutex);
            supplies.components << component;
        }
    };
    if (!cudnnFile.isEmpty()) {
        OpenedArchive &own = supplies.cudnn.emplace(openCudnn(cudnnFile, monitor));
        requireFit(own, toolkit, snapshot, catalog);
        requireServes(own, selection);
    }
    fetchAll(downloads, source, handle, monitor);

    std::sort(supplies.components.begin(), supplies.components.end(),
              [](const StagedComponent &a, const StagedComponent &b) { return a.name < b.name; });
    if (!supplies.components.isEmpty())
        supplies.components << stageToolkitRecord(snapshot.os, selection.cuda, staging + "/record");
    return supplies;
}

void makeBundle(const Selection &selection, const Source &source, const QString &folder, const Monitor &monitor)
{
    qint64 bytes = 0;
    for (const Download &download : selection.downloads)
        bytes += download.likelySize();
    requireSpace(selection.downloads, source, folder, bytes);
    const auto copy = [&](const Download &download, const Fetched &file, const Monitor &its) {
        const QString path = platform::resolvedPath(folder + '/' + download.mirrorPath());
        if (path == file.path)
            return;
        makeFolders(folderOf(path));
        const std::optional<Message> failure = attempt([&] {
            if (copyToDraft(file.path, path, its) != file.sha256)
                throw Error(Msg::DownloadCorrupt, {QDir::toNativeSeparators(file.path)});
        });
        if (failure) {
            platform::removeFile(draftOf(path));
            throw Error(*failure);
        }
        // A USB stick's FAT has no permissions to set.
        attempt([&] { platform::makeReadableByAll(draftOf(path), false); });
        commitDraft(path);
    };
    fetchAll(selection.downloads, source, copy, monitor);
}

} // namespace gpuready
