#include "core/system/probe/Libraries.h"

#include "core/base/Lists.h"
#include "core/model/catalog/ArchiveNames.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Loader.h"
#include "core/model/snapshot/Xla.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Inventory.h"
#include "core/system/probe/CudnnSets.h"
#include "core/system/probe/LibrarySurvey.h"
#include "core/system/probe/Ownership.h"
#include "core/system/probe/WheelLibraries.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gpuready {

namespace {

// cuDNN's own installer uses bin\12.6 and bin\12.9\x64.
QStringList libraryFoldersUnder(Os os, const QString &root)
{
    if (!isAbsolutePath(os, root))
        return {};
    if (os == Os::Linux)
        return {root, root + "/lib64", root + "/lib"};
    QStringList folders{root, root + "/bin"};
    for (const QString &folder : foldersIn(root + "/bin"))
        folders << folder << folder + "/x64";
    return folders;
}

QList<Environment> bothEnvironments(const Snapshot &snapshot)
{
    return {snapshot.processEnvironment, snapshot.newTerminalEnvironment.value_or(snapshot.processEnvironment)};
}

// Listing the Windows folders that WSL puts in PATH takes seconds.
QStringList programPathOf(const Snapshot &snapshot, const Environment &environment)
{
    return filtered(environment.folders("PATH"), [&](const QString &folder) {
        return isAbsolutePath(snapshot.os, folder) && !(snapshot.isWsl && folder.startsWith("/mnt/"));
    });
}

// What someone may have meant by an entry of a search path: the file's folder, or one below it.
QStringList foldersMeantBy(Os os, const QString &entry)
{
    if (classifyCudnnFile(fileNameOf(entry)))
        return {folderOf(entry)};
    if (os == Os::Linux)
        return libraryFoldersUnder(os, entry);
    // Many a program on Path carries a cuDNN of its own below it.
    static const QRegularExpression suggestive("cudnn|/cuda[^/]*$", QRegularExpression::CaseInsensitiveOption);
    if (!entry.contains(suggestive))
        return {};
    QStringList folders = libraryFoldersUnder(os, entry);
    for (const QString &folder : foldersIn(entry, "*.*"))
        folders << folder << folder + "/x64";
    return folders << entry + "/x64";
}

// Where cuDNN is kept, and where it lands by mistake.
QStringList placesForCudnn(const Snapshot &snapshot)
{
    const Os os = snapshot.os;
    QStringList roots = platform::usualCudnnFolders();
    QStringList folders;
    for (const Environment &environment : bothEnvironments(snapshot)) {
        roots << environment.folder("CUDNN_PATH");
        for (const QString &entry : libraryPathFolders(environment) + programPathOf(snapshot, environment)) {
            const auto holdsMajor
                = [&](int major) { return QFileInfo::exists(folders.last() + '/' + cudnnLibraryName(os, {major})); };
            for (const QString &folder : foldersMeantBy(os, entry)) {
                folders << folder;
                if (!anyOf(QList{5, 6, 7, 8, 9}, holdsMajor))
                    folders.removeLast();
            }
        }
    }
    for (const Toolkit &toolkit : snapshot.toolkits) {
        roots << toolkit.path;
        if (!toolkit.sharesPrefix)
            roots += foldersIn(toolkit.path, "cudnn*") << toolkit.path + "/cuda";
    }
    for (const QString &root : std::as_const(roots))
        folders += libraryFoldersUnder(os, root);
    folders.removeDuplicates();
    return folders;
}

// What is behind a folder that cannot be entered is hidden, so only its name can tell. Another person's is passed over.
QStringList closedFoldersAmong(const QStringList &folders, const QString &cudnnRoot)
{
    QStringList closed;
    for (const QString &folder : folders) {
        if (!folder.contains("cudnn", Qt::CaseInsensitive) && !isInside(Os::Linux, folder, cudnnRoot))
            continue;
        const QFileInfo deepest(nearestExistingFolder(folder));
        if (deepest.isDir() && !deepest.isExecutable() && isRootsOrCallers(deepest.filePath()))
            closed << deepest.canonicalFilePath();
    }
    closed.removeDuplicates();
    return closed;
}

std::optional<PackageManager> ownerByPlace(const QString &path)
{
    if (path.contains("/site-packages/") || path.contains("/dist-packages/"))
        return PackageManager::Pip;
    static const QRegularExpression inEnvironment("/(lib|(Library/)?bin|targets/[^/]+/lib)(/stubs)?/[^/]+$");
    return QFileInfo::exists(QString(path).remove(inEnvironment) + "/conda-meta") ? std::optional(PackageManager::Conda)
                                                                                  : std::nullopt;
}

// Whether a rule may want to move it away.
bool isSuspect(const Snapshot &snapshot, const LibraryCopy &copy)
{
    const QString name = fileNameOf(copy.path);
    if (copy.isTruncated || copy.isStub || isMisnamed(name, copy.ownName))
        return true;
    if (name == driverLibraryName(Os::Linux))
        return snapshot.isWsl && !copy.resolvedPath.startsWith("/usr/lib/wsl/");
    return name == openClLoaderName(Os::Linux) && !snapshot.loading.systemFolders.contains(folderOf(copy.resolvedPath));
}

void describeOwnerOf(LibraryCopy &copy)
{
    // A link that was made by hand is nobody's, whoever owns its target.
    const QString own = QFileInfo(folderOf(copy.path)).canonicalFilePath() + '/' + fileNameOf(copy.path);
    copy.owner = ownerByPlace(own);
    if (!copy.owner)
        copy.owner = platform::systemPackageOwner({copy.path, own});
    // But the target is what has been cut short. conda may own a file in site-packages, too.
    if (copy.isTruncated && copy.owner.value_or(PackageManager::Pip) == PackageManager::Pip)
        copy.owner = packageOwnerOf(copy.resolvedPath);
    if (copy.owner == PackageManager::Conda && !copy.isStub && fileNameOf(own) != openClLoaderName(Os::Linux))
        copy.condaRecord = condaRecordOf(copy.resolvedPath);
}

void describeOwners(Snapshot &snapshot)
{
    QList<LibraryCopy *> suspects;
    for (LibraryCopy &copy : snapshot.libraries) {
        if (isSuspect(snapshot, copy))
            suspects << &copy;
    }
    askSideBySide(suspects, [](LibraryCopy *copy) { describeOwnerOf(*copy); });
    for (Cudnn &cudnn : snapshot.cudnn) {
        cudnn.owner = ownerByPlace(cudnn.path);
        if (cudnn.lostLinks.isEmpty() && (cudnn.unreadableFiles + cudnn.privateFiles).isEmpty())
            continue;
        if (!cudnn.owner)
            cudnn.owner = platform::systemPackageOwner({cudnn.path});
        else if (cudnn.owner == PackageManager::Conda)
            cudnn.condaRecord = condaRecordOf(cudnn.path);
    }
}

// cuDNN's parts count as one library. Windows' Path leads to programs too.
bool holdsOneLibrary(Os os, const QString &folder)
{
    static const QRegularExpression stem(R"(^((lib)?cudnn|.*?(?=\.so|(_\d+)+\.dll)|.*))");
    static const QRegularExpression major(R"((?|\.so\.(\d+)|_(\d+)(_\d+)*\.dll$))");
    const QStringList patterns = os == Os::Linux ? QStringList{"*.so", "*.so.*"}
                                                 : QStringList{"*.dll", "*.exe", "*.com", "*.bat", "*.cmd", "*.ps1"};
    QSet<QString> stems;
    QSet<QString> majors;
    for (QDirIterator files(folder, patterns, QDir::Files); files.hasNext();) {
        const QString name = fileNameOf(files.next()).toLower();
        stems << stem.match(name).captured(1);
        majors << major.match(name).captured(1);
        majors.remove(QString());
        if (stems.size() > 1 || majors.size() > 1)
            return false;
    }
    // A folder that cannot be listed may hold anything.
    return !stems.isEmpty();
}

void describeCompany(Snapshot &snapshot)
{
    QMap<QString, bool> answers;
    for (LibraryCopy &copy : snapshot.libraries) {
        const QString folder = folderOf(copy.path);
        if (!answers.contains(folder))
            answers[folder] = !snapshot.loading.systemFolders.contains(folder, caseOf(snapshot.os))
                              && holdsOneLibrary(snapshot.os, folder);
        copy.isAlone = answers[folder];
    }
}

void describeCompilerFiles(Snapshot &snapshot)
{
    QStringList roots{"/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"};
    QStringList programFolders;
    for (const Environment &environment : bothEnvironments(snapshot)) {
        roots << xlaDataFolder(environment);
        programFolders += programPathOf(snapshot, environment);
    }
    for (const Toolkit &toolkit : std::as_const(snapshot.toolkits))
        roots += toolkit.aliases + QStringList(toolkit.path);
    for (const Python &python :
         filtered(snapshot.pythons, [](const Python &each) { return !each.packages.isEmpty(); })) {
        roots << python.prefix << python.prefix + "/Library";
        for (const QString &packages : python.packageFolders)
            roots << xlaRootsInWheels(packages);
    }
    roots.removeDuplicates();
    for (const QString &root :
         filtered(roots, [&](const QString &each) { return isAbsolutePath(snapshot.os, each); })) {
        programFolders << root + "/bin";
        if (QFileInfo::exists(root + "/nvvm/libdevice/libdevice.10.bc"))
            snapshot.loading.libdeviceRoots << root;
    }
    programFolders.removeDuplicates();
    snapshot.loading.ptxasFolders = filtered(programFolders, [&](const QString &folder) {
        return QFileInfo::exists(folder + '/' + programName(snapshot.os, "ptxas"));
    });
}

std::optional<OddDownload> oddDownloadAt(const QString &path)
{
    struct Format
    {
        const char *name;
        qsizetype offset;
        QByteArray mark;
        const char *endings;
    };
    static const QList<Format> formats{{"gzip", 0, "\x1f\x8b", "tgz|gz"},
                                       {"xz", 0,
                                        "\xfd"
                                        "7zXZ",
                                        "xz|txz"},
                                       {"zip", 0, "PK", "zip|whl|conda"},
                                       {"deb", 0, "!<arch>", "deb"},
                                       {"tar", 257, "ustar", "tar"}};
    static const QRegularExpression isDownload(R"(^(?!.*\.(part|crdownload|download|tmp)$).*(linux|win|amd64))",
                                               QRegularExpression::CaseInsensitiveOption);
    const QString name = fileNameOf(path);
    const QByteArray start = name.contains(isDownload) ? peekFile(path, 512) : QByteArray();
    const Format *format
        = findIn(formats, [&](const Format &each) { return start.mid(each.offset).startsWith(each.mark); });
    if (!format)
        return !start.isEmpty() && identityInArchiveName(name) ? std::optional(OddDownload{path, {}}) : std::nullopt;
    const bool fits = QString(format->endings).split('|').contains(name.section('.', -1), Qt::CaseInsensitive);
    return fits ? std::nullopt : std::optional(OddDownload{path, format->name});
}

QList<OddDownload> findOddDownloads()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    QList<OddDownload> odd;
    for (const QString &name : fileNamesIn(folder, {"cudnn*", "libcudnn*"})) {
        if (const std::optional<OddDownload> download = oddDownloadAt(folder + '/' + name))
            odd << *download;
    }
    return odd;
}

} // namespace

bool holdsCudnn(Os os, const QString &folder)
{
    const auto isMain = [](const QString &name) {
        const std::optional<CudnnFile> file = classifyCudnnFile(name);
        return file && file->isMainLibrary;
    };
    return anyOf(libraryFoldersUnder(os, folder),
                 [&](const QString &each) { return anyOf(fileNamesIn(each, {"*cudnn*"}), isMain); });
}

QStringList boundFoldersOf(const Snapshot &snapshot)
{
    QStringList folders;
    for (const Environment &environment : bothEnvironments(snapshot)) {
        folders += environment.folders(boundFoldersVariable);
        for (const QString &links : filtered(libraryPathFolders(environment), isLinksFolder)) {
            for (const QString &name : fileNamesIn(links, {"lib*"}))
                folders << folderOf(platform::inspect(links + '/' + name).linkTarget);
        }
    }
    for (const Python &python : snapshot.pythons) {
        // A toolkit that is found gets run, so a stranger's list must not lead to one.
        if (python.isStranger)
            continue;
        for (const Binding &binding : python.bindings)
            folders += filtered(binding.folders, [](const QString &folder) {
                return ownerByPlace(folder + '/') != PackageManager::Pip;
            });
    }
    folders.removeDuplicates();
    return folders;
}

void describeLibraries(Snapshot &snapshot)
{
    const Os os = snapshot.os;
    QStringList searchPath;
    for (const Environment &environment : bothEnvironments(snapshot))
        searchPath += libraryPathFolders(environment);
    if (snapshot.target)
        searchPath += libraryPathFolders(snapshot.target->launchedFrom(snapshot.environment()));
    searchPath.removeDuplicates();

    LibraryFinder finder(os, searchPath);
    Loading &loading = snapshot.loading = {finder.systemFolders()};
    for (const Toolkit &toolkit : std::as_const(snapshot.toolkits))
        finder.addFolder(toolkit.libraryFolder);
    if (snapshot.isWsl)
        finder.addFolder(wslDriverFolder);
    const QStringList places = placesForCudnn(snapshot);
    for (const QString &folder : places + boundFoldersOf(snapshot))
        finder.addFolder(folder);
    if (os == Os::Linux)
        loading.closedFolders = closedFoldersAmong(searchPath + places, snapshot.environment().folder("CUDNN_PATH"));

    // A wheel's cuDNN serves its own environment, and is the PC's only when a variable leads to it.
    const qsizetype shared = finder.copies().size();
    for (const Python &python : std::as_const(snapshot.pythons)) {
        if (!python.packages.isEmpty())
            loading.pythons << readPythonLibraries(os, python, finder);
    }
    snapshot.libraries = finder.copies();
    snapshot.cudnn = findCudnn(os, snapshot.libraries.first(shared));
    describeOwners(snapshot);
    describeCompany(snapshot);
    describeCompilerFiles(snapshot);
    loading.oddDownloads = findOddDownloads();
    if (os == Os::Linux)
        loading.accountFolders = accountWideFolders();
}

} // namespace gpuready
