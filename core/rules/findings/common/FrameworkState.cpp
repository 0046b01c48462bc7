#include "core/rules/findings/common/FrameworkState.h"

#include "core/base/Quoting.h"
#include "core/rules/choose/Recommendation.h"

namespace gpuready::findings {

namespace {

// Replacing a package can break others that pin it, so this is never a remedy.
QStringList replacementCommands(const Case &pc, const Python &python, const Version &release)
{
    Snapshot bare = pc.snapshot;
    bare.pythons.clear();
    Recommendation answer = recommend({pc.goal.workload, release}, bare, pc.catalog);
    if (!answer.fits())
        answer = recommend({pc.goal.workload}, bare, pc.catalog);
    const std::optional<FrameworkBuild> build = answer.selection ? answer.selection->build : std::nullopt;
    if (!answer.fits() || !build || answer.pipArguments.isEmpty())
        return {};
    if (!python.version.isWithin(build->pythonFrom, build->pythonTo))
        return {commandLine(bare.os, {bare.program, "install", "--for", answer.goal.toString(), "--venv"})};

    QStringList present;
    for (const PythonPackage &package : python.packages) {
        if (packageOf(pc.goal.workload, {.packages = {package}}))
            present << package.name;
    }
    const QStringList pip{pc.shown(python.path), "-m", "pip"};
    QStringList commands;
    if (!present.isEmpty())
        commands << commandLine(bare.os, pip + QStringList("uninstall") + present);
    return commands << commandLine(bare.os, pip + QStringList("install") + answer.pipArguments);
}

} // namespace

Goal judgedRelease(const Case &pc)
{
    return {pc.goal.workload, pc.needs.hasRelease(pc.goal) ? pc.needs.package->version.first(3) : pc.goal.version};
}

QString titleOfBuild(const Case &pc)
{
    return (judgedRelease(pc).title() + ' ' + pc.needs.build->variant).trimmed();
}

bool isCpuBuild(const Case &pc)
{
    return pc.needs.hasRelease(pc.goal) && isCpuOnly(pc.goal.workload, *pc.needs.python);
}

const Gpu *gpuThatTheBuildLacks(const Case &pc)
{
    if (!pc.needs.build || isCpuBuild(pc) || judgedRelease(pc).hasLeftWindows(pc.snapshot.os))
        return nullptr;
    const Gpu *gpu = defaultCudaGpu(pc.snapshot);
    return gpu && !pc.needs.build->runsOn(gpu->capability) ? gpu : nullptr;
}

Finding aboutFramework(const Case &pc, Finding finding)
{
    const Python *python = pc.needs.python;
    if (!python)
        return finding;
    finding.python = python->path;
    finding.evidence << pc.shown(python->path);
    if (finding.severity != Severity::Info)
        finding.commands = replacementCommands(pc, *python, judgedRelease(pc).version.first(2));
    return finding;
}

} // namespace gpuready::findings
