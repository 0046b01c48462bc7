#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/catalog/Components.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Recommendation.h"
#include "core/rules/diagnose/Rules.h"

#include <QRegularExpression>

namespace gpuready::rules {

namespace {

QString wantedCuda(const Case &pc)
{
    return ("CUDA " + (pc.needs.build ? pc.needs.build->cudaFrom : pc.needs.cudaFrom).toString()).trimmed();
}

// The toolkit that `install` would pick for the goal, if there is one: an installed one, or a download.
QList<Remedy> fittingToolkitRemedy(const Case &pc)
{
    const Recommendation answer = recommend(pc.goal, pc.snapshot, pc.catalog);
    if (!answer.fits() || !answer.selection || answer.selection->needsToolkitByHand())
        return {};
    const std::optional<Toolkit> &installed = answer.selection->installedToolkit;
    if (installed && answer.selection->downloads.isEmpty())
        return {selectToolkit(pc, *installed)};
    return {remedies::InstallStack{pc.goal}};
}

void offerToSelect(Finding &finding, const Toolkit &toolkit, const Case &pc)
{
    const Os os = pc.snapshot.os;
    if (toolkit.owner == PackageManager::Conda)
        finding.commands << commandLine(
            os, {"conda", "activate",
                 nativePath(os, QString(toolkit.path).remove(QRegularExpression("/(Library|targets/[^/]+)$")))});
    else
        finding.remedies << selectToolkit(pc, toolkit);
}

bool checkWantedVersion(Case &pc)
{
    if (pc.needs.accepts(pc.toolkit->version))
        return true;
    const Toolkit *other
        = findIn(pc.snapshot.toolkits, [&](const Toolkit &toolkit) { return pc.needs.accepts(toolkit.version); });
    const QString active = pc.shown(pc.toolkit->path);
    if (other)
        offerToSelect(pc.add(Severity::Error, Layer::Cuda, Msg::WrongToolkitSelected, {active, pc.shown(other->path)}),
                      *other, pc);
    else
        pc.add(Severity::Error, Layer::Cuda, Msg::CudaRuntimeVersionMissing, {wantedCuda(pc)}, {active}).remedies
            = fittingToolkitRemedy(pc);
    return false;
}

void checkGpuGeneration(Case &pc)
{
    const Gpu *gpu = defaultCudaGpu(pc.snapshot);
    const CudaRange *range = pc.catalog.cudaRange(pc.toolkit->version);
    if (!gpu || !gpu->capability.isKnown() || !range)
        return;
    const QStringList arguments{gpu->name, gpu->capability.toString(), pc.toolkit->version.first(2).toString()};
    if (gpu->capability < range->lowest) {
        pc.add(Severity::Error, Layer::Cuda, Msg::GpuTooOld, arguments + QStringList{"CUDA " + arguments.last()})
            .remedies
            = fittingToolkitRemedy(pc);
    } else if (gpu->capability > range->highest) {
        // Finished code runs on later cards of the same major; only nvcc does not know them.
        const bool stillRuns = gpu->capability.major == range->highest.major;
        if (!stillRuns || pc.needs.compiles)
            pc.add(stillRuns ? Severity::Warning : Severity::Error, Layer::Cuda, Msg::GpuTooNewForToolkit, arguments)
                .remedies
                = fittingToolkitRemedy(pc);
    }
}

// NVIDIA's Windows installer stops at the component that fails, and leaves those that came before it.
bool checkInstallersWork(Case &pc)
{
    const Toolkit &toolkit = *pc.toolkit;
    QStringList missing;
    for (const Part part : {Part::Runtime, Part::Blas}) {
        if (!toolkit.parts.contains(part))
            missing << componentsOf(part).first();
    }
    if (missing.isEmpty() || !toolkit.parts.contains(Part::Compiler)
        || !toolkit.path.contains("/NVIDIA GPU Computing Toolkit/", Qt::CaseInsensitive))
        return true;
    // A custom install may leave cuBLAS out on purpose, but never the runtime.
    const Severity severity = toolkit.parts.contains(Part::Runtime) ? pc.ifWanted() : Severity::Error;
    pc.add(severity, Layer::Cuda, Msg::InstallerComponentFails,
           {toolkit.version.first(2).toString(), missing.join(", ")}, {pc.shown(toolkit.path)})
        .remedies
        = fittingToolkitRemedy(pc);
    return false;
}

// Each way in which a program may be told which toolkit to use, and where it leads.
void checkSelectors(Case &pc, const QString &nvcc)
{
    const Toolkit *rival = nullptr;
    QStringList evidence;
    const auto note = [&](const QString &line, const Toolkit *named) {
        if (named)
            evidence << line;
        if (named && named != pc.toolkit && !rival)
            rival = named;
    };
    note(pc.shown(nvcc), toolkitOfNvcc(pc.snapshot, nvcc));
    for (const char *variable : {"CUDA_PATH", "CUDA_HOME"})
        note(pc.assignment(variable), toolkitAt(pc.snapshot, pc.environment.folder(variable)));
    if (rival)
        offerToSelect(pc.add(Severity::Warning, Layer::Cuda, Msg::WrongToolkitSelected,
                             {pc.shown(rival->path), pc.shown(pc.toolkit->path)}, evidence),
                      *pc.toolkit, pc);
}

void checkSearchPaths(Case &pc)
{
    const Toolkit &toolkit = *pc.toolkit;
    const Os os = pc.snapshot.os;
    if (toolkit.version.isKnown() && toolkit.parts != QList{Part::Compiler}) {
        checkLoads(pc, Layer::Cuda, cublasName(os, toolkit.version));
        const QString runtime = cudartName(os, toolkit.version);
        if (!checkLoads(pc, Layer::Cuda, runtime)) {
            offerToSelect(
                pc.add(Severity::Error, Layer::Cuda, Msg::ToolkitNotOnPath, {runtime, pc.shown(toolkit.libraryFolder)}),
                toolkit, pc);
            return;
        }
    }
    if (!pc.needs.compiles)
        return;
    if (const QString nvcc = resolveNvcc(pc.snapshot, pc.environment); !nvcc.isEmpty())
        checkSelectors(pc, nvcc);
    else if (toolkit.owner != PackageManager::Conda)
        offerToSelect(
            pc.add(Severity::Warning, Layer::Cuda, Msg::ToolkitNotOnPath, {"nvcc", pc.shown(folderOf(toolkit.nvcc))}),
            toolkit, pc);
}

} // namespace

void checkToolkit(Case &pc)
{
    if (!pc.toolkit) {
        // Many people need none: PyTorch's wheels, for one, bring their own.
        pc.add(pc.goal.isStated ? Severity::Error : Severity::Info, Layer::Cuda, Msg::CudaRuntimeVersionMissing,
               {wantedCuda(pc)})
            .remedies
            = fittingToolkitRemedy(pc);
    } else if (checkWantedVersion(pc) && checkInstallersWork(pc)) {
        checkGpuGeneration(pc);
        checkSearchPaths(pc);
    }
}

} // namespace gpuready::rules
