#include "core/system/store/Manifests.h"

#include "core/system/io/FileIo.h"

#include <QDate>
#include <QDirIterator>

namespace gpuready {

QStringList manifestsBelow(const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(folder, {"redistrib_*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << files.next();
    return paths;
}

Manifest readManifest(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    const QString text = readTextFile(path, Manifest::mostMebibytes);
    const Version label = Version::parse(QFileInfo(path).completeBaseName().section('_', 1));
    Manifest manifest;
    if (const std::optional<Message> failure = attempt([&] { manifest = Manifest::parse(text, label, shown); }))
        throw Error(Msg::UnreadableData, {shown + ": " + failure->arguments.value(0)});
    return manifest;
}

QByteArray catalogFromManifests(const QString &folder)
{
    QList<Download> downloads;
    for (const QString &path : manifestsBelow(folder))
        downloads += readManifest(path).downloads;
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
