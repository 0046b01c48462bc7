#include "core/system/probe/CudnnSets.h"

#include "core/base/Lists.h"
#include "core/model/binary/BinaryInfo.h"
#include "core/model/catalog/ArchiveNames.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/system/io/BinaryFiles.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {

namespace {

// The nearest include/, and the installer's include\12.6 or Debian's include/x86_64-linux-gnu in it.
QStringList headerFoldersNear(const QString &libraryFolder)
{
    QStringList folders;
    QString root = libraryFolder;
    for (int level = 0; level < 3 && folders.isEmpty(); ++level) {
        root = folderOf(root);
        if (const QString include = root + "/include"; QFileInfo::exists(include))
            folders = QStringList(include) + foldersIn(include, "*.*") + foldersIn(include, "*-linux-gnu");
    }
    return folders;
}

// Returns the headers that belong to it.
QStringList readHeaders(Cudnn &cudnn, int major)
{
    QStringList headers;
    for (const QString &folder : headerFoldersNear(cudnn.folder)) {
        const QStringList names = fileNamesIn(folder, {"cudnn*.h"});
        for (const QString &name : names) {
            const QString path = folder + '/' + name;
            if (classifyCudnnFile(name))
                headers << path;
            const Version version
                = name == "cudnn.h" || name.startsWith("cudnn_v") ? cudnnVersionInHeader(peekFile(path)) : Version();
            // Of several majors in one folder, the plain names belong to the one that was installed last.
            const bool isPlain = name == "cudnn.h" || name == "cudnn_version.h";
            if (version.major() == major && !cudnn.hasHeaders && (isPlain || !cudnn.headerVersion.isKnown())) {
                cudnn.headerVersion = version;
                cudnn.hasHeaders = isPlain;
            }
        }
        if (major >= 8 && !names.contains("cudnn_version.h")
            && peekFile(folder + "/cudnn.h").contains("cudnn_version.h"))
            cudnn.missingHeaders = {"cudnn_version.h"};
    }
    if (cudnn.hasHeaders)
        cudnn.missingHeaders.clear();
    return headers;
}

// Reading hundreds of megabytes is left to the fix, which compares all before it replaces anything.
bool seemsSameFile(const QString &a, const QString &b)
{
    const auto sample = [](const QString &path) {
        constexpr qint64 length = 1 << 16;
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            return QByteArray();
        const QByteArray start = file.read(length);
        file.seek(std::max<qint64>(0, file.size() - length));
        return QByteArray(start + file.read(length) + QByteArray::number(file.size()));
    };
    return sample(a) == sample(b);
}

// For one library's chain: libcudnn.so, libcudnn.so.8, libcudnn.so.8.9.0. A wheel's has no third name, and is sound.
QList<LostLink> lostLinksOf(const QString &folder, const QStringList &names, const QString &name)
{
    const auto typeOf = [&](const QString &each) { return platform::inspect(folder + '/' + each).type; };
    QString full;
    for (const QString &each : names) {
        if (each.startsWith(name + '.') && cudnnVersionInName(each) > cudnnVersionInName(full)
            && typeOf(each) == FileType::File)
            full = each;
    }
    QList<LostLink> lost;
    const QString middle = folder + '/' + name;
    const bool isThere = QFileInfo::exists(middle);
    if (!full.isEmpty() && !isThere) {
        lost.append({middle, full, LostLink::State::Absent});
    } else if (!full.isEmpty() && typeOf(name) == FileType::File) {
        const bool isSame = seemsSameFile(middle, folder + '/' + full);
        lost.append({middle, full, isSame ? LostLink::State::SameFile : LostLink::State::OtherFile});
    }
    // The shortest name is only for linking, and may be another major's.
    const QString shortest = name.section(".so", 0, 0) + ".so";
    const QString real = isThere ? middle : folder + '/' + full;
    if (typeOf(shortest) == FileType::File && QFileInfo(real).isFile() && seemsSameFile(folder + '/' + shortest, real))
        lost.append({folder + '/' + shortest, name, LostLink::State::SameFile});
    return lost;
}

void readPermissions(Cudnn &cudnn, const QStringList &files)
{
    for (const QString &path : files) {
        const QFileInfo file(QFileInfo(path).canonicalFilePath());
        if (!file.isFile())
            continue;
        // A folder that is private too shows that it is meant so.
        const bool isPrivate = !file.permission(QFile::ReadGroup) && !file.permission(QFile::ReadOther)
                               && QFileInfo(file.path()).permission(QFile::ExeOther);
        if (!file.isReadable())
            cudnn.unreadableFiles << file.filePath();
        else if (isPrivate && platform::isElevated())
            cudnn.privateFiles << file.filePath();
    }
    cudnn.unreadableFiles.removeDuplicates();
    cudnn.privateFiles.removeDuplicates();
}

// cuDNN 8 imports its cuBLAS. cuDNN 9 does not, but a small part of it names the compiler that built it.
Version cudaOfSet(Os os, const Cudnn &cudnn, const QStringList &files)
{
    for (const QString &path : files) {
        for (const QString &import : importsOfFile(path)) {
            if (const Version cuda = cudaFromLibraryName(import); cuda.isKnown())
                return cuda.first(1);
        }
    }
    constexpr qint64 quicklyRead = 8 << 20;
    for (const QString &name : cudnnPartNames(os, cudnn.version).filter("_cnn")) {
        const QByteArray release
            = bytesAfter(cudnn.folder + '/' + name, "tools, release ", 3, quicklyRead).value_or(QByteArray());
        if (release.endsWith('.'))
            return Version::parse(release.chopped(1));
    }
    static const QRegularExpression installersFolder(R"(/CUDNN/v[\d.]+/bin/(\d\d)\.\d+(/x64)?$)",
                                                     QRegularExpression::CaseInsensitiveOption);
    const Version labelled = Version::parse(installersFolder.match(cudnn.folder).captured(1));
    const QString top = fileNameOf(folderOf(cudnn.folder));
    return labelled.isKnown() || !top.endsWith("-archive") ? labelled : cudaInArchiveName(top).first(1);
}

Cudnn readCudnn(Os os, const LibraryCopy &main, int major)
{
    Cudnn cudnn{main.resolvedPath, cudnnLibraryName(os, {major}), platform::resolvedPath(folderOf(main.path))};
    const QStringList headers = readHeaders(cudnn, major);
    const QStringList parts = cudnnPartNames(os, {major});
    if (os == Os::Linux) {
        const QStringList present = fileNamesIn(cudnn.folder, {"libcudnn*"});
        for (const QString &name : parts + QStringList(cudnn.libraryName))
            cudnn.lostLinks += lostLinksOf(cudnn.folder, present, name);
    }
    // A header says nothing about the binary that loads, so it speaks only when the binary is silent.
    if (main.version.major() == major && main.version.partCount() > 1)
        cudnn.version = main.version;
    else
        cudnn.version = cudnn.headerVersion.isKnown() ? cudnn.headerVersion : Version{major};

    QStringList files{cudnn.path};
    for (const QString &part : parts) {
        files << cudnn.folder + '/' + part;
        const auto isItsLink = [&](const LostLink &link) { return link.path == files.last(); };
        if (!QFileInfo::exists(files.last()) && !anyOf(cudnn.lostLinks, isItsLink))
            cudnn.missingParts << part;
    }
    cudnn.cuda = cudaOfSet(os, cudnn, files);
    if (os == Os::Windows)
        cudnn.needsZlibwapi = cudnnNeedsZlibwapi(files);
    else
        readPermissions(cudnn, files + headers);
    return cudnn;
}

} // namespace

QList<Cudnn> findCudnn(Os os, const QList<LibraryCopy> &libraries)
{
    QList<Cudnn> sets;
    for (const LibraryCopy &copy : libraries) {
        const QString name = fileNameOf(copy.path);
        const std::optional<CudnnFile> file
            = name.contains("cudnn", caseOf(os)) ? classifyCudnnFile(name) : std::nullopt;
        if (!file || !file->isMainLibrary || !file->major || isMisnamed(name, copy.ownName)
            || isLinksFolder(folderOf(copy.path)))
            continue;
        // A full name stands for the set only where the one that programs ask for is lost.
        const QString folder = platform::resolvedPath(folderOf(copy.path));
        const QString asked = cudnnLibraryName(os, {*file->major});
        const bool isAsked = name.compare(asked, caseOf(os)) == 0;
        const auto isKnown = [&](const Cudnn &known) {
            return isSamePath(os, known.path, copy.resolvedPath)
                   || (known.folder == folder && known.libraryName == asked);
        };
        if ((isAsked || !QFileInfo::exists(folder + '/' + asked)) && !anyOf(sets, isKnown))
            sets << readCudnn(os, copy, *file->major);
    }
    return sets;
}

} // namespace gpuready
