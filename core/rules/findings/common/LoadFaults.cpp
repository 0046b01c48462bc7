#include "core/rules/findings/common/LoadFaults.h"

#include "core/model/catalog/LibraryNames.h"
#include "core/rules/diagnose/LoadOrder.h"
#include "core/rules/findings/common/CudnnState.h"
#include "core/rules/findings/common/PackageCommands.h"
#include "core/rules/findings/common/Remedies.h"
#include "core/rules/findings/common/ToolkitState.h"

namespace gpuready::findings {

namespace {

bool isForOtherProcessor(const Case &pc, const LibraryCopy &copy)
{
    return copy.processor != Processor::Unknown && copy.processor != pc.snapshot.processor;
}

// Follows what the goal would load, and notes each fault once.
class LoadWalk
{
public:
    explicit LoadWalk(const Case &pc) : m_pc(pc), m_os(pc.snapshot.os) {}

    QList<LoadFault> faults()
    {
        if (isToolkitUsable(m_pc) && hasLibraries(*m_pc.toolkit)) {
            load(Layer::Cuda, cublasName(m_os, m_pc.toolkit->version));
            load(Layer::Cuda, cudartName(m_os, m_pc.toolkit->version));
        }
        if (m_pc.needs.usesCudnn)
            loadCudnn();
        if (m_pc.needs.usesToolkit) {
            loadRequiredLibraries();
            noteRenamedFiles();
        }
        return m_faults;
    }

private:
    void loadCudnn()
    {
        const CudnnInUse &use = m_pc.cudnn;
        if (use.damagedCopy)
            examine(Layer::Cudnn, *use.damagedCopy);
        // Another major may have been linked to the wanted name.
        if (!use.intended && m_pc.toolkit && m_pc.needs.cudnn.isKnown()
            && m_pc.snapshot.loading.closedFolders.isEmpty())
            load(Layer::Cudnn, cudnnLibraryName(m_os, m_pc.needs.cudnn.first(1)));

        const Cudnn *cudnn = completeCudnn(m_pc);
        if (!cudnn)
            return;
        if (const LibraryCopy *main = load(Layer::Cudnn, cudnn->libraryName)) {
            for (const LibraryCopy *part : partsLoadedBy(m_pc, *cudnn, *main)) {
                if (examine(Layer::Cudnn, *part, searchFrom(*main)))
                    loadImports(Layer::Cudnn, *part);
            }
        }
        if (const LibraryCopy *zlib = cudnn->needsZlibwapi ? m_pc.resolve(zlibwapiName) : nullptr)
            examine(Layer::Cudnn, *zlib);
    }

    // Without its runtime, the toolkit as a whole is missing or off the path, which is a finding of its own.
    void loadRequiredLibraries()
    {
        if (!toolkitSuits(m_pc) || !m_pc.toolkit->version.isKnown()
            || !load(Layer::Cuda, cudartName(m_os, m_pc.toolkit->version)))
            return;
        for (const QString &name : requiredLibraries(m_os, m_pc.needs)) {
            if (!load(Layer::Cuda, name) && m_pc.snapshot.loading.isKnown())
                noteMissing(m_pc.goal.isStated ? Severity::Error : Severity::Info, name,
                            m_pc.shown(m_pc.toolkit->libraryFolder));
        }
    }

    // Such a file was put there for some program, even if the goal does not load it.
    void noteRenamedFiles()
    {
        QStringList wanted = requiredLibraries(m_os, m_pc.needs);
        if (m_pc.needs.usesCudnn && m_pc.needs.cudnn.isKnown())
            wanted << cudnnLibraryName(m_os, m_pc.needs.cudnn);
        for (const LibraryCopy &copy : m_pc.snapshot.libraries) {
            const QString name = fileNameOf(copy.path);
            if (!isMisnamed(name, copy.ownName) || m_pc.resolve(name) != &copy)
                continue;
            if (wanted.contains(name, caseOf(m_os)))
                examine(Layer::Cuda, copy);
            else if (!copy.owner)
                noteBadCopy({.kind = LoadFault::Kind::Misnamed, .severity = Severity::Warning, .copy = &copy});
        }
    }

    const LibraryCopy *load(Layer layer, const QString &name)
    {
        const LibraryCopy *copy = m_pc.resolve(name);
        if (copy && examine(layer, *copy))
            loadImports(layer, *copy);
        return copy;
    }

    void loadImports(Layer layer, const LibraryCopy &library)
    {
        for (const LibraryImport &import : followImports(m_pc.snapshot, m_pc.environment, library)) {
            const std::optional<LibraryName> name = parseLibraryName(import.name);
            const bool hasFindingsOfItsOwn = (name && (name->isDriver() || name->isCudnn()))
                                             || import.name.startsWith("libcuda.so")
                                             || import.name.compare(zlibwapiName, Qt::CaseInsensitive) == 0;
            if (hasFindingsOfItsOwn)
                continue;
            if (import.hit.copy)
                examine(layer, *import.hit.copy, import.search);
            else if (name)
                noteMissing(Severity::Error, import.name, chainOf(m_pc, import));
            else if (isVcRuntime(import.name))
                m_faults.append({.kind = LoadFault::Kind::VcRuntimeMissing, .name = import.name, .import = import});
            else if (m_os == Os::Linux && !isNoted(import.name, {LoadFault::Kind::OtherImportMissing}))
                m_faults.append({.kind = LoadFault::Kind::OtherImportMissing,
                                 .layer = layer,
                                 .name = import.name,
                                 .evidence = {chainOf(m_pc, import)}});
        }
    }

    // Whether the copy is sound.
    bool examine(Layer layer, const LibraryCopy &copy, const LibrarySearch &search = {})
    {
        if (isSoundCopy(m_pc, copy))
            return true;
        LoadFault fault{.kind = LoadFault::Kind::Misnamed, .layer = layer, .copy = &copy, .search = search};
        if (copy.isTruncated)
            fault.kind = LoadFault::Kind::Truncated;
        else if (isForOtherProcessor(m_pc, copy))
            fault.kind = LoadFault::Kind::OtherProcessor;
        noteBadCopy(fault);
        return false;
    }

    void noteBadCopy(LoadFault fault)
    {
        const LibraryCopy &copy = *fault.copy;
        if (anyOf(m_faults, [&](const LoadFault &known) { return known.copy == &copy; }))
            return;
        fault.name = fileNameOf(copy.path);
        // "libcudart.so.11.0 = libcudart.so.12"
        fault.evidence << m_pc.shown(copy.path)
                              + (isMisnamed(fault.name, copy.ownName) ? " = " + copy.ownName : QString());
        if (fault.kind == LoadFault::Kind::Misnamed && isCudnnName(fault.name))
            fault.layer = Layer::Cudnn;
        m_faults << fault;
    }

    // Without a toolkit that suits, all its libraries are missing, which is a finding of its own.
    void noteMissing(Severity severity, const QString &name, const QString &evidence)
    {
        if (!toolkitSuits(m_pc) || isNoted(name, {LoadFault::Kind::NotInToolkit, LoadFault::Kind::Misnamed}))
            return;
        const bool isInToolkit = libraryAt(m_pc.snapshot, m_pc.toolkit->libraryFolder + '/' + name) != nullptr;
        m_faults.append({.kind = isInToolkit ? LoadFault::Kind::OffPath : LoadFault::Kind::NotInToolkit,
                         .severity = severity,
                         .name = name,
                         .evidence = {evidence}});
    }

    bool isNoted(const QString &name, const QList<LoadFault::Kind> &kinds) const
    {
        return anyOf(m_faults, [&](const LoadFault &known) {
            return kinds.contains(known.kind) && known.name.compare(name, caseOf(m_os)) == 0;
        });
    }

    const Case &m_pc;
    Os m_os;
    QList<LoadFault> m_faults;
};

QList<Remedy> remediesForBadCopy(const Case &pc, const LoadFault &fault)
{
    const LibraryCopy &copy = *fault.copy;
    const QList<LibraryHit> hits = usableCopies(pc.snapshot, pc.environment, fault.name, fault.search);
    const LibraryHit *sound = findIn(hits, [&](const LibraryHit &hit) { return isSoundCopy(pc, *hit.copy); });
    // A library for another processor is some other program's, and stays where that program finds it.
    if (fault.kind == LoadFault::Kind::OtherProcessor || copy.owner)
        return sound ? letWin(pc, folderOf(sound->copy->path), {&copy}) : QList<Remedy>();

    QList<Remedy> all;
    // A new cuDNN replaces the files of the old one by itself.
    if (sound || !isCudnnName(fault.name) || !copy.isTruncated) {
        all << remedies::SetAside{copy.path};
        // ldconfig would link to the cut file again, and an install would take it for a whole one.
        if (copy.isTruncated && pc.snapshot.os == Os::Linux && copy.resolvedPath != copy.path
            && fileNameOf(copy.resolvedPath).startsWith(fault.name))
            all << remedies::SetAside{copy.resolvedPath};
    }
    if (!sound)
        all << installWhatIsMissing(pc);
    return all;
}

} // namespace

QList<LoadFault> findLoadFaults(const Case &pc)
{
    return LoadWalk(pc).faults();
}

QList<LoadFault> loadFaultsOf(const Case &pc, LoadFault::Kind kind)
{
    return filtered(pc.loadFaults, [&](const LoadFault &fault) { return fault.kind == kind; });
}

bool isSoundCopy(const Case &pc, const LibraryCopy &copy)
{
    return !copy.isTruncated && !isForOtherProcessor(pc, copy) && !isMisnamed(fileNameOf(copy.path), copy.ownName);
}

QString chainOf(const Case &pc, const LibraryImport &import)
{
    return pc.shown((import.chain + QStringList(import.hit.copy ? import.hit.copy->path : import.name)).join(" → "));
}

Finding withRemediesForBadCopy(const Case &pc, const LoadFault &fault, Finding finding)
{
    // The goal does not load it, and nothing would take its place, so it stays.
    if (fault.severity != Severity::Error)
        return finding;
    const LibraryCopy &copy = *fault.copy;
    if (fault.kind != LoadFault::Kind::OtherProcessor)
        finding.commands = reinstallCommands(pc, copy.resolvedPath, copy.owner, copy.condaRecord);
    finding.remedies = remediesForBadCopy(pc, fault);
    // The last releases of cuDNN 8 do without that file.
    if (finding.remedies.isEmpty() && fault.name.compare(zlibwapiName, Qt::CaseInsensitive) == 0)
        finding.remedies << installWhatIsMissing(pc);
    return finding;
}

} // namespace gpuready::findings
