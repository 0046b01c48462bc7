#include "core/model/snapshot/Variables.h"
#include "core/rules/choose/HostCompiler.h"
#include "core/rules/diagnose/SystemRules.h"

namespace gpuready::rules {

namespace {

// Finished programs run all the same, so none of these is an error.
Finding &addCompilerFinding(Case &pc, Msg id, const QStringList &arguments, const QStringList &evidence)
{
    return pc.add(pc.goal.isStated ? Severity::Warning : Severity::Info, Layer::Cuda, id, arguments, evidence);
}

QString releaseInUse(const Case &pc)
{
    return pc.toolkit->version.first(2).toString();
}

CompilerLimits limitsInUse(const Case &pc)
{
    return compilerLimitsOf(*pc.toolkit, pc.snapshot, pc.catalog);
}

bool toolkitAccepts(const Case &pc, const Compiler &compiler)
{
    return acceptsCompiler(*pc.toolkit, compiler, pc.snapshot, pc.catalog);
}

QStringList compilerEvidence(const Case &pc, const Compiler &compiler, const CompilerLimits &limits)
{
    QStringList evidence{pc.shown(compiler.path) + ": " + compiler.version.toString()};
    for (const char *name :
         {"NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "CUDAHOSTCXX", "VCTOOLSVERSION"}) {
        if (!pc.environment.value(name).isEmpty())
            evidence += evidenceOfVariable(pc, name);
    }
    if (!limits.header.isEmpty())
        evidence << pc.shown(limits.header);
    return evidence;
}

// What variables name for nvcc and for CMake. Either shows that the user has chosen.
QStringList namedCompilers(const Case &pc)
{
    QStringList names{compilerNamedForNvcc(pc.environment, pc.toolkit->version), pc.environment.value("CUDAHOSTCXX")};
    names.removeAll(QString());
    return names;
}

void selectGcc(const Case &pc, Finding &finding, const QString &path)
{
    const Version &cuda = pc.toolkit->version;
    finding.remedies << remedies::SetValue{"CUDAHOSTCXX", path};
    if (!readsFlagVariables(cuda))
        return setCause(finding, Cause::OnlyThroughCmake);
    // A flag would override NVCC_CCBIN, so one that is there is the thing to change.
    const auto namesOne = [&](const QString &name) {
        return !compilerNamedForNvcc({Os::Linux, {{name, pc.environment.value(name)}}}, cuda).isEmpty();
    };
    const QString flags = namesOne("NVCC_APPEND_FLAGS") ? "NVCC_APPEND_FLAGS" : "NVCC_PREPEND_FLAGS";
    if (readsCompilerVariable(cuda) && !namesOne(flags))
        finding.remedies << remedies::SetValue{"NVCC_CCBIN", path};
    else
        finding.remedies << remedies::SetValue{
            flags,
            withCompilerFlag(pc.environment.value(flags).remove(pc.environment.value("GPUREADY_NVCC_FLAGS")), path)};
}

void checkGcc(Case &pc)
{
    const QList<Compiler> &compilers = pc.snapshot.compilers;
    const CompilerLimits limits = limitsInUse(pc);
    const Version &newest = limits.newestGcc;
    QStringList names = namedCompilers(pc);
    if (names.isEmpty()) {
        const bool hasOwn
            = anyOf(compilers, [&](const Compiler &gcc) { return gcc.aliases.contains(pc.toolkit->nvcc); });
        names << (hasOwn ? pc.toolkit->nvcc : "gcc");
    }
    const Compiler *refused = findIn(compilers, [&](const Compiler &gcc) {
        return !toolkitAccepts(pc, gcc)
               && anyOf(names, [&](const QString &name) { return gcc.aliases.contains(name); });
    });
    if (!newest.isKnown() || !refused)
        return;

    Finding &finding = addCompilerFinding(pc, Msg::GccUnsupported,
                                          {refused->version.toString(), releaseInUse(pc), newest.toString()},
                                          compilerEvidence(pc, *refused, limits));
    if (const Compiler *best = bestCompilerFor(*pc.toolkit, pc.snapshot, pc.catalog)) {
        finding.evidence << best->path + ": " + best->version.toString();
        selectGcc(pc, finding, best->path);
    } else if (pc.toolkit->owner == PackageManager::Conda) {
        finding.commands << "conda install -c conda-forge -p "
                                + commandWord(Os::Linux, pc.toolkit->path.section("/targets/", 0, 0))
                                + " gxx_linux-64=" + newest.toString();
    } else {
        finding.commands
            = distributionCommands(pc.snapshot, {"g++-" + newest.toString(), "gcc" + newest.toString() + "-c++"});
    }
}

void checkGlibc(Case &pc)
{
    const Version &glibc = pc.snapshot.system.glibc;
    for (const CompilerLimits &limits : pc.snapshot.system.compilerLimits) {
        if (limits.toolkit == pc.toolkit->path && limits.clashingGlibc.isKnown() && glibc >= limits.clashingGlibc)
            addCompilerFinding(pc, Msg::GlibcTooNewForToolkit, {},
                               {"glibc " + glibc.toString(), folderOf(limits.header) + "/math_functions.h"});
    }
}

QString clOnPath(const Case &pc)
{
    for (const QString &folder : pc.environment.folders("PATH")) {
        if (pc.snapshot.system.programs.contains(folder + "/cl.exe", Qt::CaseInsensitive))
            return folder + "/cl.exe";
    }
    return {};
}

// A toolset has a cl.exe for each host and target, in bin\Host…\….
const Compiler *toolsetHolding(const Case &pc, const QString &path)
{
    return findIn(pc.snapshot.compilers, [&](const Compiler &toolset) {
        return isInside(Os::Windows, path, toolset.path.section("/bin/", 0, -2));
    });
}

QString promptCommand(const Compiler &toolset)
{
    return commandWord(Os::Windows, toolset.installation + "/VC/Auxiliary/Build/vcvars64.bat")
           + " -vcvars_ver=" + toolset.version.first(2).toString();
}

// The toolsets that a build could get: the one named or on Path, else each Visual Studio's default.
QList<Compiler> toolsetsInUse(const Case &pc, const QString &named)
{
    const Version pinned = Version::parse(pc.environment.value("VCTOOLSVERSION"));
    if (!named.isEmpty()) {
        const Compiler *toolset = toolsetHolding(pc, named);
        return toolset ? QList{*toolset} : QList<Compiler>();
    }
    QList<Compiler> defaults;
    for (const Compiler &toolset : pc.snapshot.compilers) {
        if (toolset.version.startsWith(pinned))
            return {toolset};
        if (!anyOf(defaults, [&](const Compiler &newer) { return newer.installation == toolset.installation; }))
            defaults << toolset;
    }
    return defaults;
}

void reportToolset(Case &pc, const Compiler &refused, const Compiler *best, const QString &named)
{
    Finding &finding
        = addCompilerFinding(pc, Msg::MsvcUnsupported, {refused.version.first(2).toString(), releaseInUse(pc)},
                             compilerEvidence(pc, refused, limitsInUse(pc)));
    if (!best)
        return;
    finding.evidence << pc.shown(best->path) + ": " + best->version.toString();
    finding.commands << promptCommand(*best);
    // The developer prompt and MSBuild both obey this variable, headers included, where -ccbin would clash with the
    // prompt's own cl.exe. A Visual Studio that lacks the toolset would stop building.
    const bool isOnlyStudio = !anyOf(
        pc.snapshot.compilers, [&](const Compiler &toolset) { return toolset.installation != best->installation; });
    const QStringList stored = pc.snapshot.newTerminalEnvironment.value_or(pc.environment).folders("PATH");
    // Projects default to the newest platform toolset, and stop with MSB8052 if the variable names another.
    const bool suitsProjects = !anyOf(pc.snapshot.compilers, [&](const Compiler &toolset) {
        return platformToolsetOf(mscNumberOf(toolset)) > platformToolsetOf(mscNumberOf(*best));
    });
    if (isOnlyStudio && suitsProjects && namedCompilers(pc).isEmpty()
        && (named.isEmpty() || !stored.contains(folderOf(named), Qt::CaseInsensitive)))
        finding.remedies << remedies::SetValue{"VCTOOLSVERSION", best->version.toString()};
}

void checkMsvc(Case &pc)
{
    const QString named = namedCompilers(pc).value(0, clOnPath(pc));
    const auto isAccepted = [&](const Compiler &toolset) { return toolkitAccepts(pc, toolset); };
    const QList<Compiler> inUse = toolsetsInUse(pc, named);
    const Compiler *best = findIn(pc.snapshot.compilers, isAccepted);
    if (!inUse.isEmpty() && !anyOf(inUse, isAccepted)) {
        reportToolset(pc, inUse.first(), best, named);
    } else if (named.isEmpty() && best) {
        // That is how Visual Studio is meant to be, and it and CMake find the compiler themselves.
        Finding &finding = pc.add(Severity::Info, std::nullopt, Msg::ClNotFound, {best->name}, {pc.shown(best->path)});
        setCause(finding, Cause::NotInThisShell);
        finding.commands << promptCommand(*best);
    } else if (named.isEmpty() && !pc.snapshot.system.kernelRelease.isEmpty()) {
        // An older snapshot has no system state, so it does not say whether a cl.exe was on Path.
        addCompilerFinding(pc, Msg::ClNotFound, {}, {"cl.exe: -"}).commands << buildToolsCommand;
    }
}

void checkBuildRules(Case &pc, const BuildRules &rules)
{
    const Compiler *usable = findIn(pc.snapshot.compilers, [&](const Compiler &toolset) {
        return toolset.installation == rules.installation && toolkitAccepts(pc, toolset);
    });
    const QString stem = "CUDA " + releaseInUse(pc);
    const QStringList missing
        = filtered(QStringList{stem + ".props", stem + ".targets", stem + ".xml"},
                   [&](const QString &name) { return !rules.files.contains(name, Qt::CaseInsensitive); });
    if (!usable || missing.isEmpty() || pc.toolkit->sharesPrefix || pc.toolkit->version.partCount() < 2)
        return;
    Finding &finding = addCompilerFinding(pc, Msg::VsIntegrationMissing, {usable->name, releaseInUse(pc)},
                                          {pc.shown(rules.folder + '/' + missing.first()) + ": -"});
    if (!pc.toolkit->parts.contains(Part::BuildRules))
        return setCause(finding, Cause::NoRulesInToolkit);
    finding.remedies << remedies::CopyBuildRules{pc.toolkit->path, rules.folder};
    if (const QString name = versionedRootVariable(pc.toolkit->version); pc.environment.value(name).isEmpty())
        finding.remedies << remedies::SetValue{name, pc.shown(pc.toolkit->path)};
}

void checkCodePage(Case &pc)
{
    const int codePage = pc.snapshot.system.codePage;
    const QString flags = pc.environment.value("NVCC_PREPEND_FLAGS") + pc.environment.value("NVCC_APPEND_FLAGS");
    // Japanese, Simplified Chinese, Korean and Traditional Chinese.
    if (QList{932, 936, 949, 950}.contains(codePage) && !pc.snapshot.compilers.isEmpty() && !flags.contains("utf-8"))
        pc.add(Severity::Info, std::nullopt, Msg::CodePageMismatch, {QString::number(codePage)},
               {"ACP=" + QString::number(codePage)});
}

} // namespace

void checkCompilers(Case &pc)
{
    if (pc.snapshot.os == Os::Linux) {
        checkGlibc(pc);
        return checkGcc(pc);
    }
    checkMsvc(pc);
    for (const BuildRules &rules : pc.snapshot.system.buildRules)
        checkBuildRules(pc, rules);
    checkCodePage(pc);
}

} // namespace gpuready::rules
