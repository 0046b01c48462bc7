#include "core/rules/findings/common/CudnnState.h"

#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Wheels.h"
#include "core/rules/findings/common/LoadFaults.h"
#include "core/rules/findings/common/Remedies.h"
#include "core/rules/findings/common/ToolkitState.h"

namespace gpuready::findings {

namespace {

bool canBeLoaded(const Cudnn &cudnn)
{
    return !hasUnreadableLibrary(cudnn) && !hasLostLink(cudnn, LostLink::State::Absent);
}

// pip's, for a framework that does not look there by itself. Nothing if another copy loads instead.
std::optional<CudnnInUse> wheelInUse(const Case &pc)
{
    if (!pc.needs.python)
        return std::nullopt;
    const Cudnn *wheel = findIn(librariesOf(pc.snapshot, *pc.needs.python).cudnn, [&](const Cudnn &cudnn) {
        return cudnn.version.major() == pc.needs.cudnn.major() && cudnn.folder.contains("/nvidia/");
    });
    if (!wheel)
        return std::nullopt;
    const LibraryCopy *copy = pc.resolve(wheel->libraryName);
    if (!copy)
        return CudnnInUse{.intended = wheel, .isAccessible = true, .isWheel = true};
    if (copy->resolvedPath != wheel->path)
        return std::nullopt;
    return CudnnInUse{
        .intended = wheel, .loaded = wheel, .examined = {wheel}, .isAccessible = canBeLoaded(*wheel), .isWheel = true};
}

bool isForOtherMajor(const Case &pc, const Cudnn &cudnn)
{
    if (!toolkitSuits(pc) || !pc.toolkit->version.isKnown())
        return false;
    const int major = pc.toolkit->version.major();
    if (cudnn.cuda.isKnown())
        return cudnn.cuda.major() != major;
    // Later releases may get builds for toolkits that the catalog has not seen.
    const QList<CudnnBuild> builds = buildsOf(pc, cudnn);
    return !builds.isEmpty() && pc.catalog.cudaRange(pc.toolkit->version)
           && !anyOf(builds,
                     [&](const CudnnBuild &build) { return major >= build.from.major() && major <= build.to.major(); });
}

} // namespace

CudnnInUse findCudnnInUse(const Case &pc)
{
    if (!pc.needs.usesCudnn)
        return {};
    if (const std::optional<CudnnInUse> wheel = wheelInUse(pc))
        return *wheel;
    CudnnInUse use{.intended = intendedCudnn(pc.snapshot, pc.environment, pc.toolkit, pc.needs.cudnn.major())};
    if (!use.intended)
        return use;
    if (const LibraryCopy *copy = pc.resolve(use.intended->libraryName); copy && !isSoundCopy(pc, *copy)) {
        use.damagedCopy = copy;
        return use;
    }
    use.loaded = loadedCudnn(pc.snapshot, pc.environment, use.intended->libraryName);
    // The loader passes over what it cannot read, so that may be why the intended one does not load.
    use.examined << use.intended;
    if (use.loaded && use.loaded != use.intended && canBeLoaded(*use.intended))
        use.examined << use.loaded;
    use.isAccessible = canBeLoaded(*use.examined.last());
    return use;
}

bool isCudnnAbsent(const Case &pc)
{
    if (!pc.needs.usesCudnn || pc.cudnn.intended || !pc.toolkit || !pc.snapshot.loading.closedFolders.isEmpty())
        return false;
    const auto standsInForIt
        = [&](const LoadFault &fault) { return fault.severity == Severity::Error && isCudnnName(fault.name); };
    return !anyOf(loadFaultsOf(pc, LoadFault::Kind::Misnamed), standsInForIt);
}

const Cudnn *fittingCudnn(const Case &pc)
{
    const Cudnn *loaded = pc.cudnn.loaded;
    return loaded && pc.cudnn.isAccessible && !needsOtherCuda(pc, *loaded) ? loaded : nullptr;
}

const Cudnn *completeCudnn(const Case &pc)
{
    const Cudnn *cudnn = fittingCudnn(pc);
    return cudnn && cudnn->missingParts.isEmpty() ? cudnn : nullptr;
}

QList<const LibraryCopy *> partsLoadedBy(const Case &pc, const Cudnn &cudnn, const LibraryCopy &main)
{
    QList<const LibraryCopy *> parts;
    for (const QString &name : cudnnPartNames(pc.snapshot.os, cudnn.version)) {
        if (const LibraryCopy *part = winningCopy(pc.snapshot, pc.environment, name, searchFrom(main)).copy)
            parts << part;
    }
    return parts;
}

bool hasUnreadableLibrary(const Cudnn &cudnn)
{
    return !cudnn.unreadableFiles.filter("/libcudnn").isEmpty();
}

bool hasLostLink(const Cudnn &cudnn, LostLink::State state)
{
    return anyOf(cudnn.lostLinks, [&](const LostLink &link) { return link.state == state; });
}

QList<CudnnBuild> buildsOf(const Case &pc, const Cudnn &cudnn)
{
    const CudnnRange *release = cudnn.version.partCount() > 1 ? pc.catalog.cudnnRange(cudnn.version) : nullptr;
    return release ? release->builds : QList<CudnnBuild>();
}

QStringList cudasOf(const Case &pc, const Cudnn &cudnn)
{
    if (cudnn.cuda.isKnown())
        return {cudnn.cuda.toString()};
    QStringList versions;
    for (const CudnnBuild &build : buildsOf(pc, cudnn))
        versions << build.cuda.toString();
    return versions;
}

bool needsOtherCuda(const Case &pc, const Cudnn &cudnn)
{
    if (!isForOtherMajor(pc, cudnn))
        return false;
    // One that was not put there for this toolkit may be serving another beside it.
    const Os os = pc.snapshot.os;
    const bool isMeant = isInside(os, cudnn.folder, pc.toolkit->path)
                         || isInside(os, cudnn.folder, pc.environment.folder("CUDNN_PATH"));
    const auto loads = [&](const QString &cuda) { return pc.resolve(cublasName(os, Version::parse(cuda))) != nullptr; };
    return isMeant || !anyOf(cudasOf(pc, cudnn), loads);
}

QList<Remedy> letCudnnWin(const Case &pc, const Cudnn &wanted)
{
    QList<const LibraryCopy *> rivals;
    for (const QString &name : cudnnPartNames(pc.snapshot.os, wanted.version) + QStringList(wanted.libraryName)) {
        const LibraryCopy *copy = pc.resolve(name);
        if (copy && !isSamePath(pc.snapshot.os, folderOf(copy->resolvedPath), folderOf(wanted.path)))
            rivals << copy;
    }
    return letWin(pc, wanted.folder, rivals);
}

QList<Remedy> replaceCudnn(const Case &pc, const Cudnn &loaded)
{
    const Cudnn *better = findIn(pc.snapshot.cudnn, [&](const Cudnn &other) {
        return &other != &loaded && other.libraryName == loaded.libraryName && other.missingParts.isEmpty()
               && other.version >= pc.needs.cudnn && !isForOtherMajor(pc, other) && other.owner != PackageManager::Conda
               && !(pc.toolkit && isInAnotherToolkit(pc.snapshot, *pc.toolkit, other.folder));
    });
    const QList<Remedy> reordering = better ? letCudnnWin(pc, *better) : QList<Remedy>();
    return reordering.isEmpty() ? QList<Remedy>{installWhatIsMissing(pc)} : reordering;
}

} // namespace gpuready::findings
