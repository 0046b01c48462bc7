#include "core/model/snapshot/Variables.h"
#include "core/rules/diagnose/SystemRules.h"

namespace gpuready::rules {

namespace {

QStringList describeResolutions(const Case &pc, const Environment &environment)
{
    QStringList lines;
    for (const Resolution &resolution : keyResolutions(pc.snapshot, environment))
        lines << resolution.name + ": " + (resolution.path.isEmpty() ? "-" : pc.shown(resolution.path));
    return lines;
}

QString placeOfLine(const StartupLine &line)
{
    return line.file + ':' + QString::number(line.line);
}

// The last line that spells the value out, else the last that could have worked it out.
QStringList linesThatSet(const Case &pc, const QString &name, const QString &text)
{
    QStringList literal;
    QStringList computed;
    for (const StartupLine &line : pc.snapshot.system.startupLines) {
        if (line.variable != name || line.hasStraySpace)
            continue;
        const bool isList = name == "PATH" || name == "LD_LIBRARY_PATH";
        if (isList ? line.value.contains(text) : line.value == text)
            literal = {placeOfLine(line)};
        else if (!isList && (line.value.contains('$') || line.value.contains('~') || line.value.contains('\\')))
            computed = {placeOfLine(line)};
    }
    return literal.isEmpty() ? computed : literal;
}

const Toolkit *toolkitMeantBy(const Case &pc, const QString &value)
{
    for (const QString &root : rootsMeantBy(pc.snapshot.os, value)) {
        if (const Toolkit *toolkit = toolkitAt(pc.snapshot, root))
            return toolkit;
    }
    return nullptr;
}

// With no toolkit to name, the variable is better gone.
remedies::SetValue pointingAt(const Case &pc, const QString &name, const Toolkit *toolkit)
{
    return {name, toolkit ? std::optional(pc.shown(toolkit->path)) : std::nullopt};
}

const Toolkit *toolkitNamedExactly(const Case &pc, const QString &name)
{
    // Windows forgives quotes and a trailing space in a whole path, but not in the middle of one that is built from it.
    const QString value = pc.environment.value(name);
    return value != value.trimmed() || value.contains('"') ? nullptr
                                                           : toolkitAt(pc.snapshot, pc.environment.folder(name));
}

void checkRootVariable(Case &pc, const QString &name)
{
    const QString value = pc.environment.value(name);
    if (value.isEmpty()) {
        for (const StartupLine &line : pc.snapshot.system.startupLines) {
            const Toolkit *meant = toolkitMeantBy(pc, line.value);
            if (line.variable != name || !line.hasStraySpace)
                continue;
            Finding &finding
                = pc.add(Severity::Warning, Layer::Cuda, Msg::EnvVarMalformed, {name}, {placeOfLine(line)});
            setCause(finding, Cause::StrayInLine);
            if (meant || pc.toolkit)
                finding.remedies << pointingAt(pc, name, meant ? meant : pc.toolkit);
            return;
        }
    } else if (!toolkitNamedExactly(pc, name)) {
        const Toolkit *meant = toolkitMeantBy(pc, value);
        const Toolkit *active = pc.toolkit && pc.toolkit->owner != PackageManager::Conda ? pc.toolkit : nullptr;
        pc.add(Severity::Warning, Layer::Cuda, Msg::EnvVarMalformed, {name}, evidenceOfVariable(pc, name)).remedies
            << pointingAt(pc, name, meant ? meant : active);
    }
}

void checkVersionedVariables(Case &pc)
{
    const QString own = pc.toolkit ? versionedRootVariable(pc.toolkit->version) : QString();
    for (const QString &name : pc.environment.variables.keys().filter("CUDA_PATH_V")) {
        const Toolkit *named = toolkitNamedExactly(pc, name);
        if (pc.environment.value(name).isEmpty()
            || (named && (named->version.partCount() < 2 || versionedRootVariable(named->version) == name)))
            continue;
        const Toolkit *right = findIn(pc.snapshot.toolkits, [&](const Toolkit &toolkit) {
            return !toolkit.sharesPrefix && versionedRootVariable(toolkit.version) == name;
        });
        // One that a removed release has left behind is read only by that release's projects.
        pc.add(name == own ? Severity::Warning : Severity::Info, Layer::Cuda, Msg::EnvVarMalformed, {name},
               evidenceOfVariable(pc, name))
                .remedies
            << pointingAt(pc, name, right);
    }
    // Only Visual Studio's build rules miss it.
    const auto readsIt = [&](const BuildRules &rules) {
        return rules.files.contains("CUDA " + pc.toolkit->version.first(2).toString() + ".props", Qt::CaseInsensitive);
    };
    if (pc.toolkit && pc.needs.compiles && !pc.toolkit->sharesPrefix && pc.environment.value(own).isEmpty()
        && anyOf(pc.snapshot.system.buildRules, readsIt)) {
        Finding &finding = pc.add(pc.goal.isStated ? Severity::Warning : Severity::Info, Layer::Cuda,
                                  Msg::EnvVarMalformed, {own}, {pc.assignment(own)});
        setCause(finding, Cause::RootUnset);
        finding.remedies << pointingAt(pc, own, pc.toolkit);
    }
}

// NVIDIA's guide breaks its export lines with a backslash, which goes wrong when they are pasted as one.
void checkStrayEntries(Case &pc, const QString &name)
{
    const Os os = pc.snapshot.os;
    const QStringList folders = pc.environment.folders(name);
    for (const QString &entry : folders) {
        const QString meant = withoutStrays(os, entry);
        const Toolkit *toolkit = meant == entry || folders.contains(meant) ? nullptr : toolkitMeantBy(pc, meant);
        if (!toolkit || toolkit->sharesPrefix)
            continue;
        Finding &finding = pc.add(Severity::Warning, Layer::Cuda, Msg::EnvVarMalformed, {name},
                                  QStringList{name + ": “" + pc.shown(entry) + "”"} + linesThatSet(pc, name, meant));
        setCause(finding, Cause::StrayInList);
        finding.remedies << remedies::TakeOffPath{name, {entry}};
        if (toolkit == pc.toolkit)
            finding.remedies << (name == "PATH" ? remedies::PutOnPath{name, {meant}} : offerFolder(pc, meant));
    }
}

} // namespace

QStringList evidenceOfVariable(const Case &pc, const QString &name)
{
    const QString value = pc.environment.value(name);
    const Registry &registry = pc.snapshot.registry;
    const Scope scope = registry.user.contains(name) ? Scope::User : Scope::System;
    QStringList evidence = QStringList{pc.assignment(name)} + linesThatSet(pc, name, value);
    if (registry.of(scope).contains(name) && registry.expanded(scope, registry.of(scope)[name]) == value) {
        evidence << (scope == Scope::User ? R"(HKCU\Environment)"
                                          : R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment)");
    }
    return evidence;
}

void checkVariables(Case &pc)
{
    const Snapshot &snapshot = pc.snapshot;
    for (const char *name : {"CUDA_PATH", "CUDA_HOME"})
        checkRootVariable(pc, name);
    checkVersionedVariables(pc);
    checkStrayEntries(pc, "PATH");
    if (snapshot.os == Os::Linux)
        checkStrayEntries(pc, "LD_LIBRARY_PATH");

    if (!snapshot.newTerminalEnvironment)
        return;
    const QStringList here = describeResolutions(pc, snapshot.processEnvironment);
    const QStringList there = describeResolutions(pc, *snapshot.newTerminalEnvironment);
    if (here != there) {
        pc.add(Severity::Info, std::nullopt, Msg::NewTerminalDiffers, {},
               filtered(there, [&](const QString &line) { return !here.contains(line); }));
    }
}

} // namespace gpuready::rules
