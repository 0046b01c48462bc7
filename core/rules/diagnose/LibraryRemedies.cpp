#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Bindings.h"
#include "core/rules/diagnose/LibraryRules.h"

namespace gpuready::rules {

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
    static const QMap<QString, QString> named{
        {"cudart", "cuda-runtime"}, {"nvrtc", "cuda-nvrtc"}, {"cublaslt", "cublas"}};
    const LibraryName library = parseLibraryName(fileNameOf(path)).value_or(LibraryName());
    const QString stem = library.stem.section('_', 0, 0);
    const QList<PythonPackage> &packages = python.packages;
    const auto holdsIt = [&](const PythonPackage &package) {
        if (package.folder.isEmpty() || !isInside(os, path, package.folder))
            return false;
        const QString top = path.mid(package.folder.size() + 1).section('/', 0, 0).section('_', 0, 0);
        const QString name = top == "nvidia" ? "nvidia-" + named.value(stem, stem) : top;
        return package.name == name || package.name.startsWith(name + "-cu") || package.name == name + "-gpu";
    };
    const PythonPackage *ofThatMajor = findIn(packages, [&](const PythonPackage &package) {
        return holdsIt(package) && package.version.major() == library.number.major();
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
        if (wheel->name == "torch" && wheel->variant.startsWith("cu"))
            words << "--index-url"
                  << "https://download.pytorch.org/whl/" + wheel->variant;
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

bool hasRaised(const Case &pc, Msg id, const QString &firstArgument)
{
    return anyOf(pc.findings, [&](const Finding &finding) {
        return finding.message.id == id
               && (firstArgument.isEmpty()
                   || finding.message.arguments.value(0).compare(firstArgument, caseOf(pc.snapshot.os)) == 0);
    });
}

QString chainOf(const Case &pc, const LibraryImport &import)
{
    return pc.shown((import.chain + QStringList(import.hit.copy ? import.hit.copy->path : import.name)).join(" → "));
}

Remedy installWhatIsMissing(const Case &pc)
{
    Goal goal = pc.goal;
    if (!goal.isFramework() && !goal.version.isKnown() && pc.toolkit)
        goal.version = pc.toolkit->version.first(2);
    goal.isStated = true;
    return remedies::InstallStack{goal};
}

bool isAloneInFolder(const Case &pc, const LibraryCopy &copy)
{
    return copy.isAlone && isAbsolutePath(pc.snapshot.os, folderOf(copy.path));
}

bool canBind(const Case &pc)
{
    return pc.needs.python && pc.needs.build;
}

Remedy bindTo(const Case &pc, const QStringList &folders, const Toolkit *toolkit)
{
    return remedies::Bind{pc.needs.python->path, pc.needs.module,
                          bindingFor(pc.snapshot.os, *pc.needs.build, folders, toolkit)};
}

Remedy selectToolkit(const Case &pc, const Toolkit &toolkit)
{
    if (!canBind(pc))
        return remedies::SelectToolkit{toolkit.path};
    const Cudnn *cudnn = pc.needs.usesCudnn ? cudnnToKeep(pc.snapshot, toolkit, pc.needs.cudnn.major()) : nullptr;
    return bindTo(pc, {cudnn ? cudnn->folder : QString(), toolkit.libraryFolder}, &toolkit);
}

Remedy offerFolder(const Case &pc, const QString &folder)
{
    // cuDNN is loaded by its path, so what it imports must be loaded too.
    if (canBind(pc))
        return bindTo(pc, {folder, pc.toolkit && !pc.toolkit->sharesPrefix ? pc.toolkit->libraryFolder : QString()});
    return pc.snapshot.os == Os::Linux ? Remedy(remedies::OfferLibraries{{folder}})
                                       : remedies::PutOnPath{"PATH", {folder}};
}

QList<Remedy> letWin(const Case &pc, const QString &folder, const QList<const LibraryCopy *> &rivals)
{
    const Os os = pc.snapshot.os;
    const QString variable = libraryPathVariable(os);
    // A folder of the system's, or of conda's, would bring all its other libraries to the front with it.
    const auto isSharedHere
        = [&](const Toolkit &toolkit) { return toolkit.sharesPrefix && isSamePath(os, toolkit.libraryFolder, folder); };
    const auto isCondasCudnn
        = [&](const Cudnn &cudnn) { return cudnn.owner == PackageManager::Conda && cudnn.folder == folder; };
    const Toolkit *inUse = pc.toolkit ? pc.toolkit : activeToolkit(pc.snapshot, pc.environment);
    const bool mayGoFirst = canBeOnSearchPath(os, folder) && !(inUse && isInAnotherToolkit(pc.snapshot, *inUse, folder))
                            && !pc.snapshot.loading.systemFolders.contains(folder, caseOf(os))
                            && !anyOf(pc.snapshot.toolkits, isSharedHere) && !anyOf(pc.snapshot.cudnn, isCondasCudnn);
    QList<Remedy> all;
    QStringList takenOff;
    bool goesFirst = rivals.isEmpty();
    for (const LibraryCopy *rival : rivals) {
        if (os == Os::Windows && rival->isSystemWide)
            all << remedies::SetAside{rival->path};
        else if (mayGoFirst)
            goesFirst = true;
        else if (!rival->isSystemWide && isAloneInFolder(pc, *rival))
            takenOff << folderOf(rival->path);
        else
            return {};
    }
    takenOff.removeDuplicates();
    if (!takenOff.isEmpty())
        all << remedies::TakeOffPath{variable, takenOff};
    if (mayGoFirst && (goesFirst || !libraryPathFolders(pc.environment).contains(folder, caseOf(os))))
        all << offerFolder(pc, folder);
    return all;
}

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

} // namespace gpuready::rules
