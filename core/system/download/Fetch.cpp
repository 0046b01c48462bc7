#include "core/system/download/Fetch.h"

#include "core/base/Lists.h"
#include "core/system/download/Transfer.h"
#include "core/system/io/FileHash.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Lock.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gpuready {

namespace {

// People mirror NVIDIA's tree from its top, from compute/ or from redist/, or keep the files loose.
QStringList placesIn(const Source &source, const Download &download)
{
    if (source.mirror.isEmpty())
        return {download.wholeUrl()};
    const QString path = download.mirrorPath();
    QStringList places;
    for (const QString &below : {path, "compute/" + path, path.section("redist/", -1), download.fileName()})
        places << source.mirror + '/' + below;
    places.removeDuplicates();
    return places;
}

// A file with no known hash is only as good as where it came from, so that is its key.
QString cachePathOf(const Download &download, const Source &source)
{
    const QString key = download.sha256.isEmpty() ? platform::Sha256::of(placesIn(source, download).first().toUtf8())
                                                  : download.sha256;
    return downloadCacheFolder() + '/' + key.left(16) + '-' + download.fileName();
}

bool isRight(const Download &download, const QString &sha256)
{
    return download.sha256.isEmpty() || download.sha256 == sha256;
}

Fetched readLocal(const QString &path, const Monitor &monitor)
{
    const QString resolved = platform::resolvedPath(path);
    const Monitor asDownload{[&](const Progress &progress) {
                                 monitor.report({Phase::Downloading, progress.doneBytes, progress.totalBytes});
                             },
                             monitor.isCancelled};
    return {resolved, sha256OfFile(resolved, asDownload)};
}

Fetched takeFromFolder(const QString &path, const Download &download, const Monitor &monitor)
{
    if (isWebPage(peekFile(path, 256)))
        throw Error(Msg::ArchiveNotAnArchive, {QDir::toNativeSeparators(path)});
    Fetched file = readLocal(path, monitor);
    if (!isRight(download, file.sha256))
        throw Error(Msg::DownloadCorrupt, {QDir::toNativeSeparators(path)});
    return file;
}

QString transferChecked(const Transfer &transfer, const Download &download, const Monitor &monitor)
{
    const bool resumes = QFileInfo(transfer.partFile).size() > 0;
    QString sha256 = runTransfer(transfer, monitor);
    if (isRight(download, sha256))
        return sha256;
    QFile::remove(transfer.partFile);
    // The fault may lie in what an earlier run left.
    if (resumes)
        return transferChecked(transfer, download, monitor);
    throw Error(Msg::DownloadCorrupt, {transfer.url.toDisplayString(QUrl::RemoveUserInfo)});
}

Fetched takeFromServer(const Download &download, const Source &source, const Monitor &monitor)
{
    const QString path = cachePathOf(download, source);
    makeFolders(folderOf(path));
    Lock lock(path + ".lock");
    if (!lock.waitForIt() && lock.error() == QLockFile::LockFailedError)
        throw Error(Msg::AnotherCopyRunning);

    Transfer transfer{{}, path + ".part", download.size, !download.sha256.isEmpty(), source.stallLimit};
    std::optional<Message> firstFailure;
    for (const QString &place : placesIn(source, download)) {
        transfer.url = QUrl(place);
        Fetched file{path, {}, true};
        const std::optional<Message> failure
            = attempt([&] { file.sha256 = transferChecked(transfer, download, monitor); });
        if (!failure) {
            platform::renameOnVolume(transfer.partFile, path);
            return file;
        }
        if (QFileInfo(transfer.partFile).size() == 0)
            QFile::remove(transfer.partFile);
        if (failure->id != Msg::DownloadNotFound)
            throw Error(*failure);
        firstFailure = firstFailure.value_or(*failure);
    }
    throw Error(firstFailure.value_or(Message{Msg::DownloadNotFound, {download.fileName()}}));
}

Fetched takeFromSource(const Download &download, const Source &source, const Monitor &monitor)
{
    if (!source.isFolder())
        return takeFromServer(download, source, monitor);
    const QStringList places = placesIn(source, download);
    const QString *path = findIn(places, [](const QString &place) { return QFileInfo(place).isFile(); });
    if (!path)
        throw Error(Msg::DownloadNotFound, {QDir::toNativeSeparators(places.first())});
    return takeFromFolder(*path, download, monitor);
}

} // namespace

Source Source::from(const QString &mirror)
{
    Source source{.pickUpFolder = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation)};
    const QUrl url(mirror);
    if ((url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty())
        source.mirror = url.toString(QUrl::StripTrailingSlash).remove(QRegularExpression("/$"));
    else if (const QString folder = url.isLocalFile() ? url.toLocalFile() : mirror; QFileInfo(folder).isDir())
        source.mirror = platform::resolvedPath(folder);
    else if (!mirror.isEmpty())
        throw Error(Msg::NotAMirror, {mirror});
    return source;
}

QString downloadCacheFolder()
{
    return platform::resolvedPath(platform::cacheFolder()) + "/downloads";
}

QString pickedUpFile(const Download &download, const Source &source)
{
    // Browsers add " (1)" or an ending of their own. One that is still writing keeps a part-file, or an empty one.
    static const QRegularExpression ending(R"(\.(tgz|zip|exe|run|tar\.xz)$)");
    const QRegularExpression saved('^' + QRegularExpression::escape(download.fileName().remove(ending))
                                       + R"(( ?\(\d+\))?(\.(tgz|zip|exe|run|tar|xz|gz|solitairetheme8)( ?\(\d+\))?)*$)",
                                   QRegularExpression::CaseInsensitiveOption);
    if (source.pickUpFolder.isEmpty())
        return {};
    for (const QFileInfo &file : QDir(source.pickUpFolder).entryInfoList(QDir::Files, QDir::Time)) {
        const bool isWhole = download.size > 0 ? file.size() == download.size : file.size() > 0;
        if (file.fileName().contains(saved) && isWhole && !isWebPage(peekFile(file.filePath(), 256)))
            return file.absoluteFilePath();
    }
    return {};
}

qint64 bytesToFetch(const Download &download, const Source &source)
{
    const QString path = cachePathOf(download, source);
    if (source.isFolder() || QFileInfo::exists(path))
        return 0;
    return download.likelySize() - QFileInfo(path + ".part").size();
}

Fetched fetch(const Download &download, const Source &source, const Monitor &monitor)
{
    const QString cached = cachePathOf(download, source);
    // Nothing vouches for a file with no hash that lies in Downloads, so that one is only a last resort.
    const QString pickedUp = download.sha256.isEmpty() ? QString() : pickedUpFile(download, source);
    for (const QString &path : {cached, pickedUp}) {
        if (!QFileInfo(path).isFile())
            continue;
        Fetched file = readLocal(path, monitor);
        file.isInCache = path == cached;
        if (isRight(download, file.sha256))
            return file;
    }
    QFile::remove(cached);
    try {
        return takeFromSource(download, source, monitor);
    } catch (const Error &error) {
        const MessageId id = error.message().id;
        const bool isBehindLogin = download.isCudnn() && download.sha256.isEmpty()
                                   && (id == Msg::DownloadDenied || id == Msg::DownloadNotFound);
        if (!isBehindLogin)
            throw;
        if (const QString saved = pickedUpFile(download, source); !saved.isEmpty())
            return readLocal(saved, monitor);
        throw Error(Msg::DownloadNeedsLogin,
                    {download.fileName(), cudnnLoginPage, QDir::toNativeSeparators(source.pickUpFolder)});
    }
}

} // namespace gpuready
