#include "tests/support/LibraryPlanting.h"

#include "core/base/Quoting.h"
#include "core/model/catalog/Components.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"

#include <QDir>

namespace gpuready::tests::planting {

void exportVariable(const QString &name, const QString &value)
{
    Sandbox::setVariable(name, value);
    if (onWindows())
        return;
    const QString profile = QDir::homePath() + "/.profile";
    const QString start = "export " + name + '=';
    QStringList lines = QString::fromUtf8(peekFile(profile)).split('\n', Qt::SkipEmptyParts);
    lines.removeIf([&](const QString &line) { return line.startsWith(start); });
    writeFile(profile, (lines << start + shQuoted(value)).join('\n').toUtf8() + '\n');
}

void putOnPath(const QString &variable, const QString &folder)
{
    if (onWindows()) {
        Sandbox::prependLibraryPath(folder);
        return;
    }
    Environment environment = Environment::from(Os::Linux, QProcessEnvironment::systemEnvironment());
    environment.putFirst(variable, {folder});
    exportVariable(variable, environment.value(variable));
}

void putOnLibraryPath(const QString &folder)
{
    putOnPath(libraryPathVariable(platform::hostOs()), folder);
}

QString writeLibrary(const QString &folder, const Binary &binary)
{
    return writeFile(folder + '/' + binary.ownName, bytesOf(platform::hostOs(), binary));
}

void writeLink(const QString &path, const QString &target)
{
    makeFolders(folderOf(path));
    QFile::remove(path);
    platform::makeLink(path, target);
}

QString addSelectedToolkit(const Sandbox &pc, const Version &cuda)
{
    const Os os = platform::hostOs();
    QString root = pc.path("cuda-" + cuda.toString());
    const QString folder = Sandbox::libraryFolder(root);
    for (const Part part : allParts()) {
        const QString name = partLibraryName(os, part, cuda);
        if (!name.isEmpty())
            writeLibrary(folder, {name, part == Part::Blas ? QStringList(cublasLtName(os, cuda)) : QStringList()});
    }
    writeLibrary(folder, {cublasLtName(os, cuda)});
    writeFile(root + "/version.txt", "CUDA Version " + cuda.toString().toUtf8());
    pc.addDriver();
    putOnLibraryPath(folder);
    exportVariable("CUDA_PATH", nativePath(os, root));
    return root;
}

void writeCudnnLibrary(const QString &folder, const QString &name, const CudnnRecipe &recipe)
{
    const Os os = platform::hostOs();
    Binary binary{name, {}, recipe.version};
    if (name.contains("_ops"))
        binary.imports << cublasName(os, recipe.cuda);
    if (name.contains("_cnn") && recipe.needsZlibwapi)
        binary.imports << zlibwapiName;
    if (onWindows() || recipe.isWheel) {
        writeLibrary(folder, binary);
        return;
    }
    const QString shortest = name.section(".so", 0, 0) + ".so";
    const QString full = shortest + '.' + recipe.version.toString();
    writeFile(folder + '/' + full, bytesOf(os, binary));
    writeLink(folder + '/' + name, full);
    writeLink(folder + '/' + shortest, name);
}

void writeCudnnLibraries(const QString &folder, const CudnnRecipe &recipe)
{
    const Os os = platform::hostOs();
    for (const QString &name : cudnnPartNames(os, recipe.version) + QStringList(cudnnLibraryName(os, recipe.version)))
        writeCudnnLibrary(folder, name, recipe);
}

QString writeCudnn(const QString &root, const CudnnRecipe &recipe)
{
    writeFile(root + "/include/cudnn.h", "#include \"cudnn_version.h\"\n");
    writeFile(root + "/include/cudnn_version.h", versionHeader(recipe.version));
    writeCudnnLibraries(Sandbox::libraryFolder(root), recipe);
    return Sandbox::libraryFolder(root);
}

QString addVenv(const Sandbox &pc, const QStringList &packages, const Version &python, bool is32Bit)
{
    const QString prefix = pc.path("venv");
    const QString interpreter = prefix + (onWindows() ? "/Scripts/python.exe" : "/bin/python");
    is32Bit ? writeFile(interpreter, bytesOf(platform::hostOs(), {.is32Bit = true})) : writeStandInPython(interpreter);
    writeFile(prefix + "/pyvenv.cfg", "version = " + python.toString().toUtf8() + ".0\n");
    writeFile(folderOf(interpreter) + (onWindows() ? "/activate.bat" : "/activate"), "\n");
    QString folder = prefix + (onWindows() ? QString("/Lib") : "/lib/python" + python.toString()) + "/site-packages";
    makeFolders(folder);
    for (const QString &package : packages)
        writeFile(folder + '/' + package + ".dist-info/METADATA", "");
    putOnPath("PATH", folderOf(interpreter));
    return folder;
}

} // namespace gpuready::tests::planting
