#include "core/system/archive/Identify.h"

#include "core/base/Lists.h"
#include "core/model/binary/BinaryInfo.h"
#include "core/system/io/BinaryFiles.h"
#include "core/system/io/FileIo.h"

#include <QFile>
#include <QRegularExpression>
#include <QThread>

#include <future>

namespace gpuready {

namespace {

using FileSet = QMap<QString, StagedFile>;

CudnnFile kindOf(const StagedFile &file)
{
    return classifyCudnnFile(file.name).value_or(CudnnFile());
}

// Unpacking on Windows turns a link into an empty file, or one that holds the target's name.
bool isRealLibrary(const StagedFile &file)
{
    constexpr qint64 longestLinkText = 255;
    return file.role == CudnnRole::SharedLibrary && !file.isLink()
           && (file.size > longestLinkText || kindOf(file).os == Os::Windows);
}

QList<StagedFile> realLibraries(const FileSet &files)
{
    return filtered(files.values(), isRealLibrary);
}

void addLink(FileSet &files, const QString &name, const QString &target)
{
    StagedFile link{.name = name, .linkTarget = target};
    link.role = kindOf(link).role;
    files.insert(name, link);
}

// Leaves one real file for each library, under its longest name, and makes its other names a chain of links to that.
void restoreLinkChains(Unpacked &unpacked, int major)
{
    FileSet &files = unpacked.files;
    QMap<QString, StagedFile> realByStem;
    for (const StagedFile &file : realLibraries(files)) {
        StagedFile &real = realByStem[file.name.section(".so", 0, 0)];
        if (!real.isLink() && real.sha256 != file.sha256)
            throw Error(Msg::ArchiveAmbiguous, {unpacked.shownName, real.name + ", " + file.name});
        real = file; // names come in order, so the longest comes last
    }
    const QString suffix = cudnnLibraryName(Os::Linux, {major}).section(".so", 1);
    for (const auto &[stem, real] : realByStem.asKeyValueRange()) {
        QStringList names = files.keys().filter(QRegularExpression('^' + stem + R"(\.so)"))
                            << stem + ".so" << stem + ".so" + suffix;
        names.removeDuplicates();
        names.removeOne(real.name);
        names.sort();
        names << real.name;
        for (qsizetype i = 0; i + 1 < names.size(); ++i) {
            if (cudnnVersionInName(names[i]).isKnown() && cudnnVersionInName(names[i]).major() != major)
                throw Error(Msg::ArchiveAmbiguous, {unpacked.shownName, names[i]});
            if (!names.mid(i + 1).contains(files.value(names[i]).linkTarget))
                addLink(files, names[i], names[i + 1]);
        }
    }
    // Those of a library that is itself missing lead nowhere.
    files.removeIf([&](FileSet::iterator file) {
        return file->role == CudnnRole::SharedLibrary && !realByStem.contains(file->name.section(".so", 0, 0));
    });
}

// Packages hold cudnn_v8.h, and leave cudnn.h to their install script.
void addPlainNames(FileSet &files)
{
    static const QRegularExpression versioned(R"(_v\d+(?=\.[ha]$))");
    for (const StagedFile &file : files.values()) {
        const QString plain = QString(file.name).remove(versioned);
        if (!file.isLink() && !files.contains(plain))
            addLink(files, plain, file.name);
    }
}

// The real file behind a name, or null.
const StagedFile *follow(const FileSet &files, QString name)
{
    for (qsizetype hops = 0; hops <= files.size(); ++hops) {
        const auto file = files.constFind(name);
        if (file == files.constEnd() || !file->isLink())
            return file == files.constEnd() ? nullptr : &*file;
        name = file->linkTarget;
    }
    return nullptr;
}

// Also checks that all libraries are sound, and of one release for one system.
CudnnIdentity identifyLibraries(const Unpacked &unpacked)
{
    CudnnIdentity identity;
    for (const StagedFile &file : realLibraries(unpacked.files)) {
        const std::optional<BinaryInfo> info = readBinaryFile(file.source);
        if (!info || info->os != kindOf(file).os)
            throw Error(Msg::ArchiveDamaged, {unpacked.shownName, file.name});
        if (info->isTruncated)
            throw Error(Msg::LibraryFileTruncated, {file.name});
        Version version = cudnnVersionInName(file.name);
        if (info->fileVersion.startsWith(version))
            version = info->fileVersion.first(3);

        const bool agrees = !version.isKnown() || !identity.version.isKnown() || version.startsWith(identity.version)
                            || identity.version.startsWith(version);
        if (!agrees || (identity.os && (identity.os != info->os || identity.processor != info->processor)))
            throw Error(Msg::ArchiveAmbiguous, {unpacked.shownName, file.name});
        identity = {info->os,
                    info->processor,
                    version.partCount() > identity.version.partCount() ? version : identity.version,
                    {}};
    }
    return identity;
}

Version versionInHeaders(const FileSet &files)
{
    for (const StagedFile &file : files) {
        if (file.role != CudnnRole::Header)
            continue;
        if (Version version = cudnnVersionInHeader(peekFile(file.source)); version.isKnown())
            return version;
    }
    return {};
}

// The CUDA libraries that are named in every so many windows of a binary. By windows, so that a large library is never
// in memory whole.
QList<Version> cudaNamedInShare(const QString &path, Os os, int share, int shares)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throwFileError(file, path);
    static const QRegularExpression name(R"(^(\w+\.so(\.\d+)+|\w+\.dll))");
    constexpr qint64 longestName = 40;
    constexpr qint64 window = 8 << 20;
    const std::string_view marker = os == Os::Linux ? "libcu" : "cu";
    QList<Version> versions;
    for (qint64 start = share * window; start < file.size(); start += shares * window) {
        const qint64 size = std::min(window + longestName, file.size() - start);
        uchar *mapped = file.map(start, size);
        const std::string_view bytes(reinterpret_cast<const char *>(mapped), mapped ? size : 0);
        for (size_t at = bytes.find(marker); at < window; at = bytes.find(marker, at + 1)) {
            const std::string_view text = bytes.substr(at, longestName);
            const std::string_view rest = text.substr(marker.size());
            if (!rest.starts_with("blas") && !rest.starts_with("dart"))
                continue;
            const Version version
                = cudaFromLibraryName(name.match(QString::fromLatin1(QByteArrayView(text))).captured());
            if (version.isKnown())
                versions << version;
        }
        file.unmap(mapped);
    }
    return versions;
}

// The CUDA libraries that a binary names, as imports or for loading later.
QList<Version> cudaNamedIn(const QString &path, Os os)
{
    const int shares = std::min(QThread::idealThreadCount(), 8);
    std::vector<std::future<QList<Version>>> others;
    for (int share = 1; share < shares; ++share)
        others.push_back(std::async(std::launch::async, cudaNamedInShare, path, os, share, shares));
    QList<Version> versions = cudaNamedInShare(path, os, 0, shares);
    for (std::future<QList<Version>> &other : others)
        versions += other.get();
    return versions;
}

Version cudaOf(const Unpacked &unpacked, Os os)
{
    QList<StagedFile> libraries = realLibraries(unpacked.files);
    std::sort(libraries.begin(), libraries.end(),
              [](const StagedFile &a, const StagedFile &b) { return a.size < b.size; });
    Version named;
    for (const StagedFile &library : std::as_const(libraries)) {
        const QList<Version> versions = cudaNamedIn(library.source, os);
        // One that tries several majors tells nothing.
        if (!versions.isEmpty()
            && !anyOf(versions, [&](const Version &v) { return v.major() != versions.first().major(); })) {
            named = *std::max_element(versions.begin(), versions.end());
            break;
        }
    }
    // A label may be more exact than the binaries (10.1 for libcublas.so.10), but never overrules them.
    for (const QString &label : unpacked.labels) {
        if (Version labelled = cudaInArchiveName(label);
            labelled.isKnown() && (!named.isKnown() || labelled.startsWith(named)))
            return labelled;
    }
    return named;
}

void requireWholeSet(const Unpacked &unpacked, Os os, const Version &version)
{
    QStringList needed = QStringList(cudnnLibraryName(os, version)) + cudnnPartNames(os, version);
    if (unpacked.files.contains("cudnn.h") && version.major() >= 8)
        needed << "cudnn_version.h";
    for (const StagedFile &file : unpacked.files) {
        if (file.isLink())
            needed << file.linkTarget;
    }
    QStringList missing = filtered(needed, [&](const QString &name) { return !follow(unpacked.files, name); });
    missing.removeDuplicates();
    if (!missing.isEmpty())
        throw Error(Msg::ArchiveIncomplete, {unpacked.shownName, missing.join(", ")});
}

} // namespace

StagedCudnn identify(Unpacked unpacked)
{
    FileSet &files = unpacked.files;
    StagedCudnn cudnn{.identity = identifyLibraries(unpacked)};
    Version &version = cudnn.identity.version;
    const Version fromHeader = versionInHeaders(files);
    if (!cudnn.identity.os && fromHeader.isKnown())
        throw Error(Msg::ArchiveIncomplete, {unpacked.shownName, "libcudnn.so / cudnn64_*.dll"});
    if (!cudnn.identity.os || (!version.isKnown() && !fromHeader.isKnown()))
        throw Error(Msg::ArchiveHasNoCudnn, {unpacked.shownName});
    if (fromHeader.isKnown() && version.isKnown() && !fromHeader.startsWith(version.first(3)))
        throw Error(Msg::ArchiveAmbiguous,
                    {unpacked.shownName, "cudnn.h " + fromHeader.toString() + ", " + version.toString()});
    if (fromHeader.isKnown())
        version = fromHeader;

    const Os os = *cudnn.identity.os;
    files.removeIf([&](FileSet::iterator file) {
        const bool mayBeLink = os == Os::Linux && file->role != CudnnRole::License;
        return kindOf(*file).os.value_or(os) != os || (file->isLink() && !mayBeLink);
    });
    if (os == Os::Linux) {
        restoreLinkChains(unpacked, version.major());
        addPlainNames(files);
    }
    requireWholeSet(unpacked, os, version);

    cudnn.identity.cuda = cudaOf(unpacked, os);
    cudnn.files = files.values();
    cudnn.mainLibrary = follow(files, cudnnLibraryName(os, version))->source;
    QStringList libraries;
    for (const StagedFile &file : std::as_const(cudnn.files)) {
        if (file.role == CudnnRole::License && cudnn.licenseText.isEmpty())
            cudnn.licenseText = QString::fromUtf8(peekFile(file.source)).remove('\r');
        if (isRealLibrary(file))
            libraries << file.source;
    }
    cudnn.needsZlibwapi = cudnnNeedsZlibwapi(libraries);
    return cudnn;
}

} // namespace gpuready
