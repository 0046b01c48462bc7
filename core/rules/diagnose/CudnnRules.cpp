#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Wheels.h"
#include "core/rules/diagnose/LibraryRules.h"

// Whether cuDNN is there, whether the right one loads, and whether it suits the toolkit and the GPU.
namespace gpuready::rules {

namespace {

QList<const LibraryCopy *> rivalsOf(const Case &pc, const Cudnn &wanted)
{
    QList<const LibraryCopy *> rivals;
    for (const QString &name : cudnnPartNames(pc.snapshot.os, wanted.version) + QStringList(wanted.libraryName)) {
        const LibraryCopy *copy = resolveLibrary(pc.snapshot, pc.environment, name);
        if (copy && !isSamePath(pc.snapshot.os, folderOf(copy->resolvedPath), folderOf(wanted.path)))
            rivals << copy;
    }
    return rivals;
}

bool isForOtherCuda(const Case &pc, const Cudnn &cudnn)
{
    if (!pc.toolkit || !pc.toolkit->version.isKnown() || !pc.needs.accepts(pc.toolkit->version))
        return false;
    const int major = pc.toolkit->version.major();
    if (cudnn.cuda.isKnown())
        return cudnn.cuda.major() != major;
    // Later releases may get builds for toolkits that the catalog has not seen.
    const CudnnRange *release = cudnn.version.partCount() > 1 ? pc.catalog.cudnnRange(cudnn.version) : nullptr;
    return release && pc.catalog.cudaRange(pc.toolkit->version)
           && !anyOf(release->builds,
                     [&](const CudnnBuild &build) { return major >= build.from.major() && major <= build.to.major(); });
}

// Puts a better copy of the same major first, else installs one.
QList<Remedy> replaceCudnn(const Case &pc, const Cudnn &loaded)
{
    const Cudnn *better = findIn(pc.snapshot.cudnn, [&](const Cudnn &other) {
        return &other != &loaded && other.libraryName == loaded.libraryName && other.missingParts.isEmpty()
               && other.version >= pc.needs.cudnn && !isForOtherCuda(pc, other) && other.owner != PackageManager::Conda
               && !(pc.toolkit && isInAnotherToolkit(pc.snapshot, *pc.toolkit, other.folder));
    });
    const QList<Remedy> reordering = better ? letWin(pc, better->folder, rivalsOf(pc, *better)) : QList<Remedy>();
    return reordering.isEmpty() ? QList<Remedy>{installWhatIsMissing(pc)} : reordering;
}

void reportOddDownloads(Case &pc)
{
    for (const OddDownload &download : pc.snapshot.loading.oddDownloads) {
        const QString path = pc.shown(download.path);
        if (download.format.isEmpty()) {
            pc.add(Severity::Info, std::nullopt, Msg::ArchiveNotAnArchive, {fileNameOf(download.path)}, {path}).remedies
                << installWhatIsMissing(pc);
        } else {
            pc.add(Severity::Info, std::nullopt, Msg::ArchiveWrongExtension,
                   {fileNameOf(download.path), download.format}, {path})
                    .commands
                << commandLine(pc.snapshot.os, {pc.snapshot.program, "install", "--cudnn", path});
        }
    }
}

bool checkClosedFolders(Case &pc)
{
    const QStringList &closed = pc.snapshot.loading.closedFolders;
    if (closed.isEmpty())
        return false;
    // Nobody has seen a cuDNN in there, so with no goal it is no graver than having none.
    Finding &finding = pc.add(pc.goal.isStated ? Severity::Error : Severity::Info, Layer::Cudnn, Msg::CudnnUnreadable,
                              {closed.first()}, closed);
    for (const QString &folder : closed)
        finding.remedies << remedies::MakeReadable{folder};
    return true;
}

void reportCudnnMissing(Case &pc)
{
    if (checkClosedFolders(pc) || !pc.toolkit)
        return;
    const int major = pc.needs.cudnn.major();
    // A link from the wanted name to another major is the whole story.
    if (major > 0 && checkLoads(pc, Layer::Cudnn, cudnnLibraryName(pc.snapshot.os, {major}))
        && hasRaised(pc, Msg::CudnnMissing))
        return;
    Finding &finding = pc.add(pc.goal.isStated ? Severity::Error : Severity::Info, Layer::Cudnn, Msg::CudnnMissing,
                              {pc.shown(pc.toolkit->path), major > 0 ? QString("cuDNN %1").arg(major) : "cuDNN"});
    for (const Cudnn &other : pc.snapshot.cudnn)
        finding.evidence << "cuDNN " + other.version.toString() + ": " + pc.shown(other.folder);
    finding.remedies << installWhatIsMissing(pc);
    reportOddDownloads(pc);
}

// The entries that were meant to lead there: the folder above, a file in it, or on Linux the wrong variable.
QStringList nearMissesFor(const Case &pc, const Cudnn &cudnn)
{
    const Os os = pc.snapshot.os;
    QStringList lines;
    for (const QString &variable : QSet<QString>{"PATH", libraryPathVariable(os)}) {
        for (const QString &entry : pc.environment.folders(variable)) {
            if (isInside(os, entry, cudnn.folder) || isSamePath(os, entry, folderOf(cudnn.folder)))
                lines << variable + ": " + pc.shown(entry);
        }
    }
    lines.sort();
    return lines;
}

void reportOffPath(Case &pc, const Cudnn &cudnn, const Python *scope)
{
    Finding &finding
        = pc.add(Severity::Error, Layer::Cudnn, Msg::CudnnNotOnSearchPath, {cudnn.libraryName, pc.shown(cudnn.folder)},
                 QStringList(pc.shown(cudnn.path)) + nearMissesFor(pc, cudnn));
    if (!scope) {
        finding.remedies = letWin(pc, cudnn.folder, {});
        return;
    }
    // cuDNN 8 imports cuBLAS, whose wheel is no easier to find.
    QStringList folders{cudnn.folder};
    for (const LibraryCopy *copy : wheelLibraries(pc.snapshot, *scope)) {
        const QString name = fileNameOf(copy->path);
        if (name.contains("cublas") && !resolveLibrary(pc.snapshot, pc.environment, name))
            folders << folderOf(copy->path);
    }
    folders.removeDuplicates();
    finding.python = scope->path;
    finding.remedies << bindTo(pc, folders);
}

void checkCudnnRelease(Case &pc, const Cudnn &loaded, const Cudnn &intended)
{
    const auto report = [&](Severity severity, const Version &wanted, const QStringList &evidence) -> Finding & {
        return pc.add(severity, Layer::Cudnn, Msg::CudnnVersionMismatch, {loaded.version.toString(), wanted.toString()},
                      QStringList(pc.shown(loaded.path)) + evidence);
    };
    if (loaded.version.partCount() > 1 && loaded.version < pc.needs.cudnn) {
        report(Severity::Error, pc.needs.cudnn, {}).remedies = replaceCudnn(pc, loaded);
    } else if (&loaded != &intended && isOtherRelease(loaded.version, intended.version)) {
        // A later release of the same major serves programs built for an earlier one.
        report(loaded.version < intended.version ? Severity::Error : Severity::Warning, intended.version,
               {pc.shown(intended.path)})
            .remedies
            = letWin(pc, intended.folder, rivalsOf(pc, intended));
    } else if (hasNewerHeaders(loaded) && !pc.goal.isFramework()) {
        report(Severity::Warning, loaded.headerVersion, {"cudnn_version.h: " + loaded.headerVersion.toString()})
                .remedies
            << installWhatIsMissing(pc);
    }
}

QList<CudnnBuild> buildsOf(const Case &pc, const Cudnn &cudnn, int cuda)
{
    const CudnnRange *release = cudnn.version.partCount() > 1 ? pc.catalog.cudnnRange(cudnn.version) : nullptr;
    return filtered(release ? release->builds : QList<CudnnBuild>(),
                    [&](const CudnnBuild &build) { return cuda == 0 || build.cuda.major() == cuda; });
}

// True if it is reported.
bool checkCudnnCuda(Case &pc, const Cudnn &cudnn)
{
    if (!isForOtherCuda(pc, cudnn))
        return false;
    const Os os = pc.snapshot.os;
    QStringList builtFor;
    for (const CudnnBuild &build : cudnn.cuda.isKnown() ? QList<CudnnBuild>{{cudnn.cuda}} : buildsOf(pc, cudnn, 0))
        builtFor << build.cuda.toString();
    // One that was not put there for this toolkit may be serving another beside it.
    const bool isMeant = isInside(os, cudnn.folder, pc.toolkit->path)
                         || isInside(os, cudnn.folder, pc.environment.folder("CUDNN_PATH"));
    const auto loads = [&](const QString &cuda) {
        return resolveLibrary(pc.snapshot, pc.environment, cublasName(os, Version::parse(cuda))) != nullptr;
    };
    if (!isMeant && anyOf(builtFor, loads))
        return false;
    pc.add(Severity::Error, Layer::Cudnn, Msg::CudnnWrongCudaMajor,
           {cudnn.version.toString(), builtFor.join(" / "), pc.toolkit->version.first(2).toString()},
           {pc.shown(cudnn.path)})
        .remedies
        = replaceCudnn(pc, cudnn);
    return true;
}

void checkCudnnGpu(Case &pc, const Cudnn &cudnn)
{
    const Gpu *gpu = defaultCudaGpu(pc.snapshot);
    const QList<CudnnBuild> builds = buildsOf(pc, cudnn, cudnn.cuda.major());
    if (!gpu || builds.isEmpty() || hasRaised(pc, Msg::GpuTooOld) || hasRaised(pc, Msg::GpuTooNewForToolkit)
        || anyOf(builds, [&](const CudnnBuild &build) { return build.runsOn(gpu->capability); }))
        return;
    // A later card may still get by on its PTX.
    const bool isTooOld = gpu->capability < builds.first().lowest;
    pc.add(isTooOld ? Severity::Error : Severity::Warning, Layer::Cudnn, Msg::CudnnDoesNotFitGpu,
           {cudnn.version.toString(), gpu->name, gpu->capability.toString()}, {pc.shown(cudnn.path)})
            .remedies
        << installWhatIsMissing(pc);
}

void checkLoadedCudnn(Case &pc, const Cudnn &loaded, const Cudnn &intended)
{
    if (!checkCudnnAccess(pc, loaded))
        return;
    checkCudnnRelease(pc, loaded, intended);
    // The cuBLAS that it misses would only be an echo.
    if (checkCudnnCuda(pc, loaded))
        return;
    checkCudnnGpu(pc, loaded);
    checkCudnnFiles(pc, loaded);
    if (!loaded.missingParts.isEmpty() && pc.findings.last().message.id == Msg::CudnnPartialCopy)
        pc.findings.last().remedies = replaceCudnn(pc, loaded);
}

// pip's cuDNN, for a framework that does not look there by itself. True if that settles the matter.
bool checkWheelCudnn(Case &pc)
{
    if (!pc.needs.python)
        return false;
    const Cudnn *wheel = findIn(librariesOf(pc.snapshot, *pc.needs.python).cudnn, [&](const Cudnn &cudnn) {
        return cudnn.version.major() == pc.needs.cudnn.major() && cudnn.folder.contains("/nvidia/");
    });
    if (!wheel)
        return false;
    const LibraryCopy *copy = resolveLibrary(pc.snapshot, pc.environment, wheel->libraryName);
    if (!copy)
        reportOffPath(pc, *wheel, pc.needs.python);
    else if (copy->resolvedPath == wheel->path)
        checkLoadedCudnn(pc, *wheel, *wheel);
    return !copy || copy->resolvedPath == wheel->path;
}

} // namespace

void checkCudnn(Case &pc)
{
    if (checkWheelCudnn(pc))
        return;
    const Cudnn *intended = intendedCudnn(pc.snapshot, pc.environment, pc.toolkit, pc.needs.cudnn.major());
    if (!intended) {
        reportCudnnMissing(pc);
        return;
    }
    const LibraryCopy *copy = resolveLibrary(pc.snapshot, pc.environment, intended->libraryName);
    if (copy && !checkFileIsSound(pc, Layer::Cudnn, *copy))
        return;
    const Cudnn *loaded = loadedCudnn(pc.snapshot, pc.environment, intended->libraryName);
    // The loader passes over what it cannot read, so that may be why it is not the one.
    if (loaded != intended && !checkCudnnAccess(pc, *intended))
        return;
    if (loaded)
        checkLoadedCudnn(pc, *loaded, *intended);
    else if (!checkCudnnCuda(pc, *intended))
        reportOffPath(pc, *intended, nullptr);
}

} // namespace gpuready::rules
