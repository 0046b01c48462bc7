#include "core/rules/diagnose/LoadOrder.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Components.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Wheels.h"

namespace gpuready {

namespace {

QStringList toolkitNames(Os os, const Version &cuda)
{
    if (!cuda.isKnown())
        return {};
    QStringList names;
    for (const Part part : allParts()) {
        names << partLibraryName(os, part, cuda);
        if (part == Part::Blas)
            names << cublasLtName(os, cuda);
    }
    return names;
}

Version cudnnInNames(const Snapshot &snapshot, const Needs &needs, const Environment &environment)
{
    if (needs.cudnn.isKnown() || !needs.usesCudnn)
        return needs.cudnn;
    const Cudnn *intended = intendedCudnn(snapshot, environment, needs.toolkit);
    return intended ? intended->version : Version();
}

QStringList namesThatMatter(const Snapshot &snapshot, const Needs &needs, const Version &cudnn)
{
    const Os os = snapshot.os;
    QStringList names = QStringList(driverLibraryName(os)) + toolkitNames(os, cudaInNames(needs));
    if (cudnn.isKnown())
        names += QStringList(cudnnLibraryName(os, cudnn)) + cudnnPartNames(os, cudnn);
    if (needs.python) {
        for (const LibraryCopy *copy : wheelLibraries(snapshot, *needs.python))
            names << fileNameOf(copy->path);
    }
    if (os == Os::Windows)
        names << zlibwapiName;
    names << openClLoaderName(os);
    if (os == Os::Windows)
        names << "vcruntime140.dll"
              << "vcruntime140_1.dll"
              << "msvcp140.dll";
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

LoadOrder orderOf(const Snapshot &snapshot, const Environment &environment, const QString &name,
                  const LibrarySearch &search)
{
    QList<LibraryHit> hits = copiesInOrder(snapshot, environment, name, search);
    const LibraryCopy *winner = winningCopy(snapshot, environment, name, search).copy;
    for (const LibraryCopy &copy : snapshot.libraries) {
        // One that is on the way under another spelling is not said to be off it.
        const auto isListed = [&](const LibraryHit &hit) { return hit.copy->resolvedPath == copy.resolvedPath; };
        if (copy.path.endsWith('/' + name, caseOf(snapshot.os)) && !anyOf(hits, isListed))
            hits.append({&copy, Via::Nowhere});
    }
    LoadOrder order{name, {}};
    for (const LibraryHit &hit : std::as_const(hits))
        order.copies.append({hit.copy->path, hit.copy->version, hit.via, hit.copy == winner});
    return order;
}

} // namespace

Version cudaInNames(const Needs &needs)
{
    if (needs.toolkit && needs.accepts(needs.toolkit->version))
        return needs.toolkit->version;
    return needs.build ? needs.build->cudaFrom : needs.cudaFrom;
}

QStringList requiredLibraries(Os os, const Needs &needs)
{
    const Version cuda = cudaInNames(needs);
    if (!cuda.isKnown() || !needs.usesToolkit)
        return {};
    QStringList names;
    for (const Part part : partsIn(cuda, needs.parts)) {
        // The others are opened only for profiling or tuning, or come in as another's import.
        const bool compilesAtRunTime = part == Part::Nvrtc && needs.build
                                       && frameworkOf(needs.build->workload).compiler == KernelCompiler::Nvrtc;
        if (compilesAtRunTime
            || QList{Part::Runtime, Part::Blas, Part::Fft, Part::Rand, Part::Solver, Part::Sparse}.contains(part))
            names << partLibraryName(os, part, needs.build ? needs.build->cudaFrom : cuda);
    }
    return names;
}

QList<LoadOrder> loadOrders(const Snapshot &snapshot, const Needs &needs)
{
    const Os os = snapshot.os;
    Environment environment = environmentFor(needs, snapshot);
    const QList<LibraryImport> imports
        = needs.python ? frameworkImports(snapshot, *needs.python, environment) : QList<LibraryImport>();
    const Version cudnn = cudnnInNames(snapshot, needs, environment);
    const QString cudnnName = cudnn.isKnown() ? cudnnLibraryName(os, cudnn) : QString();
    QStringList required = requiredLibraries(os, needs);
    if (needs.usesToolkit || needs.build)
        required << driverLibraryName(os);
    if (needs.usesCudnn)
        required += cudnnPartNames(os, cudnn) << cudnnName;

    // The listing says which folders are only a run path.
    const QStringList runPath = needs.python ? QStringList() : environment.folders(boundFoldersVariable);
    if (!runPath.isEmpty() && !(needs.toolkit && needs.toolkit->owner == PackageManager::Conda))
        environment = snapshot.environment();
    const auto searchFor = [&](const QString &name) {
        if (!needs.python)
            return LibrarySearch{.afterPath = LibrarySearch::stops(runPath, Via::Runpath)};
        // A framework that needs a toolkit does not look in NVIDIA's wheels.
        LibrarySearch search = searchForName(snapshot, *needs.python, imports, name);
        for (QList<LibrarySearch::Stop> *stops : {&search.first, &search.afterPath})
            stops->removeIf(
                [&](const LibrarySearch::Stop &stop) { return needs.usesToolkit && stop.via == Via::Wheel; });
        return search;
    };
    // These are opened by their main library, with its RUNPATH.
    QMap<QString, QString> openers{{cublasLtName(os, cudaInNames(needs)), cublasName(os, cudaInNames(needs))}};
    for (const QString &part : cudnnPartNames(os, cudnn))
        openers[part] = cudnnName;

    QList<LoadOrder> orders;
    for (const QString &name : namesThatMatter(snapshot, needs, cudnn)) {
        LibrarySearch search = searchFor(name);
        const QString opener = openers.value(name);
        const bool isImported = anyOf(imports, [&](const LibraryImport &import) { return import.name == name; });
        if (const LibraryCopy *main = winningCopy(snapshot, environment, opener, searchFor(opener)).copy;
            main && !isImported)
            search = searchFrom(*main, searchFor(opener));
        const LoadOrder order = orderOf(snapshot, environment, name, search);
        if (!order.copies.isEmpty() || required.contains(name))
            orders << order;
    }
    return orders;
}

} // namespace gpuready
