#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Wheels.h"
#include "core/rules/choose/Bindings.h"
#include "core/rules/diagnose/LibraryRules.h"
#include "core/rules/diagnose/LoadOrder.h"
#include "core/rules/diagnose/SystemCommands.h"

// What keeps the native code of a Python environment from loading.
namespace gpuready::rules {

namespace {

struct JudgedPython
{
    const Python &python;
    Environment environment;
    QList<LibraryImport> imports;
};

Finding &addForPython(Case &pc, const Python &python, Severity severity, Msg id, const QStringList &arguments,
                      const QStringList &evidence)
{
    Finding &finding = pc.add(severity, pc.goal.isFramework() ? std::optional(Layer::Framework) : std::nullopt, id,
                              arguments, evidence);
    finding.python = python.path;
    return finding;
}

bool checkPythonBitness(Case &pc, const Python &python, Severity severity)
{
    const bool is32Bit = python.processor == Processor::X86 && pc.snapshot.processor != Processor::X86;
    if (is32Bit)
        addForPython(pc, python, severity, Msg::BitnessMismatch, {fileNameOf(python.path), nameOf(python.processor)},
                     {pc.shown(python.path)});
    return !is32Bit;
}

// The runtime, NVRTC and nvJitLink are numbered as their toolkit is, and its cuDNN has headers.
Version releaseOutside(const Case &pc, const LibraryCopy &copy)
{
    if (copy.version.partCount() > 2)
        return copy.version;
    const LibraryName name = parseLibraryName(fileNameOf(copy.path)).value_or(LibraryName());
    const auto isHere = [&](const QString &root) { return isInside(pc.snapshot.os, copy.resolvedPath, root); };
    const Cudnn *cudnn = findIn(pc.snapshot.cudnn, [&](const Cudnn &each) {
        return name.isCudnn() && each.version.major() == name.number.major() && isHere(folderOf(each.path));
    });
    const Toolkit *toolkit = findIn(pc.snapshot.toolkits, [&](const Toolkit &each) {
        return QStringList{"cudart", "nvrtc", "nvjitlink"}.contains(name.stem) && !each.sharesPrefix
               && isHere(each.path) && each.version.major() == name.number.major();
    });
    return cudnn ? cudnn->version : toolkit ? toolkit->version : copy.version.first(1);
}

QList<Remedy> bindingsToOwnWheels(const Case &pc, const Python &python)
{
    QList<Remedy> remedies;
    for (const Workload framework : allFrameworks()) {
        const bool isJudged = !pc.goal.isFramework() || pc.goal.workload == framework;
        if (isJudged && packageOf(framework, python)
            && !needsOf({framework, {}, true, python.path}, pc.snapshot, pc.catalog).usesToolkit)
            remedies << remedies::Bind{python.path, moduleOf(framework), bindingToWheels(pc.snapshot, python)};
    }
    return remedies;
}

void checkShadowedWheels(Case &pc, const JudgedPython &judged)
{
    const QStringList &wheelFolders = librariesOf(pc.snapshot, judged.python).wheelFolders;
    QStringList evidence;
    QStringList folders;
    bool isHarmful = false;
    for (const LibraryCopy *own : wheelLibraries(pc.snapshot, judged.python)) {
        const QString name = fileNameOf(own->path);
        const LibrarySearch search = searchForName(pc.snapshot, judged.python, judged.imports, name);
        for (const LibraryHit &hit : copiesInOrder(pc.snapshot, judged.environment, name, search)) {
            if (hit.via == Via::Unusable)
                continue;
            const Version release = releaseOutside(pc, *hit.copy);
            const bool differs = isOtherRelease(release.first(2), own->version.first(2));
            if (hit.via != Via::LibraryPath || wheelFolders.contains(folderOf(hit.copy->resolvedPath))
                || (!differs && hit.copy->size == own->size))
                break;
            // A later CUDA library serves in an earlier one's place, but cuDNN's parts must match each other.
            isHarmful = isHarmful || (differs && (release < own->version || name.contains("cudnn")));
            evidence << QString("%1 (%2 ≠ %3)").arg(hit.copy->path, release.toString(), own->version.toString());
            folders << folderOf(hit.copy->path);
        }
    }
    folders.removeDuplicates();

    if (folders.isEmpty())
        return;
    addForPython(pc, judged.python, isHarmful ? Severity::Warning : Severity::Info, Msg::SystemLibraryShadowsWheel,
                 {folders.join(", "), judged.python.prefix}, evidence)
        .remedies
        = bindingsToOwnWheels(pc, judged.python);
}

// The copy that would load, if only Python searched Path.
const LibraryCopy *onlyOnPath(const Case &pc, const JudgedPython &judged, const QString &name,
                              const LibrarySearch &search)
{
    if (!search.ignoresPath || winningCopy(pc.snapshot, judged.environment, name, search).copy)
        return nullptr;
    return resolveLibrary(pc.snapshot, judged.environment, name);
}

void checkIgnoredPath(Case &pc, const JudgedPython &judged)
{
    QList<LibraryImport> wanted = filtered(
        judged.imports, [](const LibraryImport &import) { return parseLibraryName(import.name).has_value(); });
    // The Store's Python keeps Path even from a framework that opens its libraries by itself.
    if (judged.python.kind == PythonKind::Store && &judged.python == pc.needs.python
        && pc.goal.workload != Workload::CuPy) {
        QStringList names = requiredLibraries(Os::Windows, pc.needs);
        if (pc.needs.usesCudnn)
            names << cudnnLibraryName(Os::Windows, pc.needs.cudnn);
        for (const QString &name : std::as_const(names))
            wanted.append({name, {}, {judged.python.path}, searchForName(pc.snapshot, judged.python, {}, name)});
    }
    QStringList evidence;
    QStringList folders;
    for (LibraryImport import : std::as_const(wanted)) {
        import.hit.copy = onlyOnPath(pc, judged, import.name, import.search);
        if (!import.hit.copy)
            continue;
        evidence << chainOf(pc, import);
        folders << folderOf(import.hit.copy->path);
        for (const LibraryImport &further : followImports(pc.snapshot, judged.environment, *import.hit.copy)) {
            if (further.hit.copy && !further.hit.copy->isSystemWide)
                folders << folderOf(further.hit.copy->path);
        }
    }
    folders.removeDuplicates();
    if (folders.isEmpty())
        return;
    addForPython(pc, judged.python, severityInPython(pc), Msg::PythonIgnoresPath,
                 {judged.python.version.toString(), pc.shown(folders.join(", "))}, evidence)
            .remedies
        << remedies::AddDllFolders{judged.python.path, folders};
}

// Frameworks load some of their libraries ahead, from any of their wheels or from Path.
bool isFoundSomehow(const Case &pc, const JudgedPython &judged, const QString &name)
{
    const auto isInEnvironment = [&](const LibraryCopy &copy) {
        return copy.path.endsWith('/' + name, caseOf(pc.snapshot.os))
               && anyOf(judged.python.packageFolders,
                        [&](const QString &folder) { return isInside(pc.snapshot.os, copy.path, folder); });
    };
    return anyOf(pc.snapshot.libraries, isInEnvironment) || resolveLibrary(pc.snapshot, judged.environment, name);
}

void checkMissingLeaves(Case &pc, const JudgedPython &judged)
{
    // What a toolkit should supply, its own rules look for.
    const bool bringsItsOwn = &judged.python == pc.needs.python && pc.needs.build && pc.needs.build->bringsCuda;
    for (const LibraryImport &leaf : judged.imports) {
        if (leaf.hit.copy || isFoundSomehow(pc, judged, leaf.name))
            continue;
        const std::optional<LibraryName> name = parseLibraryName(leaf.name);
        if (isVcRuntime(leaf.name)) {
            reportVcRuntime(pc, severityInPython(pc), leaf, judged.python.path);
        } else if (bringsItsOwn && name && !name->isDriver() && leaf.chain.first().contains("/torch/")) {
            const QString folder = pc.shown(judged.python.prefix);
            addForPython(pc, judged.python, Severity::Error,
                         name->isCudnn() ? Msg::CudnnMissing : Msg::CudaRuntimeVersionMissing,
                         name->isCudnn() ? QStringList{folder, leaf.name} : QStringList(leaf.name), {chainOf(pc, leaf)})
                    .commands
                << commandLine(pc.snapshot.os, {pc.shown(judged.python.path), "-m", "pip", "install",
                                                "torch==" + pc.needs.package->version.toString()});
        }
    }
}

void checkDamagedWheels(Case &pc, const Python &python)
{
    for (const LibraryCopy *copy : wheelLibraries(pc.snapshot, python)) {
        if (copy->isTruncated && !hasRaised(pc, Msg::LibraryFileTruncated, fileNameOf(copy->path)))
            addForPython(pc, python, severityInPython(pc), Msg::LibraryFileTruncated, {fileNameOf(copy->path)},
                         {pc.shown(copy->path)})
                .commands
                = reinstallCommands(pc, copy->path, copy->owner.value_or(PackageManager::Pip), copy->condaRecord);
    }
}

} // namespace

QList<const Python *> judgedPythons(const Case &pc)
{
    QList<const Python *> pythons;
    if (pc.goal.isFramework())
        return pc.needs.python ? pythons << pc.needs.python : pythons;
    for (const Python &python : pc.snapshot.pythons) {
        const bool holdsFramework
            = anyOf(allFrameworks(), [&](Workload each) { return packageOf(each, python) != nullptr; });
        if (pc.goal.python.isEmpty() ? !pc.goal.isStated && holdsFramework : python.path == pc.goal.python)
            pythons << &python;
    }
    return pythons;
}

Severity severityInPython(const Case &pc)
{
    return pc.goal.isFramework() ? pc.ifWanted() : Severity::Warning;
}

void reportVcRuntime(Case &pc, Severity severity, const LibraryImport &leaf, const QString &python)
{
    // One package brings them all but for the OpenMP runtime, so one finding names them all.
    const QString command = leaf.name.startsWith("libomp", Qt::CaseInsensitive)
                                ? buildToolsCommand
                                : "winget install --exact --id Microsoft.VCRedist.2015+.x64";
    for (Finding &known : pc.findings) {
        if (known.message.id == Msg::VcRuntimeMissing && known.python == python && known.commands.contains(command)) {
            known.evidence << chainOf(pc, leaf);
            known.evidence.removeDuplicates();
            return;
        }
    }
    const std::optional<Layer> layer = python.isEmpty()        ? std::optional(Layer::Cuda)
                                       : pc.goal.isFramework() ? std::optional(Layer::Framework)
                                                               : std::nullopt;
    Finding &finding = pc.add(severity, layer, Msg::VcRuntimeMissing, {leaf.name, fileNameOf(leaf.chain.last())},
                              {chainOf(pc, leaf)});
    finding.python = python;
    finding.commands << command;
}

void checkPythonLibraries(Case &pc)
{
    // pip finds no framework for a 32-bit Python, which is then why there is none.
    if (pc.goal.isFramework() && !pc.needs.python && !pc.snapshot.pythons.isEmpty())
        checkPythonBitness(pc, pc.snapshot.pythons.first(), Severity::Warning);
    for (const Python *python : judgedPythons(pc)) {
        if (!checkPythonBitness(pc, *python, severityInPython(pc)))
            continue;
        const Environment environment
            = environmentInside(pc.snapshot, *python, pc.snapshot.environment(), pc.needs.module);
        const JudgedPython judged{*python, environment, frameworkImports(pc.snapshot, *python, environment)};
        checkDamagedWheels(pc, *python);
        checkMissingLeaves(pc, judged);
        checkNativeCode(pc, *python, judged.imports);
        if (pc.snapshot.os == Os::Windows)
            checkIgnoredPath(pc, judged);
        else if (!pc.goal.isFramework() || !pc.needs.usesToolkit)
            checkShadowedWheels(pc, judged);
    }
}

} // namespace gpuready::rules
