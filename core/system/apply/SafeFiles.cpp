#include "core/system/apply/SafeFiles.h"

#include "core/base/Paths.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/HashingWriter.h"
#include "core/system/platform/Files.h"

#include <QDir>

namespace gpuready {

namespace {

std::unique_ptr<QFile> createDraft(const QString &path)
{
    platform::removeFile(draftOf(path));
    return platform::openFile(draftOf(path), platform::OpenMode::CreatePrivate);
}

} // namespace

QString draftOf(const QString &path)
{
    // The dot keeps it from ldconfig, and the ending from whatever reads *.sh or *.conf.
    return QDir(folderOf(path)).filePath('.' + fileNameOf(path) + ".gpuready-new");
}

void writeDraft(const QString &path, const QByteArray &bytes)
{
    const std::unique_ptr<QFile> draft = createDraft(path);
    writeAll(*draft, bytes, path);
    platform::flushToDisk(*draft, path);
}

QString copyToDraft(const QString &source, const QString &path, const Monitor &monitor)
{
    const std::unique_ptr<QFile> input = platform::openFile(source, platform::OpenMode::Read);
    const std::unique_ptr<QFile> draft = createDraft(path);
    HashingWriter writer(*draft, path, Flushing::AtOnce);
    readInChunks(*input, source, [&](QByteArrayView bytes) {
        monitor.stopIfCancelled();
        writer.add(bytes);
        monitor.report({Phase::Changing, input->pos(), input->size()});
    });
    QString sha256 = writer.finish();
    platform::flushToDisk(*draft, path);
    return sha256;
}

void commitDraft(const QString &path)
{
    platform::renameOnVolume(draftOf(path), path);
    platform::flushFolder(folderOf(path));
}

void moveFile(const QString &from, const QString &to)
{
    if (platform::renameOnVolume(from, to)) {
        platform::flushFolder(folderOf(to));
    } else {
        copyToDraft(from, to, {});
        platform::copyMetadata(from, draftOf(to));
        commitDraft(to);
        platform::removeFile(from);
    }
    platform::flushFolder(folderOf(from));
}

void requireState(const QString &path, const FileState &expected)
{
    if (platform::inspect(path) != expected || expected.type == FileType::Other)
        throw Error(Msg::ChangedSinceReview, {QDir::toNativeSeparators(path)});
}

} // namespace gpuready
