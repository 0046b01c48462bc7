#include "core/rules/findings/common/PackageCommands.h"

#include "core/base/Quoting.h"
#include "core/model/catalog/LibraryNames.h"

namespace gpuready::findings {

namespace {

QStringList packageCommands(const QString &apt, const QString &dnf, const QString &path,
                            std::optional<PackageManager> owner)
{
    if (owner == PackageManager::Dpkg)
        return {"sudo apt-get " + apt + " \"$(" + commandLine(Os::Linux, {"dpkg-query", "--search", path})
                + " | cut -d: -f1)\""};
    if (owner == PackageManager::Rpm)
        return {"sudo dnf " + dnf + " \"$(" + commandLine(Os::Linux, {"rpm", "-qf", path}) + ")\""};
    return {};
}

// NVIDIA's wheels share one folder and are named after their library. A framework has a folder of its own.
const PythonPackage *wheelHolding(Os os, const Python &python, const QString &path)
{
    const std::optional<LibraryName> library = parseLibraryName(fileNameOf(path));
    const QList<PythonPackage> &packages = python.packages;
    const auto holdsIt = [&](const PythonPackage &package) {
        if (package.folder.isEmpty() || !isInside(os, path, package.folder))
            return false;
        const QString top = path.mid(package.folder.size() + 1).section('/', 0, 0).section('_', 0, 0);
        const QString name = top == "nvidia" && library ? library->wheel() : top;
        return package.name == name || package.name.startsWith(name + "-cu") || package.name == name + "-gpu";
    };
    const PythonPackage *ofThatMajor = findIn(packages, [&](const PythonPackage &package) {
        return library && holdsIt(package) && package.version.major() == library->number.major();
    });
    return ofThatMajor ? ofThatMajor : findIn(packages, holdsIt);
}

QStringList pipReinstallCommands(const Case &pc, const QString &path)
{
    for (const Python &python : pc.snapshot.pythons) {
        const PythonPackage *wheel = wheelHolding(pc.snapshot.os, python, path);
        if (!wheel)
            continue;
        QStringList words{pc.shown(python.path),
                          "-m",
                          "pip",
                          "install",
                          "--force-reinstall",
                          "--no-deps",
                          wheel->name + "==" + wheel->version.toString()};
        // PyPI's file of that release may be for another CUDA, or for none.
        if (const Framework *framework = frameworkWithPackage(wheel->name);
            framework && !framework->variantIndex.isEmpty() && wheel->variant.startsWith("cu"))
            words << "--index-url" << framework->variantIndex + wheel->variant;
        return {commandLine(pc.snapshot.os, words)};
    }
    return {};
}

// A record is named PREFIX/conda-meta/NAME-VERSION-BUILD.json.
QString condaReinstallCommand(const Case &pc, const QString &record)
{
    const QString stem = fileNameOf(record).section('.', 0, -2);
    const QStringList package{stem.section('-', 0, -3), stem.section('-', -2, -2), stem.section('-', -1)};
    return commandLine(pc.snapshot.os, {"conda", "install", "--prefix", pc.shown(folderOf(folderOf(record))),
                                        "--force-reinstall", package.join('=')});
}

} // namespace

QStringList reinstallCommands(const Case &pc, const QString &path, std::optional<PackageManager> owner,
                              const QString &condaRecord)
{
    if (!condaRecord.isEmpty())
        return {condaReinstallCommand(pc, condaRecord)};
    if (owner == PackageManager::Pip)
        return pipReinstallCommands(pc, path);
    return packageCommands("install --reinstall", "reinstall", path, owner);
}

QStringList removalCommands(const QString &path, std::optional<PackageManager> owner)
{
    return packageCommands("remove", "remove", path, owner);
}

} // namespace gpuready::findings
