#include "core/system/platform/Inventory.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Variables.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/linux/SystemFiles.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gpuready::platform {

namespace {

QString attribute(const QString &device, const QString &name)
{
    return QString::fromLatin1(peekFile(device + '/' + name)).trimmed().remove("0x");
}

// As nvcc takes a compiler: a folder that holds gcc, a path, or a name in PATH.
QString programNamedBy(const QString &text, const QStringList &folders)
{
    if (text.isEmpty() || folders.isEmpty())
        return {};
    return QStandardPaths::findExecutable(text.contains('/') && QFileInfo(text).isDir() ? text + "/gcc" : text,
                                          folders);
}

// Nothing else that a variable names is run. Clang would answer too, with a version that means something else.
Version versionOfGcc(const QString &path)
{
    static const QRegularExpression gcc(R"((^|-)(gcc|g\+\+|c\+\+|cc)(-?[\d.]+)?$)");
    if (!fileNameOf(path).contains(gcc) || QFileInfo(path).canonicalFilePath().contains("clang"))
        return {};
    return Version::parse(runProcess({path, {"-dumpfullversion", "-dumpversion"}}).output.trimmed());
}

class GccList
{
public:
    void add(const QString &path, const QString &alias = {})
    {
        // ccache is one file under every compiler's name.
        const QString real = QFileInfo(path).canonicalFilePath();
        const QString key = real.contains("ccache") ? path : real;
        if (!m_versions.contains(key) && !real.isEmpty())
            m_versions[key] = versionOfGcc(path);
        const Version version = m_versions.value(key);
        if (!version.isKnown())
            return;
        auto known = std::find_if(compilers.begin(), compilers.end(),
                                  [&](const Compiler &compiler) { return compiler.version == version; });
        if (known == compilers.end())
            known = compilers.insert(compilers.cend(), {"GCC", path, version});
        if (!alias.isEmpty() && !known->aliases.contains(alias))
            known->aliases << alias;
    }

    QList<Compiler> compilers;

private:
    QMap<QString, Version> m_versions;
};

OpenClDriver driverInIcdFile(const QString &file)
{
    return {shortText(file).section('\n', 0, 0).trimmed(), file};
}

} // namespace

QList<Gpu> pciGpus(const QString &root)
{
    QList<Gpu> gpus;
    for (const QString &device : foldersIn(under(root, "sys/bus/pci/devices"))) {
        if (!attribute(device, "class").startsWith("03"))
            continue;
        Gpu gpu;
        gpu.pciId = attribute(device, "vendor") + ':' + attribute(device, "device");
        gpu.pciAddress = fileNameOf(device).section('.', 0, 0);
        gpu.boundDriver = fileNameOf(QFileInfo(device + "/driver").symLinkTarget());
        gpus << gpu;
    }
    return gpus;
}

Version kernelDriverVersion(const QString &root)
{
    static const QRegularExpression version(R"(Kernel Module\s+(?:for \S+\s+)?(\d+(\.\d+)+))");
    return Version::parse(version.match(shortText(under(root, "proc/driver/nvidia/version"))).captured(1));
}

QStringList usualToolkitFolders()
{
    return foldersIn("/usr/local", "cuda*") + foldersIn("/opt", "cuda*") + QStringList{"/usr"} + condaEnvironments();
}

QStringList usualCudnnFolders()
{
    return {};
}

QStringList systemLibraries(const QStringList &patterns)
{
    // QDir::match would compile each pattern again for each of the cache's thousand lines.
    QStringList expressions;
    for (const QString &pattern : patterns)
        expressions << QRegularExpression::wildcardToRegularExpression(pattern);
    const QRegularExpression wanted(expressions.join('|'), QRegularExpression::CaseInsensitiveOption);
    QStringList paths;
    const QString cache = QString::fromLocal8Bit(runProcess({"/sbin/ldconfig", {"-p"}}).output);
    for (const QString &line : cache.split('\n')) {
        const QString path = line.section(" => ", 1);
        if (!path.isEmpty() && fileNameOf(path).contains(wanted))
            paths << path;
    }
    // The loader tries these after its cache, so a library there is found even before ldconfig has run.
    for (const QString &folder : foldersIn("/usr/lib", "*-linux-gnu") + QStringList{"/usr/lib"}) {
        for (const QString &name : fileNamesIn(folder, patterns))
            paths << folder + '/' + name;
    }
    paths.removeDuplicates();
    return paths;
}

QStringList usualPythons()
{
    QStringList paths;
    for (const QString folder : {"/usr/bin", "/usr/local/bin"}) {
        for (const QString &name : fileNamesIn(folder, {"python3.?", "python3.??"}))
            paths << folder + '/' + name;
    }
    return paths;
}

QString pythonUserFolder(const Version &python, bool /*isFromStore*/)
{
    return QDir::homePath() + "/.local/lib/python" + python.toString() + "/site-packages";
}

QList<Compiler> hostCompilers(const Environment &environment, const QList<Toolkit> &toolkits)
{
    // WSL appends Windows' folders, which are slow to list and hold no GCC for Linux.
    const QStringList folders = filtered(environment.folders("PATH"), [](const QString &folder) {
        static const QRegularExpression windowsDrive("^/mnt/[a-z]/");
        return folder.startsWith('/') && !folder.contains(windowsDrive);
    });
    GccList list;
    const QString standard = programNamedBy("g++", folders);
    list.add(standard);
    for (const QString &folder : folders) {
        for (const QString &path : filesIn(folder, {"g++-[0-9]*"}))
            list.add(path);
    }
    // nvcc runs gcc, which need not be g++'s version, but which compiles no C++ without one.
    if (!standard.isEmpty()) {
        const QString gcc = programNamedBy("gcc", folders);
        list.add(gcc.isEmpty() ? standard : gcc, "gcc");
    }
    QStringList named{environment.value("CUDAHOSTCXX")};
    for (const Toolkit &toolkit : toolkits) {
        named << compilerNamedForNvcc(environment, toolkit.version);
        // nvcc puts its own folder first in PATH. Debian's is a script that starts the real one elsewhere.
        if (!toolkit.nvcc.isEmpty())
            list.add((toolkit.path == "/usr" ? "/usr/lib/nvidia-cuda-toolkit" : toolkit.path) + "/bin/gcc",
                     toolkit.nvcc);
    }
    for (const QString &text : std::as_const(named))
        list.add(programNamedBy(text, folders), text);
    return list.compilers;
}

QStringList usualSmiFolders()
{
    return {"/usr/lib/wsl/lib"};
}

OpenCl openClRegistrations(const Environment &environment, const QString &loader, const QString &root)
{
    OpenCl openCl{.vendorsFolder = environment.folder("OPENCL_VENDOR_PATH")};
    const QString chosen = environment.value("OCL_ICD_VENDORS");
    const QString prefix = folderOf(folderOf(loader));
    // conda-forge's loader is built for its environment. A toolkit's own loader there still reads /etc.
    const bool isCondas = !prefix.isEmpty() && !fileNamesIn(prefix + "/conda-meta", {"ocl-icd-[0-9]*"}).isEmpty();
    if (!chosen.isEmpty() && QFileInfo(chosen).isDir())
        openCl.vendorsFolder = QDir(chosen).absolutePath();
    if (openCl.vendorsFolder.isEmpty()) {
        openCl.condaPrefix = isCondas ? prefix : QString();
        openCl.vendorsFolder = under(isCondas ? prefix : root, "etc/OpenCL/vendors");
    }

    if (chosen.isEmpty() || QFileInfo(chosen).isDir()) {
        // The package ocl-icd-system links the system's folder into conda's.
        const QStringList linked = openCl.condaPrefix.isEmpty() ? QStringList() : foldersIn(openCl.vendorsFolder);
        for (const QString &folder : QStringList(openCl.vendorsFolder) + linked) {
            for (const QString &file : filesIn(folder, {"*.icd"}))
                openCl.drivers << driverInIcdFile(file);
        }
    } else {
        // ocl-icd also takes one .icd file, or one library.
        const QString file = QDir(std::exchange(openCl.vendorsFolder, {})).filePath(chosen);
        if (chosen.endsWith(".icd") && QFileInfo::exists(file))
            openCl.drivers << driverInIcdFile(file);
        else if (chosen.contains(".so"))
            openCl.drivers.append({chosen});
    }
    for (const QString &library : environment.folders("OCL_ICD_FILENAMES"))
        openCl.drivers.append({library});
    return openCl;
}

QStringList usualOpenClDrivers(const QString &root)
{
    QStringList libraries{"libnvidia-opencl.so.1", "libamdocl64.so", "libpocl.so.2"};
    for (const char *path :
         {"opt/rocm/lib/libamdocl64.so", "opt/rocm/opencl/lib/libamdocl64.so",
          "usr/lib/x86_64-linux-gnu/intel-opencl/libigdrcl.so", "usr/lib64/intel-opencl/libigdrcl.so"})
        libraries << under(root, path);
    return libraries;
}

QMap<QString, PackageManager> systemPackageOwners(const QStringList &paths)
{
    if (paths.isEmpty())
        return {};
    // No answer in time must not be taken for "nobody's".
    const auto claims = [](const ProcessResult &answer, const QByteArray &sign) {
        return answer.output.contains(sign) || answer.end == ProcessResult::End::TimedOut;
    };
    // dpkg takes patterns, and prints a line for each path that it owns.
    static const QRegularExpression wildcard(R"(([*?[\\]))");
    const ProcessResult ofDpkg
        = runProcess({"dpkg-query", QStringList{"--search"} + QStringList(paths).replaceInStrings(wildcard, R"(\\1)")});
    // rpm does not say which path it answers for, so it is asked about each only if it owns any.
    const auto rpmOwnsAnyOf = [&](const QStringList &some) {
        return claims(runProcess({"rpm", QStringList{"-qf", "--qf", "\\towned\\n"} + some}), "\towned\n");
    };
    const bool rpmOwnsAny = !QStandardPaths::findExecutable("rpm").isEmpty() && rpmOwnsAnyOf(paths);
    QMap<QString, PackageManager> owners;
    for (const QString &path : paths) {
        if (claims(ofDpkg, ": " + QFile::encodeName(path) + '\n'))
            owners[path] = PackageManager::Dpkg;
        else if (rpmOwnsAny && rpmOwnsAnyOf({path}))
            owners[path] = PackageManager::Rpm;
    }
    return owners;
}

} // namespace gpuready::platform
