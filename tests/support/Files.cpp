#include "tests/support/Files.h"

#include "core/model/catalog/LibraryNames.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Sha256.h"
#include "tests/support/pure/Suite.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace gpuready::tests {

QByteArray packed(const Items &items, Packing packing)
{
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    if (packing == Packing::Zip)
        archive_write_set_format_zip(writer.get());
    else if (packing == Packing::Ar)
        archive_write_set_format_ar_bsd(writer.get());
    else
        archive_write_set_format_gnutar(writer.get());
    if (packing == Packing::Tgz)
        archive_write_add_filter_gzip(writer.get());
    if (packing == Packing::TarXz) {
        archive_write_add_filter_xz(writer.get());
        archive_write_set_options(writer.get(), "xz:compression-level=0");
    }

    QByteArray bytes;
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    const auto append = [](archive *, void *target, const void *data, size_t size) {
        static_cast<QByteArray *>(target)->append(static_cast<const char *>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
    for (const Item &item : items) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), item.path.toUtf8().constData());
        // A mode that must not survive the install.
        archive_entry_set_mode(entry.get(), (item.linkTarget.isEmpty() ? AE_IFREG : AE_IFLNK) | 0600);
        archive_entry_set_size(entry.get(), item.bytes.size());
        if (!item.linkTarget.isEmpty())
            archive_entry_set_symlink(entry.get(), item.linkTarget.toUtf8().constData());
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), item.bytes.data(), item.bytes.size());
    }
    archive_write_close(writer.get());
    return bytes;
}

QString writeFile(const QString &path, const QByteArray &bytes)
{
    makeFolders(folderOf(path));
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throwFileError(file, path);
    writeAll(file, bytes, path);
    return path;
}

QByteArray readFile(const QString &path)
{
    return peekFile(path, QFileInfo(path).size());
}

QMap<QString, QString> treeOf(const QString &root)
{
    QMap<QString, QString> tree;
    QDirIterator entries(root, QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString path = entries.next();
        const FileState state = platform::inspect(path);
        QString &description = tree[path.mid(root.size() + 1)]
            = state.type == FileType::Link ? "-> " + state.linkTarget : "folder";
        if (state.type == FileType::File)
            description = QString::number(QFile::permissions(path), 16) + ' ' + platform::Sha256::of(readFile(path));
    }
    return tree;
}

QString differences(const QMap<QString, QString> &a, const QMap<QString, QString> &b)
{
    QStringList paths = a.keys() + b.keys();
    paths.removeDuplicates();
    paths.removeIf([&](const QString &path) { return a.value(path) == b.value(path); });
    paths.sort();
    return paths.join('\n');
}

QByteArray standIn(const QString &name)
{
    return readFile(QCoreApplication::applicationDirPath() + "/../standins/" + name + (onWindows() ? ".dll" : ".so"));
}

QString writeStandInPython(const QString &path)
{
    writeFile(path,
              readFile(QCoreApplication::applicationDirPath() + "/../standins/python" + (onWindows() ? ".exe" : "")));
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    return path;
}

QByteArray versionHeader(const Version &version)
{
    const QStringList parts = version.toString().split('.');
    return QString("#define CUDNN_MAJOR %1\r\n#define CUDNN_MINOR %2\r\n#define CUDNN_PATCHLEVEL %3\r\n")
        .arg(parts[0], parts[1], parts[2])
        .toUtf8();
}

Items cudnn7Items()
{
    const Items common{{"cuda/include/cudnn.h", versionHeader({7, 6, 5})},
                       {"cuda/NVIDIA_SLA_cuDNN_Support.txt",
                        "The stand-in's licence.\r\n\r\nA real archive has NVIDIA's <b>terms</b> here."}};
    if (onWindows())
        return common + Items{{"cuda/bin/cudnn64_7.dll", standIn("cudnn7")}, {"cuda/lib/x64/cudnn.lib", "imports"}};
    return common
           + Items{{"cuda/lib64/libcudnn.so", {}, "libcudnn.so.7"},
                   {"cuda/lib64/libcudnn.so.7", {}, "libcudnn.so.7.6.5"},
                   {"cuda/lib64/libcudnn.so.7.6.5", standIn("cudnn7")},
                   {"cuda/lib64/libcudnn_static.a", "objects"}};
}

Items cudnn9Items()
{
    const Os os = platform::hostOs();
    Items items{{"top/include/cudnn.h", "#include \"cudnn_version.h\"\n"},
                {"top/include/cudnn_version.h", versionHeader({9, 1, 0})},
                {"top/LICENSE", "The stand-in's licence."}};
    const QString main = cudnnLibraryName(os, {9});
    for (const QString &name : cudnnPartNames(os, {9}) + QStringList(main)) {
        const QByteArray bytes = standIn(name == main ? "cudnn9" : "zlibwapi");
        if (onWindows())
            items += {{"top/bin/" + name, bytes},
                      {"top/lib/x64/" + QString(name).replace("64_9.dll", ".lib"), "imports"}};
        else
            items += {{"top/lib/" + name + ".1.0", bytes},
                      {"top/lib/" + name, {}, name + ".1.0"},
                      {"top/lib/" + name.chopped(2), {}, name}};
    }
    return items;
}

QString cudnn7ArchiveName()
{
    return onWindows() ? "cudnn-10.1-windows10-x64-v7.6.5.32.zip" : "cudnn-10.1-linux-x64-v7.6.5.32.tgz";
}

Items moved(Items items, const QString &pattern, const QString &replacement)
{
    for (Item &item : items)
        item.path.replace(QRegularExpression(pattern), replacement);
    return items;
}

Items without(Items items, const QString &partOfPath)
{
    items.removeIf([&](const Item &item) { return item.path.contains(partOfPath); });
    return items;
}

} // namespace gpuready::tests
