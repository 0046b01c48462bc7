#include "tests/support/RealLoading.h"

#include "core/base/Quoting.h"
#include "core/model/catalog/Components.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/pure/Suite.h"

namespace gpuready::tests {
namespace {

// The release follows the library's own bytes, where the loader does not look.
constexpr const char *releaseMark = "@release ";

QByteArray compiledLibrary(const QString &name, const QStringList &flags = {})
{
    static QMap<QStringList, QByteArray> known;
    const QStringList arguments
        = QStringList{"-shared", "-nostdlib", "-xc", "/dev/null", "-xnone", "-Wl,-soname," + name} + flags;
    if (!known.contains(arguments)) {
        const QTemporaryDir folder;
        runProcess({"/usr/bin/cc", arguments + QStringList{"-o", folder.filePath("out")}});
        known[arguments] = readFile(folder.filePath("out"));
    }
    return known[arguments];
}

void writeLoadable(const QString &path, const QString &name, const QString &release)
{
    writeFile(path, compiledLibrary(name) + releaseMark + release.toUtf8());
}

QStringList namesOfCudnn(const Version &cudnn)
{
    return QStringList(cudnnLibraryName(Os::Linux, cudnn)) + cudnnPartNames(Os::Linux, cudnn);
}

// Returns its site-packages.
QString addLoadingVenv(const QString &prefix, const QString &module, const QString &release, const QStringList &names)
{
    runProcess({"/usr/bin/python3", {"-m", "venv", "--without-pip", prefix}});
    QString packages = foldersIn(prefix + "/lib").value(0) + "/site-packages";
    writeFile(packages + '/' + module + '-' + release + ".dist-info/METADATA", "");
    writeFile(packages + '/' + module + "/__init__.py",
              "import ctypes\nfor name in '" + names.join(' ').toUtf8()
                  + "'.split():\n"
                    "    ctypes.CDLL(name.replace('$ORIGIN', __path__[0]))\n");
    writeFile(
        prefix + "/train.py",
        "import " + module.toUtf8()
            + "\n"
              "paths = {line.split(None, 5)[-1].strip() for line in open('/proc/self/maps') if '/libcu' in line}\n"
              "print(*sorted({open(path, 'rb').read().split(b'"
            + releaseMark + "')[-1].decode() for path in paths}))\n");
    return packages;
}

} // namespace

bool canLoadForReal()
{
    return !onWindows() && QFile::exists("/usr/bin/cc") && QFile::exists("/usr/bin/python3");
}

QString addLoadableToolkit(const Sandbox &pc, const Version &cuda)
{
    QString root = pc.path("cuda-" + cuda.toString());
    QStringList names{cublasLtName(Os::Linux, cuda), openClLoaderName(Os::Linux), "libcupti.so." + cuda.toString()};
    for (const Part part : allParts())
        names << partLibraryName(Os::Linux, part, cuda);
    names.removeAll(QString());
    for (const QString &name : std::as_const(names))
        writeLoadable(root + "/lib64/" + name, name, "cuda-" + cuda.toString());
    writeFile(root + "/version.txt", "CUDA Version " + cuda.toString().toUtf8());
    writeFile(root + "/nvvm/libdevice/libdevice.10.bc", "");
    for (const char *program : {"/bin/nvcc", "/bin/ptxas"})
        writeFile(root + program, "");
    return root;
}

QString addLoadableCudnn(const Sandbox &pc, const Version &cudnn, const Version &cuda)
{
    QString root = pc.path(QString("cudnn-linux-x86_64-%1.1_cuda%2-archive").arg(cudnn.toString()).arg(cuda.major()));
    writeFile(root + "/include/cudnn.h", cudnn.major() < 8 ? versionHeader(cudnn) : "#include \"cudnn_version.h\"\n");
    if (cudnn.major() >= 8)
        writeFile(root + "/include/cudnn_version.h", versionHeader(cudnn));
    for (const QString &name : namesOfCudnn(cudnn)) {
        const QString full = name.section(".so", 0, 0) + ".so." + cudnn.toString();
        writeLoadable(root + "/lib/" + full, name, "cudnn-" + cudnn.toString());
        planting::writeLink(root + "/lib/" + name, full);
    }
    return root;
}

QString addLoadingTensorFlow(const QString &prefix, const Version &release, const Version &cuda, int cudnnMajor)
{
    QStringList names = namesOfCudnn({cudnnMajor});
    for (const Part part : {Part::Runtime, Part::Blas, Part::Rand})
        names << partLibraryName(Os::Linux, part, cuda);
    addLoadingVenv(prefix, "tensorflow", release.toString(), names);
    return prefix + "/bin/python";
}

QString addLoadingPyTorch(const QString &prefix)
{
    const QString packages = addLoadingVenv(prefix, "torch", "2.6.0+cu124", {"$ORIGIN/lib/libtorch_cuda.so"});

    QStringList flags{"-Wl,--no-as-needed,--enable-new-dtags,-rpath,$ORIGIN/../../nvidia/cudnn/lib"};
    for (const QString &name : namesOfCudnn({9})) {
        flags << packages + "/nvidia/cudnn/lib/" + name;
        writeLoadable(flags.last(), name, "cudnn-9.1.0");
    }
    writeFile(packages + "/nvidia_cudnn_cu12-9.1.0.70.dist-info/METADATA", "");
    writeFile(packages + "/torch/lib/libtorch_cuda.so", compiledLibrary("libtorch_cuda.so", flags));
    return prefix + "/bin/python";
}

QStringList loadedBy(const QStringList &interpreters)
{
    QString script = "echo";
    for (const QString &python : interpreters)
        script
            += "; " + shQuoted(python) + " -B " + shQuoted(folderOf(folderOf(python)) + "/train.py") + " || echo fails";
    Command shell{"/bin/bash", {"-l", "-i", "-c", script}, std::chrono::seconds(60)};
    shell.environment.remove("LD_LIBRARY_PATH");
    const QStringList lines = QString::fromUtf8(runProcess(shell).output).split('\n', Qt::SkipEmptyParts);
    return lines.last(std::min(lines.size(), interpreters.size()));
}

} // namespace gpuready::tests
