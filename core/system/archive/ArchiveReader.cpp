#include "core/system/archive/ArchiveReader.h"

#include "core/base/Paths.h"
#include "core/system/archive/Decompressor.h"
#include "core/system/archive/Limits.h"
#include "core/system/archive/ZipDirectory.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <mutex>

#include <archive.h>
#include <archive_entry.h>

namespace gpuready {

namespace {

constexpr qsizetype chunkBytes = 1 << 20;

// The wide form is missing when a name is in an unknown code page. Only its ASCII end matters then.
QString entryText(const wchar_t *wide, const char *narrow)
{
    return (wide ? QString::fromWCharArray(wide) : QString::fromLatin1(narrow)).replace('\\', '/');
}

// The progress of all that read one file.
class ReadingProgress
{
public:
    explicit ReadingProgress(const Monitor &monitor) : m_monitor(monitor) {}

    const Monitor &monitor() const { return m_monitor; }
    void add(qint64 bytes, qint64 total)
    {
        const std::scoped_lock lock(m_mutex);
        m_done += bytes;
        m_monitor.report({Phase::Unpacking, std::min(m_done, total), total});
    }

private:
    const Monitor &m_monitor;
    std::mutex m_mutex;
    qint64 m_done = 0;
};

void inflateZipEntry(const QString &path, const QString &shownName, const ZipDirectory::Deflated &entry,
                     ReadingProgress &progress, const std::function<void(QByteArrayView)> &consume)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(entry.start))
        throwFileError(file, shownName);
    QByteArray input(std::clamp<qint64>(entry.packedSize, 1, chunkBytes), Qt::Uninitialized);
    QByteArray output(std::clamp<qint64>(entry.size, 1, chunkBytes), Qt::Uninitialized);
    qint64 unread = entry.packedSize;
    const auto readPacked = [&] {
        progress.monitor().stopIfCancelled();
        const qint64 count = file.read(input.data(), std::min<qint64>(unread, input.size()));
        if (count < 0)
            throwFileError(file, shownName);
        unread -= count;
        progress.add(count, file.size());
        return QByteArrayView(input).first(count);
    };
    const std::unique_ptr<Decompressor> decompressor = Decompressor::createForZipEntry(entry.crc, readPacked);
    try {
        qint64 left = entry.size;
        while (const qsizetype count = decompressor->read(output)) {
            if ((left -= count) < 0)
                break;
            progress.monitor().stopIfCancelled();
            consume(QByteArrayView(output).first(count));
        }
        if (left != 0 || unread != 0)
            throw Error(Msg::ArchiveDamaged, {shownName, "zip: wrong size"});
    } catch (const Decompressor::Damaged &damage) {
        throw Error(Msg::ArchiveDamaged, {shownName, damage.cause});
    }
}

class OpenArchive
{
public:
    OpenArchive(const QString &file, QString shownName, std::shared_ptr<ReadingProgress> progress)
        : m_file(file), m_shownName(std::move(shownName)), m_progress(std::move(progress))
    {
        if (!m_file.open(QIODevice::ReadOnly))
            throw Error(Msg::FileError, {m_shownName, m_file.errorString()});
        archiveLimits::require(m_file.size() <= archiveLimits::bytes, m_shownName);
        const QByteArray start = m_file.peek(512);
        m_decompressor = Decompressor::create(start, [this] { return readFile(); });
        m_isZip = start.startsWith("PK");
        // Ubuntu's packages use zstd. Without the library, libarchive would start a program for it.
        const bool isZstd = start.startsWith("\050\265\057\375") && archive_libzstd_version() != nullptr;
        if (!m_decompressor && !m_isZip && !isZstd && !start.startsWith("!<arch>") && start.mid(257, 5) != "ustar")
            throw Error(Msg::ArchiveNotAnArchive, {m_shownName});

        if (m_isZip) {
            // By its central directory, which alone marks links, and whose absence shows a cut-off download.
            archive_read_support_format_zip_seekable(handle());
            archive_read_set_seek_callback(handle(), seek);
            m_directory.emplace(file);
        } else {
            archive_read_support_format_tar(handle());
            archive_read_support_format_ar(handle());
        }
        if (isZstd)
            archive_read_support_filter_zstd(handle());
        check(archive_read_open(handle(), this, nullptr, supply, nullptr) == ARCHIVE_OK);
    }

    std::optional<ArchiveEntry> next()
    {
        archive_entry *header = nullptr;
        const int status = archive_read_next_header(handle(), &header);
        if (status == ARCHIVE_EOF)
            return std::nullopt;
        // A warning here is about a name's encoding.
        check(status == ARCHIVE_OK || status == ARCHIVE_WARN);
        if (archive_entry_is_encrypted(header) != 0)
            throw Error(Msg::ArchiveEncrypted, {m_shownName});

        ArchiveEntry entry{.path = entryText(archive_entry_pathname_w(header), archive_entry_pathname(header)),
                           .size = archive_entry_size(header),
                           .isExecutable = (archive_entry_perm(header) & 0100U) != 0};
        m_size = entry.size;
        // Reaching an entry anew means reading the zip's directory again, which only a large one repays.
        entry.standsAlone = m_isZip && entry.size > 8 * chunkBytes;
        entry.read = [this](const auto &consume) { readContents(consume); };
        // libarchive has read the entry's header, and no further.
        if (const auto deflated
            = m_directory ? m_directory->find(archive_filter_bytes(handle(), 0), entry.size) : std::nullopt) {
            entry.read = [file = m_file.fileName(), shown = m_shownName, progress = m_progress, deflated = *deflated](
                             const auto &consume) { inflateZipEntry(file, shown, deflated, *progress, consume); };
        } else if (entry.standsAlone) {
            entry.read = [file = m_file.fileName(), shown = m_shownName, progress = m_progress,
                          index = m_index](const auto &consume) {
                OpenArchive again(file, shown, progress);
                while (again.m_index <= index)
                    again.check(again.next().has_value());
                again.readContents(consume);
            };
        }
        ++m_index;
        const auto type = archive_entry_filetype(header);
        if (archive_entry_hardlink(header)) {
            entry.type = ArchiveEntry::Type::HardLink;
            entry.linkTarget = entryText(archive_entry_hardlink_w(header), archive_entry_hardlink(header));
        } else if (type == AE_IFLNK) {
            entry.type = ArchiveEntry::Type::SymbolicLink;
            entry.linkTarget = entryText(archive_entry_symlink_w(header), archive_entry_symlink(header));
        } else if (type != AE_IFREG) {
            entry.type = type == AE_IFDIR ? ArchiveEntry::Type::Folder : ArchiveEntry::Type::Other;
        }
        return entry;
    }

    // A tar ends before its compression's checksum does.
    void readToEnd()
    {
        const qint64 end = m_bytesDecoded;
        while (m_decompressor && !readStream().isEmpty())
            archiveLimits::require(m_bytesDecoded - end <= archiveLimits::paddingBytes, m_shownName);
    }

private:
    archive *handle() const { return m_archive.get(); }

    void check(bool isFine) const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (!isFine)
            throw Error(Msg::ArchiveDamaged,
                        {m_shownName, QString::fromUtf8(archive_error_string(handle())).trimmed()});
    }

    void readContents(const std::function<void(QByteArrayView)> &consume)
    {
        QByteArray buffer(std::clamp<qint64>(m_size, 1, chunkBytes), Qt::Uninitialized);
        qint64 left = m_size;
        m_isInContents = true;
        // Older libarchive only warns of a wrong zip checksum, so a warning is a failure too.
        while (const la_ssize_t count = archive_read_data(handle(), buffer.data(), buffer.size())) {
            check(count > 0);
            if ((left -= count) < 0)
                throw Error(Msg::ArchiveDamaged, {m_shownName, "zip: wrong size"});
            m_progress->monitor().stopIfCancelled();
            consume(QByteArrayView(buffer).first(count));
        }
        m_isInContents = false;
    }

    QByteArrayView readFile()
    {
        const qint64 count = m_file.read(m_input.data(), m_input.size());
        if (count < 0)
            throw Error(Msg::FileError, {m_shownName, m_file.errorString()});
        // In a zip, looking for an entry reads ahead, and would be counted again and again.
        if (!m_isZip || m_isInContents)
            m_progress->add(count, m_file.size());
        return QByteArrayView(m_input).first(count);
    }

    QByteArrayView readStream()
    {
        m_progress->monitor().stopIfCancelled();
        if (!m_decompressor)
            return readFile();
        try {
            const qsizetype count = m_decompressor->read(m_output);
            m_bytesDecoded += count;
            archiveLimits::require(m_bytesDecoded <= archiveLimits::bytes, m_shownName);
            return QByteArrayView(m_output).first(count);
        } catch (const Decompressor::Damaged &damage) {
            throw Error(Msg::ArchiveDamaged, {m_shownName, damage.cause});
        }
    }

    // No exception may cross libarchive's C code, so it waits in m_failure.
    static la_ssize_t supply(archive * /*archive*/, void *self, const void **data)
    {
        auto *open = static_cast<OpenArchive *>(self);
        try {
            const QByteArrayView bytes = open->readStream();
            *data = bytes.data();
            return bytes.size();
        } catch (...) {
            open->m_failure = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    static la_int64_t seek(archive * /*archive*/, void *self, la_int64_t offset, int whence)
    {
        QFile &file = static_cast<OpenArchive *>(self)->m_file;
        qint64 origin = 0;
        if (whence != SEEK_SET)
            origin = whence == SEEK_END ? file.size() : file.pos();
        return origin + offset >= 0 && file.seek(origin + offset) ? file.pos() : ARCHIVE_FATAL;
    }

    QFile m_file;
    QString m_shownName;
    std::shared_ptr<ReadingProgress> m_progress;
    bool m_isZip = false;
    std::optional<ZipDirectory> m_directory;
    bool m_isInContents = false;
    int m_index = 0;   // of the next entry
    qint64 m_size = 0; // of the current one
    QByteArray m_input{chunkBytes, Qt::Uninitialized};
    QByteArray m_output{chunkBytes, Qt::Uninitialized};
    qint64 m_bytesDecoded = 0;
    std::unique_ptr<Decompressor> m_decompressor;
    std::exception_ptr m_failure;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
};

ArchiveEntry entryInFolder(const QDir &root, const QFileInfo &file, const Monitor &monitor)
{
    using Type = ArchiveEntry::Type;
    const QString path = file.filePath();
    const FileState state = platform::inspect(path);
    Type type = file.isDir() ? Type::Folder : Type::Other;
    if (state.type == FileType::Link)
        type = Type::SymbolicLink;
    else if (state.type == FileType::File)
        type = Type::File;
    const auto read = [path, &monitor](const std::function<void(QByteArrayView)> &consume) {
        const std::unique_ptr<QFile> input = platform::openFile(path, platform::OpenMode::Read);
        readInChunks(*input, path, [&](QByteArrayView bytes) {
            monitor.stopIfCancelled();
            monitor.report({Phase::Unpacking, input->pos(), input->size()});
            consume(bytes);
        });
    };
    // `cp -s` and `ln -s "$PWD/..."` spell a neighbour out in full.
    const bool leadsInside = state.linkTarget.startsWith(root.path() + '/');
    return {root.relativeFilePath(path),
            type,
            leadsInside ? file.dir().relativeFilePath(state.linkTarget) : state.linkTarget,
            state.size,
            file.isExecutable(),
            read};
}

} // namespace

bool ArchiveEntry::isHostile() const
{
    static const QRegularExpression absolute("^(/|[a-zA-Z]:)");
    const auto leadsOutside = [](const QString &name) {
        return name.contains(absolute) || QDir::cleanPath(name).split('/').contains("..");
    };
    const bool isSymbolic = type == Type::SymbolicLink;
    const QString folder = path.contains('/') ? folderOf(path) : ".";
    return leadsOutside(path) || type == Type::Other || linkTarget.contains(absolute)
           || leadsOutside(isSymbolic ? folder + '/' + linkTarget : linkTarget);
}

void forEachEntry(const QString &file, const QString &shownName, const std::function<void(const ArchiveEntry &)> &visit,
                  const Monitor &monitor)
{
    int count = 0;
    qint64 room = archiveLimits::bytes;
    const auto visitWithinLimits = [&](const ArchiveEntry &entry) {
        archiveLimits::require(++count <= archiveLimits::entries && entry.size >= 0 && entry.size <= room
                                   && entry.path.count('/') <= archiveLimits::pathDepth,
                               shownName);
        room -= entry.size;
        visit(entry);
    };
    if (QFileInfo(file).isDir()) {
        const QDir root(platform::resolvedPath(file));
        constexpr auto everything = QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot;
        for (QDirIterator each(root.path(), everything, QDirIterator::Subdirectories); each.hasNext();)
            visitWithinLimits(entryInFolder(root, each.nextFileInfo(), monitor));
        return;
    }
    OpenArchive archive(file, shownName, std::make_shared<ReadingProgress>(monitor));
    while (const std::optional<ArchiveEntry> entry = archive.next())
        visitWithinLimits(*entry);
    archive.readToEnd();
}

} // namespace gpuready
