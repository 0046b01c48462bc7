#include "core/system/python/Conda.h"

#include "core/base/Lists.h"
#include "core/model/plan/PythonSteps.h"
#include "core/rules/environment/ClientFailure.h"
#include "core/system/apply/SafeFiles.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Trees.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/python/Client.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUrl>

namespace gpuready {

namespace {

constexpr const char *unfinishedCondaMark = "/.gpuready-unfinished";
constexpr const char *madeFilesList = "/.gpuready-files";

QString condaPlatformOf(Os os)
{
    return os == Os::Windows ? "win-64" : "linux-64";
}

void copyChannel(const QString &from, const QString &to, const Monitor &monitor)
{
    for (const QString &part : foldersIn(from)) {
        const QString folder = to + '/' + fileNameOf(part);
        makeFolders(folder);
        for (const QString &name : fileNamesIn(part, {"*"})) {
            copyToDraft(part + '/' + name, folder + '/' + name, {.isCancelled = monitor.isCancelled});
            commitDraft(folder + '/' + name);
        }
    }
}

// micromamba cannot take a space in a channel's address, so such a folder is first copied to a plainly named one.
QString channelAt(const QString &folder, std::optional<QTemporaryDir> &copy, const Monitor &monitor)
{
    static const QRegularExpression plain(R"(\A([A-Za-z]:)?(/[\w.-]+)+\z)");
    if (folder.contains(plain))
        return QUrl::fromLocalFile(folder).toString();
    const QString place
        = platform::resolvedPath(copy.emplace(platform::plainTemporaryFolder() + "/gpuready-XXXXXX").path());
    if (!copy->isValid())
        throw Error(Msg::NoPermission, {QDir::toNativeSeparators(platform::plainTemporaryFolder())});
    copyChannel(folder, place + "/conda", monitor);
    return QUrl::fromLocalFile(place + "/conda").toString();
}

// With --json, its complaints are among much else.
QString complaintsIn(const ProcessResult &result)
{
    QStringList lines;
    for (const QJsonValue entry : QJsonDocument::fromJson(result.output)["log_history"].toArray()) {
        if (entry["level"] == "error" || entry["level"] == "critical"
            || entry["message"].toString().contains("Download error"))
            lines << entry["message"].toString();
    }
    return lines.join('\n') + '\n' + QString::fromUtf8(result.errors);
}

QByteArray installWithConda(const QString &prefix, const QStringList &more, Os os, const QString &bundle,
                            const Monitor &monitor)
{
    const QString cache = condaCacheFolder();
    makeCondaCache();
    // "create" would also add the folder to the user's own list of conda environments.
    makeFolders(prefix + "/conda-meta");
    saveFile(prefix + "/conda-meta/history", {});
    std::optional<QTemporaryDir> copy;
    const QString channel = bundle.isEmpty() ? QString("conda-forge") : channelAt(bundle + "/conda", copy, monitor);
    Command command = clientCommand(micromambaProgram(),
                                    QStringList{"install", "--yes", "--json", "--no-pin", "--no-pyc", "--no-shortcuts",
                                                "--prefix", QDir::toNativeSeparators(prefix), "--platform",
                                                condaPlatformOf(os), "--override-channels", "--channel", channel}
                                        + more);
    command.workingFolder = cache;
    // It is to leave nothing outside the folder and our cache, and to add nothing of the user's conda.
    const QString native = QDir::toNativeSeparators(cache);
    const QMap<QString, QString> variables{
        {"MAMBA_ROOT_PREFIX", native},
        {"CONDA_PKGS_DIRS", QDir::toNativeSeparators(cache + "/pkgs")},
        {"XDG_CACHE_HOME", native},
        {"TEMP", native},
        {"TMP", native},
        // Enough for the CUDA that we take from it, so that it need not look for the driver.
        {"CONDA_OVERRIDE_CUDA", "11.0"},
        {"MAMBA_ALLOW_SOFTLINKS", "false"},
        {"MAMBA_ALWAYS_SOFTLINK", "false"}};
    for (const auto &[name, value] : variables.asKeyValueRange())
        command.environment.insert(name, value);
    // It stops on a PC with no certificates, even where its one channel is a folder.
    if (!bundle.isEmpty())
        command.environment.insert("MAMBA_SSL_VERIFY", "false");
    if (os != platform::hostOs())
        command.environment.insert(os == Os::Windows ? "CONDA_OVERRIDE_WIN" : "CONDA_OVERRIDE_GLIBC",
                                   os == Os::Windows ? "10" : "2.28");
    const ProcessResult result = runProcess(command, monitor);
    if (!result.succeeded())
        throw Error(failureOfClient("micromamba", complaintsIn(result), QDir::toNativeSeparators(prefix)));
    return result.output;
}

// The archives in the cache, whole or on their way, without going through what has been unpacked beside them.
QFileInfoList condaArchivesIn(const QString &folder)
{
    QFileInfoList archives;
    for (const QFileInfo &entry : entriesIn(folder)) {
        if (!isRealFolder(entry))
            archives << entry;
        else if (entry.fileName() != "cache" && !QFileInfo::exists(entry.filePath() + "/info"))
            archives += condaArchivesIn(entry.filePath());
    }
    return archives;
}

// The archives are enough to install them again.
void dropUnpackedIn(const QString &folder)
{
    for (const QFileInfo &entry : filtered(entriesIn(folder), isRealFolder)) {
        if (QFileInfo::exists(entry.filePath() + "/info"))
            removeTree(entry.filePath());
        else
            dropUnpackedIn(entry.filePath());
    }
}

qint64 bytesInCondaCache()
{
    qint64 bytes = 0;
    for (const QFileInfo &archive : condaArchivesIn(condaCacheFolder() + "/pkgs"))
        bytes += archive.size();
    return bytes;
}

QStringList filesBelow(const QString &folder, qsizetype rootLength)
{
    QStringList names;
    for (const QFileInfo &entry : entriesIn(folder))
        names += isRealFolder(entry) ? filesBelow(entry.filePath(), rootLength)
                                     : QStringList(entry.filePath().mid(rootLength));
    return names;
}

} // namespace

QString micromambaProgram()
{
    const QString own = QCoreApplication::applicationDirPath();
    for (const QStringList &folders : {QStringList{own + "/micromamba", own + "/../libexec/gpuready"}, QStringList()}) {
        if (QString found = QStandardPaths::findExecutable("micromamba", folders); !found.isEmpty())
            return found;
    }
    throw Error(Msg::MicromambaMissing);
}

QJsonArray solveWithConda(const QStringList &packages, Os os, const QString &bundle, const Monitor &monitor)
{
    const QByteArray answer
        = installWithConda(condaCacheFolder() + "/unused", QStringList("--dry-run") + packages, os, bundle, monitor);
    return json::parseObject(answer).value("actions")["LINK"].toArray();
}

void addToCondaChannel(const QStringList &packages, Os os, const QString &bundle, const Monitor &monitor)
{
    const QJsonArray records = solveWithConda(packages, os, {}, monitor);
    const QString unused = condaCacheFolder() + "/unused";
    installWithConda(unused, QStringList("--download-only") + packages, os, {}, monitor);

    dropUnpackedIn(condaCacheFolder() + "/pkgs");
    const QFileInfoList archives = condaArchivesIn(condaCacheFolder() + "/pkgs");
    for (const QString &part : {condaPlatformOf(os), QString("noarch")}) {
        const QString folder = bundle + "/conda/" + part;
        makeFolders(folder);
        QJsonObject index = QJsonDocument::fromJson(peekFile(folder + "/repodata.json")).object();
        for (const QJsonValue each : records) {
            QJsonObject record = each.toObject();
            const QString name = record.value("fn").toString();
            const QFileInfo *archive = findIn(archives, [&](const QFileInfo &file) {
                return file.fileName() == name && file.size() == record.value("size").toInteger();
            });
            if (record.value("subdir") != part)
                continue;
            if (!archive)
                throw Error(Msg::DownloadNotFound, {name});
            copyToDraft(archive->filePath(), folder + '/' + name, {.isCancelled = monitor.isCancelled});
            attempt([&] { platform::makeReadableByAll(draftOf(folder + '/' + name), false); });
            commitDraft(folder + '/' + name);

            // They name the mirror that it came from, perhaps with a password.
            record.remove("url");
            record.remove("channel");
            const QString table = name.endsWith(".conda") ? "packages.conda" : "packages";
            QJsonObject listed = index.value(table).toObject();
            listed[name] = record;
            index[table] = listed;
        }
        index["info"] = QJsonObject{{"subdir", part}};
        saveFile(folder + "/repodata.json", QJsonDocument(index).toJson());
    }
}

std::function<qint64()> condaByteCounter()
{
    return [before = bytesInCondaCache()] { return bytesInCondaCache() - before; };
}

PackageLane condaLane(const QString &prefix, const QStringList &packages, qint64 size, const QString &bundle)
{
    return {.size = size, .bytesArrived = condaByteCounter(), .download = [=](const Monitor &monitor) {
                platform::makeFolder(prefix);
                saveFile(prefix + unfinishedCondaMark, {});
                installWithConda(prefix, packages, platform::hostOs(), bundle, monitor);
                saveFile(prefix + madeFilesList, filesBelow(prefix, prefix.size()).join('\n').toUtf8());
                platform::removeFile(prefix + unfinishedCondaMark);
                attempt([] { dropUnpackedIn(condaCacheFolder() + "/pkgs"); });
            }};
}

Pip temporaryPip(const Version &python, const QString &scratch, const Monitor &monitor)
{
    const bool isWindows = platform::hostOs() == Os::Windows;
    const QString prefix = scratch + "/python";
    runSideBySide({condaLane(prefix, {"python=" + python.toString(), "pip<27"}, 0, {})}, monitor);
    return {prefix + (isWindows ? "/python.exe" : "/bin/python"), condaLibrariesForPath(platform::hostOs(), prefix),
            scratch};
}

void removeCondaPrefix(const QString &prefix)
{
    const bool isUnfinished = QFileInfo::exists(prefix + unfinishedCondaMark);
    const QDateTime made = QFileInfo(prefix + madeFilesList).lastModified();
    const QStringList names = QString::fromUtf8(peekFile(prefix + madeFilesList, 64 << 20)).split('\n');
    const QSet<QString> listed(names.begin(), names.end());
    const EntryFilter isOurRecord
        = [&](const QFileInfo &file) { return file.path() == prefix && file.fileName().startsWith(".gpuready-"); };
    removeFromTree(prefix, [&](const QFileInfo &file) {
        const bool isUnchanged = listed.contains(file.filePath().mid(prefix.size()))
                                 && (file.isSymbolicLink() || file.lastModified() <= made);
        const bool isBytecode = file.suffix() == "pyc" && file.dir().dirName() == "__pycache__";
        return !isOurRecord(file) && (isUnfinished || isUnchanged || isBytecode);
    });
    removeFromTree(prefix, isOurRecord);
    platform::removeEmptyFolder(prefix);
}

} // namespace gpuready
