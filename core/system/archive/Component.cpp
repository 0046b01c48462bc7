#include "core/system/archive/Component.h"

#include "core/model/catalog/Components.h"
#include "core/system/archive/ArchiveReader.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/HashingWriter.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Sha256.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace gpuready {

namespace {

QString placeInToolkit(const QString &entryPath, const Download &download)
{
    // Each archive has one top folder.
    QString name = QDir::cleanPath(entryPath).section('/', 1);
    if (name.startsWith("LICENSE") && !name.contains('/'))
        return "licenses/" + download.component + ".txt";
    if (name.startsWith("visual_studio_integration/"))
        return "extras/" + name;
    // nvcc links against lib64 on Linux, and against lib\x64 on Windows.
    if (download.os == Os::Linux && name.startsWith("lib/"))
        return "lib64" + name.mid(3);
    if (download.os == Os::Windows && folderOf(name) == "lib")
        return (name.endsWith(".dll") ? "bin/" : "lib/x64/") + fileNameOf(name);
    return name;
}

void stageContents(ComponentFile &file, const QString &folder, const ArchiveEntry &entry)
{
    const std::unique_ptr<QFile> output
        = platform::openFile(folder + '/' + file.staged, platform::OpenMode::CreatePrivate);
    HashingWriter writer(*output, folder);
    entry.read([&](QByteArrayView bytes) { writer.add(bytes); });
    file.sha256 = writer.finish();
    file.size = output->size();
    // Here, beside the other components' work, so that installing has only to rename.
    platform::flushToDisk(*output, folder);
}

} // namespace

bool staysInside(const ComponentFile &file)
{
    static const QRegularExpression unsafe(R"(\A/|\A\z|[\\:\x00-\x1f]|(\A|/)[. ]+(/|\z))");
    // After a name, ".." may climb out of wherever another link has led.
    static const QRegularExpression climbsLate(R"(\A(\.\./)*+.*\.\.(/|\z))");
    if (file.linkTarget.contains(climbsLate))
        return false;
    const QString target = QDir::cleanPath(file.name + "/../" + file.linkTarget);
    return !file.name.contains(unsafe) && !file.staged.contains(QRegularExpression(R"(\D)"))
           && (file.linkTarget.isEmpty() || (!file.linkTarget.startsWith('/') && !target.contains(unsafe)));
}

StagedComponent unpackComponent(const QString &archive, const Download &download, const QString &folder,
                                const Monitor &monitor)
{
    makeFolders(folder);
    StagedComponent component{download.component, download.version, folder, {}};
    const QString shown = download.fileName();
    const auto visit = [&](const ArchiveEntry &entry) {
        using Type = ArchiveEntry::Type;
        ComponentFile file{.name = placeInToolkit(entry.path, download), .executable = entry.isExecutable};
        if (entry.type == Type::Folder || (file.name == "lib64" && entry.linkTarget == "lib"))
            return;
        if (entry.type == Type::SymbolicLink)
            file.linkTarget = entry.linkTarget;
        else if (entry.type == Type::HardLink)
            file.linkTarget
                = QDir('/' + folderOf(file.name)).relativeFilePath('/' + placeInToolkit(entry.linkTarget, download));
        if (entry.isHostile() || !staysInside(file) || (entry.type != Type::File && download.os == Os::Windows))
            throw Error(Msg::ArchiveUnsafeEntry, {shown, entry.path});
        if (entry.type == Type::File) {
            file.staged = QString::number(component.files.size());
            stageContents(file, folder, entry);
        }
        component.files << file;
    };
    forEachEntry(archive, shown, visit, monitor);
    return component;
}

StagedComponent stageToolkitRecord(Os os, const Version &cuda, const QString &folder)
{
    const QJsonObject sdk{{"name", "CUDA SDK"}, {"version", cuda.toString()}, {assembledMark, "gpuready"}};
    const QByteArray text = QJsonDocument(QJsonObject{{"cuda", sdk}}).toJson();
    makeFolders(folder);
    saveFile(folder + "/0", text);
    StagedComponent record{
        "version.json", cuda, folder, {{"version.json", "0", text.size(), platform::Sha256::of(text)}}};
    if (os == Os::Linux)
        record.files.append(ComponentFile{.name = "lib", .linkTarget = "lib64"});
    return record;
}

} // namespace gpuready
