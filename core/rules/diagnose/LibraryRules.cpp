#include "core/rules/diagnose/LibraryRules.h"

#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Wheels.h"
#include "core/rules/diagnose/LoadOrder.h"

namespace gpuready::rules {

namespace {

bool isForOtherProcessor(const Case &pc, const LibraryCopy &copy)
{
    return copy.processor != Processor::Unknown && copy.processor != pc.snapshot.processor;
}

bool isSoundCopy(const Case &pc, const LibraryCopy &copy)
{
    return !copy.isTruncated && !isForOtherProcessor(pc, copy) && !isMisnamed(fileNameOf(copy.path), copy.ownName);
}

// "libcudart.so.11.0 = libcudart.so.12"
QStringList describeBadCopy(const Case &pc, const LibraryCopy &copy)
{
    const bool isRenamed = isMisnamed(fileNameOf(copy.path), copy.ownName);
    return {pc.shown(copy.path) + (isRenamed ? " = " + copy.ownName : QString())};
}

void mendBadCopy(const Case &pc, Finding &finding, const LibraryCopy &copy, const LibrarySearch &search)
{
    const QString name = fileNameOf(copy.path);
    const QList<LibraryHit> hits = copiesInOrder(pc.snapshot, pc.environment, name, search);
    const LibraryHit *sound
        = findIn(hits, [&](const LibraryHit &hit) { return hit.via != Via::Unusable && isSoundCopy(pc, *hit.copy); });
    // A library for another processor is some other program's, and stays where that program finds it.
    const bool isInUse = !copy.isTruncated && isForOtherProcessor(pc, copy);
    const bool isCudnn = parseLibraryName(name).value_or(LibraryName()).isCudnn();
    if (!isInUse)
        finding.commands = reinstallCommands(pc, copy.resolvedPath, copy.owner, copy.condaRecord);
    if (isInUse || copy.owner) {
        if (sound)
            finding.remedies = letWin(pc, folderOf(sound->copy->path), {&copy});
        return;
    }
    // A new cuDNN replaces the files of the old one by itself.
    if (sound || !isCudnn || !copy.isTruncated) {
        finding.remedies << remedies::SetAside{copy.path};
        // ldconfig would link to the cut file again, and an install would take it for a whole one.
        if (copy.isTruncated && pc.snapshot.os == Os::Linux && copy.resolvedPath != copy.path
            && fileNameOf(copy.resolvedPath).startsWith(name))
            finding.remedies << remedies::SetAside{copy.resolvedPath};
    }
    if (!sound)
        finding.remedies << installWhatIsMissing(pc);
}

Finding &reportMisnamed(Case &pc, Severity severity, Layer layer, const LibraryCopy &copy)
{
    const QString name = fileNameOf(copy.path);
    if (parseLibraryName(name).value_or(LibraryName()).isCudnn())
        return pc.add(severity, Layer::Cudnn, Msg::CudnnMissing, {pc.shown(folderOf(copy.path)), name},
                      describeBadCopy(pc, copy));
    return pc.add(severity, layer, Msg::CudaRuntimeVersionMissing, {name}, describeBadCopy(pc, copy));
}

bool isReportedAlready(const Case &pc, const LibraryCopy &copy)
{
    const QString line = describeBadCopy(pc, copy).first();
    const QList<Msg> ids{Msg::LibraryFileTruncated, Msg::BitnessMismatch, Msg::CudaRuntimeVersionMissing,
                         Msg::CudnnMissing};
    return anyOf(pc.findings, [&](const Finding &finding) {
        return ids.contains(finding.message.id) && finding.evidence.contains(line);
    });
}

void reportMissingLibrary(Case &pc, Severity severity, const QString &name, const QStringList &evidence)
{
    // Without a toolkit that suits, all its libraries are missing, which another rule says.
    if (!pc.toolkit || !pc.needs.accepts(pc.toolkit->version) || hasRaised(pc, Msg::CudaRuntimeVersionMissing, name))
        return;
    const QString folder = pc.toolkit->libraryFolder;
    if (libraryAt(pc.snapshot, folder + '/' + name)) {
        const auto saysSo = [&](const Finding &finding) {
            return finding.message.id == Msg::ToolkitNotOnPath
                   && finding.message.arguments.value(1) == pc.shown(folder);
        };
        if (anyOf(pc.findings, saysSo))
            return;
        pc.add(Severity::Error, Layer::Cuda, Msg::ToolkitNotOnPath, {name, pc.shown(folder)}, evidence).remedies
            = letWin(pc, folder, {});
        return;
    }
    pc.add(severity, Layer::Cuda, Msg::CudaRuntimeVersionMissing, {name}, evidence).remedies
        << installWhatIsMissing(pc);
}

// Without its runtime, the toolkit as a whole is missing or off the path, which another rule says.
void checkRequiredLibraries(Case &pc)
{
    const Os os = pc.snapshot.os;
    const bool suits = pc.toolkit && pc.toolkit->version.isKnown() && pc.needs.accepts(pc.toolkit->version);
    if (!suits || !checkLoads(pc, Layer::Cuda, cudartName(os, pc.toolkit->version)))
        return;
    for (const QString &name : requiredLibraries(os, pc.needs)) {
        if (!checkLoads(pc, Layer::Cuda, name) && pc.snapshot.loading.isKnown())
            reportMissingLibrary(pc, pc.goal.isStated ? Severity::Error : Severity::Info, name,
                                 {pc.shown(pc.toolkit->libraryFolder)});
    }
}

// Such a file was put there for some program, even if the goal does not load it. Nothing would take its place, so it
// stays.
void checkOtherMisnamed(Case &pc)
{
    QStringList wanted = requiredLibraries(pc.snapshot.os, pc.needs);
    if (pc.needs.usesCudnn && pc.needs.cudnn.isKnown())
        wanted << cudnnLibraryName(pc.snapshot.os, pc.needs.cudnn);
    for (const LibraryCopy &copy : pc.snapshot.libraries) {
        const QString name = fileNameOf(copy.path);
        if (!isMisnamed(name, copy.ownName) || resolveLibrary(pc.snapshot, pc.environment, name) != &copy)
            continue;
        if (wanted.contains(name, caseOf(pc.snapshot.os))) {
            checkFileIsSound(pc, Layer::Cuda, copy);
        } else if (!isReportedAlready(pc, copy) && !copy.owner) {
            reportMisnamed(pc, Severity::Warning, Layer::Cuda, copy);
        }
    }
}

void checkOpenClLoader(Case &pc)
{
    const QString name = openClLoaderName(Os::Linux);
    const QList<LibraryHit> hits = filtered(copiesInOrder(pc.snapshot, pc.snapshot.environment(), name),
                                            [](const LibraryHit &hit) { return hit.via != Via::Unusable; });
    const auto systems = std::find_if(hits.begin(), hits.end(), [&](const LibraryHit &hit) {
        return pc.snapshot.loading.systemFolders.contains(folderOf(hit.copy->resolvedPath));
    });
    const auto isOlder = [&](const LibraryHit &hit) { return hit.copy->version < systems->copy->version; };
    if (systems == hits.end() || !isOlder(hits.first()))
        return;
    // It is often harmless, and nothing to someone who wants CUDA.
    Finding &finding = pc.add(pc.goal.usesCuda() ? Severity::Info : Severity::Warning, Layer::OpenCl,
                              Msg::OpenclLoaderConflict, {hits.first().copy->path, systems->copy->path});
    bool isFixable = true;
    for (const LibraryHit &hit : filtered(QList<LibraryHit>(hits.begin(), systems), isOlder)) {
        finding.evidence << hit.copy->path;
        // The file itself is left alone: it is a link of some toolkit's, which ldconfig would make again.
        if (isAloneInFolder(pc, *hit.copy))
            finding.remedies << remedies::TakeOffPath{"LD_LIBRARY_PATH", {folderOf(hit.copy->path)}};
        else
            isFixable = false;
    }
    if (!isFixable) {
        finding.remedies.clear();
        finding.commands << "export LD_PRELOAD=" + shQuoted(systems->copy->path);
    }
}

void checkCudaLibraries(Case &pc)
{
    if (pc.needs.usesToolkit) {
        checkRequiredLibraries(pc);
        checkOtherMisnamed(pc);
    }
}

// With no NVIDIA GPU and no goal, OpenCL is judged. Faults in CUDA's files would still be there once a card is.
void checkIdleCuda(Case &pc)
{
    const Goal goal{Workload::Cuda, {}, false};
    const Needs needs = needsOf(goal, pc.snapshot, pc.catalog);
    Case cuda{pc.snapshot, goal, pc.catalog, needs, needs.toolkit, environmentForToolkit(pc.snapshot, needs.toolkit),
              {}};
    checkDriverLibrary(cuda);
    checkCudnn(cuda);
    checkCudaLibraries(cuda);
    for (Finding finding : std::as_const(cuda.findings)) {
        const bool isKnown = anyOf(pc.findings, [&](const Finding &other) { return other.message == finding.message; });
        const bool isOnlyAbsent = finding.severity == Severity::Info && finding.message.id != Msg::ArchiveNotAnArchive
                                  && finding.message.id != Msg::ArchiveWrongExtension;
        if (isKnown || isOnlyAbsent)
            continue;
        finding.severity = std::max(finding.severity, Severity::Warning);
        finding.layer.reset();
        pc.findings << finding;
    }
}

} // namespace

void checkAccountWidePath(Case &pc)
{
    const QStringList &folders = pc.snapshot.loading.accountFolders;
    if (!folders.isEmpty())
        pc.add(Severity::Warning, std::nullopt, Msg::AccountWideLibraryPath, {folders.join(", ")}, folders).remedies
            << remedies::OfferLibraries{folders};
}

bool checkFileIsSound(Case &pc, Layer layer, const LibraryCopy &copy, const LibrarySearch &search)
{
    if (isSoundCopy(pc, copy))
        return true;
    if (isReportedAlready(pc, copy))
        return false;
    const QString name = fileNameOf(copy.path);
    const QStringList evidence = describeBadCopy(pc, copy);
    if (copy.isTruncated)
        pc.add(Severity::Error, layer, Msg::LibraryFileTruncated, {name}, evidence);
    else if (isForOtherProcessor(pc, copy))
        pc.add(Severity::Error, layer, Msg::BitnessMismatch, {name, nameOf(copy.processor)}, evidence);
    else
        reportMisnamed(pc, Severity::Error, layer, copy);
    mendBadCopy(pc, pc.findings.last(), copy, search);
    return false;
}

void checkImports(Case &pc, Layer layer, const LibraryCopy &library)
{
    for (const LibraryImport &import : followImports(pc.snapshot, pc.environment, library)) {
        const std::optional<LibraryName> name = parseLibraryName(import.name);
        // These have rules of their own.
        const bool isCovered = (name && (name->isDriver() || name->isCudnn())) || import.name.startsWith("libcuda.so")
                               || import.name.compare(zlibwapiName, Qt::CaseInsensitive) == 0;
        if (isCovered)
            continue;
        const QString chain = chainOf(pc, import);
        if (import.hit.copy)
            checkFileIsSound(pc, layer, *import.hit.copy, import.search);
        else if (name)
            reportMissingLibrary(pc, Severity::Error, import.name, {chain});
        else if (isVcRuntime(import.name))
            reportVcRuntime(pc, Severity::Error, import, {});
        else if (pc.snapshot.os == Os::Linux && !hasRaised(pc, Msg::LibraryNotLoaded, import.name))
            pc.add(Severity::Error, layer, Msg::LibraryNotLoaded, {import.name, chain}, {chain});
    }
}

const LibraryCopy *checkLoads(Case &pc, Layer layer, const QString &name)
{
    const LibraryCopy *copy = resolveLibrary(pc.snapshot, pc.environment, name);
    if (copy && checkFileIsSound(pc, layer, *copy))
        checkImports(pc, layer, *copy);
    return copy;
}

void checkLibraries(Case &pc)
{
    if (pc.goal.usesCuda())
        checkCudaLibraries(pc);
    else if (!pc.goal.isStated)
        checkIdleCuda(pc);
    checkPythonLibraries(pc);
    checkXlaFiles(pc);
    checkAccountWidePath(pc);
    if (pc.snapshot.os == Os::Linux && (!pc.goal.usesCuda() || !pc.goal.isStated))
        checkOpenClLoader(pc);
}

} // namespace gpuready::rules
