#include "core/system/store/Manifests.h"

#include "core/model/catalog/Components.h"
#include "core/system/io/FileIo.h"

#include <QDate>
#include <QDirIterator>

namespace gpuready {

namespace {

Download downloadIn(const QJsonValue &leaf, Download download)
{
    download.url = (download.isCudnn() ? "cudnn/redist/" : "cuda/redist/") + json::read<QString>(leaf["relative_path"]);
    download.size = leaf["size"].toVariant().toLongLong();
    download.sha256 = json::read<QString>(leaf["sha256"]);
    json::expect(download.size > 0 && download.sha256.size() == 64 && download.release.isKnown(), leaf);
    return download;
}

QList<Download> downloadsOf(const QString &component, const QJsonValue &entry, const Version &label)
{
    const Version version = Version::parse(entry["version"].toString());
    QList<Download> downloads;
    for (const Os os : {Os::Linux, Os::Windows}) {
        const QJsonObject platform = entry[nameOf(os) + "-x86_64"].toObject();
        Download download{.component = component, .release = label, .version = version, .os = os};
        if (!download.isCudnn()) {
            if (!platform.isEmpty())
                downloads << downloadIn(platform, download);
            continue;
        }
        download.release = version;
        for (const QString &variant : platform.keys()) {
            download.cuda = Version::parse(QString(variant).remove("cuda"));
            downloads << downloadIn(platform[variant], download);
        }
    }
    return downloads;
}

} // namespace

QList<Download> readManifest(const QString &path)
{
    constexpr int mostMebibytes = 4;
    const QByteArray text = readTextFile(path, mostMebibytes).toUtf8();
    // Early manifests hold their label only in their name.
    const Version label = Version::parse(QFileInfo(path).completeBaseName().section('_', 1));
    QStringList components{Download::cudnnComponent};
    for (const Part part : allParts())
        components += componentsOf(part);

    QList<Download> downloads;
    const std::optional<Message> failure = attempt([&] {
        const QJsonObject manifest = json::parseObject(text);
        for (const QString &component : std::as_const(components))
            downloads += downloadsOf(component, manifest[component], label);
        json::expect(!downloads.isEmpty(), "cuda_cudart, cudnn");
    });
    if (failure)
        throw Error(Msg::UnreadableData, {QDir::toNativeSeparators(path) + ": " + failure->arguments.value(0)});
    return downloads;
}

QByteArray catalogFromManifests(const QString &folder)
{
    QList<Download> downloads;
    for (QDirIterator files(folder, {"redistrib_*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        downloads += readManifest(files.next());
    if (downloads.isEmpty())
        throw Error(Msg::UnreadableData, {QDir::toNativeSeparators(folder + "/redistrib_*.json")});
    const auto key = [](const Download &d) { return std::tuple(d.isCudnn(), d.release, d.os, d.component, d.cuda); };
    std::sort(downloads.begin(), downloads.end(),
              [&](const Download &a, const Download &b) { return key(a) < key(b); });

    // A line to a file, so that a new release is a readable change.
    QByteArrayList lines;
    for (const Download &download : std::as_const(downloads))
        lines << json::toLine(json::write(download).toObject()).trimmed();
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return "{\n \"format\": 1,\n \"date\": \"" + QDate::currentDate().toString(Qt::ISODate).toUtf8()
           + "\",\n \"sources\": [\"NVIDIA's redistrib_*.json manifests, read by gpuready catalog.\"],\n"
             " \"redistributables\": [\n  "
           + lines.join(",\n  ") + "\n ]\n}\n";
}

} // namespace gpuready
