#include "core/system/archive/Unpack.h"

#include "core/system/archive/ArchiveReader.h"
#include "core/system/archive/Limits.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <deque>

namespace gpuready {

namespace {

bool matches(const QString &text, const char *pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(text).hasMatch();
}

// The name that an entry is installed under, if it belongs to cuDNN.
std::optional<QString> installedName(const QString &fileName)
{
    if (matches(fileName, R"(^NVIDIA_SLA_cuDNN_Support\.txt$)"))
        return "NVIDIA_SLA_cuDNN_Support.txt";
    if (matches(fileName, R"(^((cuDNN_)?LICENSE(\.txt)?|copyright)$)"))
        return cudnnLicenseName;
    return classifyCudnnFile(fileName) ? std::optional(fileName.toLower()) : std::nullopt;
}

bool isInnerArchive(const QString &fileName)
{
    return matches(fileName, R"(^(data\.tar(\.\w+)?|.*cudnn.*\.(deb|zip|whl|tgz|tar(\.[gx]z)?|solitairetheme8))$)")
           && !matches(fileName, "samples|jit");
}

// The CUDA that one of several builds is for: bin/12.6/ in the installer's tree, or an inner package's name.
Version variantOf(const ArchiveEntry &entry)
{
    static const QRegularExpression subfolder(R"((?:^|/)(?:bin|include|lib)/(\d+\.\d+)/)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString name = fileNameOf(entry.path);
    return isInnerArchive(name) ? cudaInArchiveName(name) : Version::parse(subfolder.match(entry.path).captured(1));
}

StagedFile stageEntry(const ArchiveEntry &entry, const QString &path, Flushing flushing)
{
    const std::unique_ptr<QFile> file = platform::openFile(path, platform::OpenMode::CreatePrivate);
    HashingWriter writer(*file, folderOf(path), flushing);
    entry.read([&](QByteArrayView bytes) { writer.add(bytes); });
    const QString sha256 = writer.finish();
    return {.source = path, .size = file->size(), .sha256 = sha256};
}

class Unpacker
{
public:
    Unpacker(QString folder, QString shownName, Version wantedCuda, Flushing flushing)
        : m_folder(std::move(folder)), m_wanted(std::move(wantedCuda)), m_flushing(flushing)
    {
        result.shownName = std::move(shownName);
    }

    void unpackFile(const QString &file, int depth, const Monitor &monitor)
    {
        archiveLimits::require(depth <= archiveLimits::depth, result.shownName);
        forEachEntry(
            file, result.shownName, [&](const ArchiveEntry &entry) { visit(entry, depth, monitor); }, monitor);
        awaitAllBut(0);
    }

    Unpacked result;
    Version passedOver; // the CUDA of a build that was left out

private:
    void visit(const ArchiveEntry &entry, int depth, const Monitor &monitor)
    {
        archiveLimits::require(++m_entries <= archiveLimits::entries && entry.size <= archiveLimits::bytes - m_bytes,
                               result.shownName);
        m_bytes += entry.size;
        if (entry.isHostile())
            throw Error(Msg::ArchiveUnsafeEntry, {result.shownName, entry.path});
        const QString fileName = fileNameOf(entry.path);
        if (entry.type == ArchiveEntry::Type::Folder || entry.path.contains("__MACOSX/") || !isOfWantedBuild(entry))
            return;
        if (const QString folder = folderOf(entry.path); !result.labels.contains(folder))
            result.labels << folder;

        if (const std::optional<QString> name = installedName(fileName)) {
            stage(entry, *name);
        } else if (entry.type == ArchiveEntry::Type::File && isInnerArchive(fileName)) {
            result.labels << fileName;
            const QString inner = stageEntry(entry, nextPath(), Flushing::NotEarly).source;
            unpackFile(inner, depth + 1, monitor);
            platform::removeFile(inner);
        }
    }

    bool isOfWantedBuild(const ArchiveEntry &entry)
    {
        const Version variant = variantOf(entry);
        if (!variant.isKnown())
            return true;
        if (!m_wanted.isKnown())
            m_wanted = variant;
        if (variant.major() == m_wanted.major())
            result.labels << "cuda" + variant.toString();
        else
            passedOver = variant;
        return variant.major() == m_wanted.major();
    }

    QString nextPath() const { return m_folder + "/entry-" + QString::number(m_entries); }

    void stage(const ArchiveEntry &entry, const QString &name)
    {
        constexpr int mostAtOnce = 8;
        if (entry.type != ArchiveEntry::Type::File)
            return keep({.linkTarget = fileNameOf(entry.linkTarget).toLower()}, name);
        if (!entry.standsAlone)
            return keep(stageEntry(entry, nextPath(), m_flushing), name);
        // More than there are cores, so that the largest, wherever it comes, starts early.
        awaitAllBut(std::min(2 * QThread::idealThreadCount(), mostAtOnce) - 1);
        m_underWay.emplace_back(name, std::async(std::launch::async, stageEntry, entry, nextPath(), m_flushing));
    }

    void awaitAllBut(size_t count)
    {
        for (; m_underWay.size() > count; m_underWay.pop_front())
            keep(m_underWay.front().second.get(), m_underWay.front().first);
    }

    void keep(StagedFile staged, const QString &name)
    {
        staged.name = name;
        staged.role = classifyCudnnFile(name).value_or(CudnnFile()).role;
        if (const auto earlier = result.files.constFind(name); earlier != result.files.constEnd()) {
            const bool isSame = earlier->sha256 == staged.sha256 && earlier->linkTarget == staged.linkTarget;
            if (!isSame && staged.role != CudnnRole::License)
                throw Error(Msg::ArchiveAmbiguous, {result.shownName, name});
            return;
        }
        // Under its own name, so that a library can be loaded from here and find its parts.
        if (!staged.isLink() && platform::renameOnVolume(staged.source, m_folder + '/' + name))
            staged.source = m_folder + '/' + name;
        result.files.insert(name, staged);
    }

    QString m_folder;
    Version m_wanted;
    Flushing m_flushing;
    int m_entries = 0;
    qint64 m_bytes = 0; // with those of inner archives
    std::deque<std::pair<QString, std::future<StagedFile>>> m_underWay;
};

} // namespace

Unpacked unpack(const QString &archive, const QString &folder, const Version &wantedCuda, const Monitor &monitor,
                Flushing flushing)
{
    const QString shownName = QDir::toNativeSeparators(archive);
    if (const QFileInfo info(archive); info.exists() && !info.isFile() && !info.isDir())
        throw Error(Msg::ArchiveNotAnArchive, {shownName});
    Unpacker unpacker(folder, shownName, wantedCuda, flushing);
    unpacker.unpackFile(archive, 0, monitor);

    // With no build for the wanted CUDA, the other is unpacked after all, so that the refusal can say what it is.
    const bool hasLibrary = std::any_of(unpacker.result.files.begin(), unpacker.result.files.end(),
                                        [](const StagedFile &file) { return file.role == CudnnRole::SharedLibrary; });
    if (!hasLibrary && unpacker.passedOver.isKnown()) {
        makeFolders(folder + "/other");
        unpacker = Unpacker(folder + "/other", shownName, unpacker.passedOver, flushing);
        unpacker.unpackFile(archive, 0, monitor);
    }
    unpacker.result.labels << QFileInfo(archive).fileName();
    return unpacker.result;
}

} // namespace gpuready
