#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/diagnose/LibraryRules.h"

// Whether the files of one cuDNN are readable, linked, complete and of one release.
namespace gpuready::rules {

namespace {

bool checkCudnnPermissions(Case &pc, const Cudnn &cudnn)
{
    const QStringList files = cudnn.unreadableFiles + cudnn.privateFiles;
    if (files.isEmpty())
        return true;
    const bool stopsPrograms = !cudnn.unreadableFiles.filter("/libcudnn").isEmpty();
    Finding &finding = pc.add(stopsPrograms ? Severity::Error : Severity::Warning, Layer::Cudnn, Msg::CudnnUnreadable,
                              {cudnn.folder}, files);
    finding.commands = reinstallCommands(pc, cudnn.path, cudnn.owner, cudnn.condaRecord);
    for (const QString &path : cudnn.owner ? QStringList() : files)
        finding.remedies << remedies::MakeReadable{path};
    return !stopsPrograms;
}

bool checkCudnnLinks(Case &pc, const Cudnn &cudnn)
{
    if (cudnn.lostLinks.isEmpty())
        return true;
    const auto any = [&](LostLink::State state) {
        return anyOf(cudnn.lostLinks, [&](const LostLink &link) { return link.state == state; });
    };
    const bool isAbsent = any(LostLink::State::Absent);
    Finding &finding
        = pc.add(isAbsent ? Severity::Error : Severity::Warning, Layer::Cudnn, Msg::CudnnSymlinksLost, {cudnn.folder});
    for (const LostLink &link : cudnn.lostLinks) {
        finding.evidence << link.path + " ↛ " + link.target;
        finding.remedies << remedies::Relink{link.path, link.target};
    }
    // Which of two different files is the right one, nobody can tell.
    if (any(LostLink::State::OtherFile))
        finding.remedies = {installWhatIsMissing(pc)};
    if (cudnn.owner) {
        finding.remedies.clear();
        finding.commands = reinstallCommands(pc, cudnn.path, cudnn.owner, cudnn.condaRecord);
    }
    return !isAbsent;
}

void checkCudnnParts(Case &pc, const Cudnn &cudnn, const LibraryCopy &main)
{
    const Os os = pc.snapshot.os;
    const Environment environment = pc.environment;
    const LibrarySearch search = searchFrom(main);
    QList<const LibraryCopy *> strays;
    QStringList evidence;
    bool isMixedInPlace = false;
    for (const QString &name : cudnnPartNames(os, cudnn.version)) {
        const LibraryCopy *part = winningCopy(pc.snapshot, environment, name, search).copy;
        if (!part || !checkFileIsSound(pc, Layer::Cudnn, *part, search))
            continue;
        checkImports(pc, Layer::Cudnn, *part);
        const Version release
            = part->version.isKnown() ? part->version : cudnnVersionInName(fileNameOf(part->resolvedPath));
        const bool isAtHome = isSamePath(os, folderOf(part->resolvedPath), folderOf(cudnn.path));
        // From another folder, only a part that says it is of the same release will do.
        const bool differs = isOtherRelease(release, cudnn.version);
        if (!differs && (isAtHome || std::min(release.partCount(), main.version.partCount()) > 1))
            continue;
        evidence << pc.shown(part->resolvedPath);
        isMixedInPlace = isMixedInPlace || isAtHome || folderOf(part->path) == folderOf(main.path);
        strays << part;
    }
    if (strays.isEmpty())
        return;
    Finding &finding = pc.add(Severity::Error, Layer::Cudnn, Msg::CudnnMixedVersions, {pc.shown(cudnn.path)}, evidence);
    finding.remedies = isMixedInPlace ? QList<Remedy>{installWhatIsMissing(pc)} : letWin(pc, cudnn.folder, strays);
}

void checkZlibwapi(Case &pc, const Cudnn &cudnn)
{
    const LibraryCopy *zlib = resolveLibrary(pc.snapshot, pc.environment, zlibwapiName);
    if (zlib && checkFileIsSound(pc, Layer::Cudnn, *zlib))
        return;
    if (!zlib)
        pc.add(Severity::Error, Layer::Cudnn, Msg::ZlibwapiMissing, {cudnn.version.toString()}, {pc.shown(cudnn.path)});
    // No source of that file has a known checksum, but the last releases of cuDNN 8 do without it.
    if (Finding &finding = pc.findings.last(); finding.remedies.isEmpty())
        finding.remedies << installWhatIsMissing(pc);
}

} // namespace

bool checkCudnnAccess(Case &pc, const Cudnn &cudnn)
{
    return checkCudnnPermissions(pc, cudnn) && checkCudnnLinks(pc, cudnn);
}

void checkCudnnFiles(Case &pc, const Cudnn &cudnn)
{
    const QStringList missing = cudnn.missingParts + (pc.goal.isFramework() ? QStringList() : cudnn.missingHeaders);
    if (!missing.isEmpty()) {
        pc.add(cudnn.missingParts.isEmpty() ? Severity::Warning : Severity::Error, Layer::Cudnn, Msg::CudnnPartialCopy,
               {pc.shown(cudnn.folder)}, missing)
                .remedies
            << installWhatIsMissing(pc);
    }
    if (!cudnn.missingParts.isEmpty())
        return;
    if (const LibraryCopy *main = checkLoads(pc, Layer::Cudnn, cudnn.libraryName))
        checkCudnnParts(pc, cudnn, *main);
    if (cudnn.needsZlibwapi)
        checkZlibwapi(pc, cudnn);
}

} // namespace gpuready::rules
