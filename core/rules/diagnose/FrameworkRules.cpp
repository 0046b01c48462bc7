#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Recommendation.h"
#include "core/rules/diagnose/Rules.h"

namespace gpuready::rules {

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
    if (!answer.fits() || !build || answer.python.pipArguments.isEmpty())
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
    return commands << commandLine(bare.os, pip + QStringList("install") + answer.python.pipArguments);
}

void checkGpuAgainstBuild(Case &pc, const FrameworkBuild &build, const QString &title)
{
    const Gpu *gpu = defaultCudaGpu(pc.snapshot);
    if (!gpu || build.runsOn(gpu->capability))
        return;
    const QString name = (title + ' ' + build.variant).trimmed();
    const QString capability = gpu->capability.toString();
    if (gpu->capability < build.oldestGpu())
        pc.add(Severity::Error, Layer::Framework, Msg::GpuTooOld,
               {gpu->name, capability, build.cudaFrom.toString(), name});
    else // wheels that list no targets hold PTX, and may yet start
        pc.add(build.targets.isEmpty() || build.hasPtxFor(gpu->capability) ? Severity::Warning : Severity::Error,
               Layer::Framework, Msg::GpuTooNewForFramework, {gpu->name, capability, name});
}

} // namespace

void checkFramework(Case &pc)
{
    const Needs &needs = pc.needs;
    const Goal &goal = pc.goal;
    const bool isInstalled = needs.hasRelease(goal);
    const Goal actual{goal.workload, isInstalled ? needs.package->version.first(3) : goal.version};
    const qsizetype first = pc.findings.size();

    if (goal.workload == Workload::TensorFlow && pc.snapshot.os == Os::Windows && actual.version >= Version{2, 11})
        pc.add(Severity::Error, Layer::Framework, Msg::TensorflowNativeWindows, {actual.version.toString()});
    else if (isInstalled && isCpuOnly(goal.workload, *needs.python))
        pc.add(Severity::Error, Layer::Framework, Msg::CpuOnlyBuild, {actual.title()});
    else if (needs.build)
        checkGpuAgainstBuild(pc, *needs.build, actual.title());
    else if (isInstalled)
        pc.add(Severity::Info, std::nullopt, Msg::NotInCatalog, {actual.title(), pc.catalog.date});
    // It may be in an environment that was not found, unless the user has named one.
    if (!isInstalled)
        pc.add(goal.python.isEmpty() ? Severity::Warning : Severity::Error, Layer::Framework, Msg::FrameworkNotFound,
               {goal.title()});

    for (qsizetype index = first; needs.python && index < pc.findings.size(); ++index) {
        Finding &finding = pc.findings[index];
        finding.python = needs.python->path;
        finding.evidence << pc.shown(needs.python->path);
        if (finding.severity != Severity::Info)
            finding.commands = replacementCommands(pc, *needs.python, actual.version.first(2));
    }
}

} // namespace gpuready::rules
