#include "core/system/probe/Toolkits.h"

#include "core/base/Lists.h"
#include "core/model/binary/BinaryInfo.h"
#include "core/model/catalog/Components.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/system/io/BinaryFiles.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Inventory.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpuready {

namespace {

QStringList runtimesIn(Os os, const QString &folder)
{
    return fileNamesIn(folder, {os == Os::Windows ? "cudart64_*.dll" : "libcudart.so.*"});
}

QString findRuntimeFolder(Os os, const QString &root)
{
    QStringList folders{root + "/bin/x64", root + "/bin", root + "/Library/bin"};
    if (os == Os::Linux) {
        folders = QStringList{root + "/lib64", root + "/lib"} + foldersIn(root + "/lib", "*-linux-gnu");
        for (const QString &target : foldersIn(root + "/targets"))
            folders << target + "/lib";
    }
    const QString *folder
        = findIn(folders, [&](const QString &candidate) { return !runtimesIn(os, candidate).isEmpty(); });
    return folder ? *folder : QString();
}

QString firstCapture(const QString &pattern, const QString &text)
{
    return QRegularExpression(pattern).match(text).captured(1);
}

Version versionOfRuntime(Os os, const QString &folder)
{
    Version best;
    for (const QString &name : runtimesIn(os, folder)) {
        Version version = cudaFromLibraryName(name);
        if (os == Os::Windows) {
            // The resource reads 6.14.11.10010, where the last part is CUDA's number.
            const QString resource = readBinaryFile(folder + '/' + name).value_or(BinaryInfo()).fileVersion.toString();
            const Version exact = cudaVersionFromNumber(resource.section('.', 3).toInt());
            if (exact.startsWith(version))
                version = exact;
        }
        best = std::max(best, version);
    }
    return best;
}

Version toolkitVersion(Os os, const QString &root, const QString &runtimeFolder)
{
    const auto text = [&](const QString &name) { return QString::fromUtf8(peekFile(root + '/' + name)); };
    const QString packages = fileNamesIn(root + "/conda-meta", {"cudatoolkit-*", "cuda-version-*"}).join(' ');
    const Version runtime = versionOfRuntime(os, runtimeFolder);
    const QList<Version> claims{
        Version::parse(
            firstCapture(R"re("cuda"\s*:\s*\{[^}]*"version"\s*:\s*"(\d+(\.\d+){1,2}))re", text("version.json"))),
        Version::parse(firstCapture(R"(CUDA Version (\d+(\.\d+)+))", text("version.txt"))),
        Version::parse(firstCapture(R"((?:cudatoolkit|cuda-version)-(\d+(\.\d+)+))", packages)),
        cudaVersionFromNumber(firstCapture(R"(#\s*define\s+CUDA_VERSION\s+(\d+))", text("include/cuda.h")).toInt()),
    };
    // A version file is more exact than the runtime's name, but may be left over from another release.
    const Version *claim = findIn(claims, [&](const Version &version) {
        return version.isKnown() && (!runtime.isKnown() || version.startsWith(runtime.first(2)));
    });
    return claim ? *claim : runtime;
}

QString rootAbove(QString folder)
{
    static const QRegularExpression insideRoot(
        R"(/(targets/[^/]+/lib|lib/[^/]+-linux-gnu|lib|lib64|(Library/)?bin(/x64)?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return folder.remove(insideRoot);
}

// The runtime library, else nvcc, with links followed.
QString sampleFileOf(Os os, const Toolkit &toolkit)
{
    const QString runtime = runtimesIn(os, toolkit.libraryFolder).value(0);
    return platform::resolvedPath(runtime.isEmpty() ? toolkit.nvcc : toolkit.libraryFolder + '/' + runtime);
}

bool holdsPart(Os os, const QString &folder, Part part, const Version &cuda)
{
    const QString name = cuda.isKnown() ? partLibraryName(os, part, cuda) : QString();
    if (name.isEmpty())
        return !libraryPatternOf(os, part).isEmpty() && !fileNamesIn(folder, {libraryPatternOf(os, part)}).isEmpty();
    if (!QFileInfo::exists(folder + '/' + name))
        return false;
    // cuBLAS is two files, and the first cannot start without the second.
    const QString second = cublasLtName(os, cuda);
    return part != Part::Blas || QFileInfo::exists(folder + '/' + second)
           || !importsOfFile(folder + '/' + name).contains(second, caseOf(os));
}

QList<Part> partsOf(Os os, const Toolkit &toolkit)
{
    const QString &root = toolkit.path;
    QList<Part> parts;
    for (const Part part : allParts()) {
        QStringList folders{toolkit.libraryFolder, root + "/extras/CUPTI/lib64", root + "/lib/x64"};
        // These two releases install it for the whole system.
        if (os == Os::Linux && part == Part::Blas && toolkit.version.isWithin({10, 1}, {10, 2}))
            folders += foldersIn("/usr/lib", "*-linux-gnu") + QStringList("/usr/lib64");
        if (anyOf(folders, [&](const QString &folder) { return holdsPart(os, folder, part, toolkit.version); }))
            parts << part;
    }
    if (!toolkit.nvcc.isEmpty())
        parts << Part::Compiler;
    if (QFileInfo::exists(root + "/extras/visual_studio_integration"))
        parts << Part::BuildRules;
    return parts;
}

QStringList ownToolkits()
{
    return foldersIn(platform::toolkitsFolder(Scope::User), "cuda-*")
           + foldersIn(platform::toolkitsFolder(Scope::System), "cuda-*");
}

QStringList candidateRoots(const Environment &environment)
{
    QStringList roots;
    for (const QString &name : environment.variables.keys()) {
        if (name.startsWith("CUDA_PATH") || name == "CUDA_HOME" || name == "CONDA_PREFIX")
            roots << environment.folder(name);
    }
    for (const QString &folder : environment.folders(libraryPathVariable(environment.os))) {
        if (!runtimesIn(environment.os, folder).isEmpty())
            roots << rootAbove(folder);
    }
    return roots;
}

} // namespace

std::optional<Toolkit> readToolkit(Os os, const QString &root)
{
    if (!isAbsolutePath(os, root) || !QFileInfo(root).isDir())
        return std::nullopt;
    Toolkit toolkit{.path = platform::resolvedPath(root)};
    const QString nvcc = toolkit.path + "/bin/" + programName(os, "nvcc");
    const QString runtimeFolder = findRuntimeFolder(os, toolkit.path);
    if (QFileInfo(nvcc).isFile())
        toolkit.nvcc = nvcc;
    else if (runtimeFolder.isEmpty())
        return std::nullopt;

    const QString usualFolder = toolkit.path + (os == Os::Windows ? "/bin" : "/lib64");
    toolkit.libraryFolder = runtimeFolder.isEmpty() ? usualFolder : runtimeFolder;
    toolkit.version = toolkitVersion(os, toolkit.path, runtimeFolder);
    // conda keeps its toolkit in Library on Windows, and partly in targets/<system> on Linux.
    static const QRegularExpression insideEnvironment("/(Library|targets/[^/]+)$",
                                                      QRegularExpression::CaseInsensitiveOption);
    if (QFileInfo::exists(QString(toolkit.path).remove(insideEnvironment) + "/conda-meta"))
        toolkit.owner = PackageManager::Conda;
    toolkit.sharesPrefix = toolkit.owner || QStringList{"/", "/usr", "/usr/local"}.contains(toolkit.path);

    // /usr/local, or a folder with only a link to nvcc, may just lead to the real toolkit.
    const QString realRoot = rootAbove(folderOf(sampleFileOf(os, toolkit)));
    if ((toolkit.path == "/usr/local" || runtimeFolder.isEmpty()) && !isSamePath(os, realRoot, toolkit.path)
        && !findRuntimeFolder(os, realRoot).isEmpty())
        return readToolkit(os, realRoot);
    toolkit.parts = partsOf(os, toolkit);
    toolkit.isOurs = peekFile(toolkit.path + "/version.json").contains(assembledMark);
    if (toolkit.sharesPrefix)
        return toolkit;

    const QStringList programFolders
        = os == Os::Windows ? QStringList{"bin/x64", "bin", "libnvvp"} : QStringList{"bin"};
    for (const QString &name : programFolders) {
        if (QFileInfo(toolkit.path + '/' + name).isDir())
            toolkit.programFolders << toolkit.path + '/' + name;
    }
    return toolkit;
}

QStringList findNvccCopies(const QList<Environment> &environments)
{
    QStringList copies;
    for (const Environment &environment : environments) {
        for (const QString &folder : environment.folders("PATH")) {
            const QString path = folder + '/' + programName(environment.os, "nvcc");
            if (!copies.contains(path) && QFileInfo(path).isFile())
                copies << path;
        }
    }
    return copies;
}

QList<Toolkit> findToolkits(const QList<Environment> &environments, const QStringList &nvccCopies,
                            const QStringList &extraRoots)
{
    const Os os = environments.first().os;
    QStringList roots = extraRoots + platform::usualToolkitFolders() + ownToolkits();
    for (const Environment &environment : environments)
        roots += candidateRoots(environment);
    for (const QString &nvcc : nvccCopies)
        roots << folderOf(folderOf(nvcc));
    roots.removeDuplicates();

    QMap<QString, Toolkit> byPath;
    for (const QString &root : std::as_const(roots)) {
        const std::optional<Toolkit> found = readToolkit(os, root);
        if (!found)
            continue;
        if (!byPath.contains(found->path))
            byPath.insert(found->path, *found);
        if (!isSamePath(os, root, found->path))
            byPath[found->path].aliases << root;
    }

    QList<Toolkit> toolkits = byPath.values();
    for (Toolkit &toolkit : toolkits) {
        // Debian and Ubuntu keep a nearly empty tree there, which guides tell people to name in CUDA_HOME.
        if (toolkit.path == "/usr")
            toolkit.aliases << "/usr/lib/cuda";
    }
    std::stable_sort(toolkits.begin(), toolkits.end(),
                     [](const Toolkit &a, const Toolkit &b) { return a.version > b.version; });
    return toolkits;
}

QList<Toolkit> withOwners(Os os, QList<Toolkit> toolkits)
{
    QStringList samples;
    for (const Toolkit &toolkit : std::as_const(toolkits)) {
        if (!toolkit.owner)
            samples << sampleFileOf(os, toolkit);
    }
    const QMap<QString, PackageManager> owners = platform::systemPackageOwners(samples);
    for (Toolkit &toolkit : toolkits) {
        if (const auto owner = owners.find(sampleFileOf(os, toolkit)); owner != owners.end())
            toolkit.owner = *owner;
    }
    return toolkits;
}

} // namespace gpuready
