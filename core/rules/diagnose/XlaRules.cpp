#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/snapshot/Xla.h"
#include "core/rules/choose/Recommendation.h"
#include "core/rules/diagnose/LibraryRules.h"
#include "core/rules/diagnose/SystemCommands.h"

// TensorFlow and JAX compile kernels with two files of the toolkit's compiler, which they look for in few places.
namespace gpuready::rules {

namespace {

// Where releases differ, the wider search is assumed.
QStringList xlaRoots(const Case &pc)
{
    const Python &python = *pc.needs.python;
    const bool isRecent = pc.goal.workload == Workload::Jax || pc.needs.package->version >= Version{2, 18};
    const QString builtWith = pc.needs.build->testedCuda.isKnown() ? pc.needs.build->testedCuda.toString()
                                                                   : pc.needs.build->cudaFrom.toString();
    QStringList roots{xlaDataFolder(pc.environment), "/usr/local/cuda", "/usr/local/cuda-" + builtWith,
                      "C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v" + builtWith};
    if (isRecent)
        roots << "/opt/cuda" << pc.environment.folder("CUDA_HOME");
    // conda's packages set the flag when their environment is activated.
    if (python.kind == PythonKind::Conda
        && (isRecent || !isSamePath(pc.snapshot.os, pc.environment.folder("CONDA_PREFIX"), python.prefix)))
        roots << python.prefix << python.prefix + "/Library";
    for (const QString &packages :
         pc.needs.usesToolkit &&pc.needs.package->version < Version{2, 14} ? QStringList() : python.packageFolders)
        roots << packages + "/nvidia/cuda_nvcc" << packages + "/nvidia/cu13" << packages + "/jaxlib/cuda";
    roots.removeAll(QString());
    return roots;
}

// A toolkit's for another CUDA major would not do.
QString bestXlaRoot(const Case &pc, bool needsPtxas)
{
    const Loading &loading = pc.snapshot.loading;
    const Os os = pc.snapshot.os;
    const QString *root = findIn(loading.libdeviceRoots, [&](const QString &each) {
        const bool isOwn
            = (pc.toolkit && isSamePath(os, each, pc.toolkit->path))
              || (pc.toolkit && pc.toolkit->aliases.contains(each))
              || (pc.needs.python->kind != PythonKind::System && isInside(os, each, pc.needs.python->prefix));
        return isOwn && (!needsPtxas || loading.ptxasFolders.contains(each + "/bin", caseOf(os)));
    });
    return root ? *root : QString();
}

// Set for the whole account, one framework's folder would be forced on every other.
void pointXlaAt(const Case &pc, Finding &finding, const QString &root)
{
    const Binding binding{.variables = {{"XLA_FLAGS", xlaFlagsWith({pc.snapshot.os, {}}, root)}}};
    finding.remedies << remedies::Bind{pc.needs.python->path, pc.needs.module, binding};
}

bool installBringsToolkitFiles(const Case &pc)
{
    const Recommendation answer = recommend(pc.goal, pc.snapshot, pc.catalog);
    return answer.fits() && answer.selection
           && anyOf(answer.selection->downloads, [](const Download &download) { return !download.isCudnn(); });
}

// From where the toolkit came, else as a wheel.
QStringList xlaCompilerCommands(const Case &pc)
{
    const Python &python = *pc.needs.python;
    const int cuda = pc.needs.build->cudaFrom.major();
    const Toolkit *toolkit = pc.needs.usesToolkit ? pc.toolkit : nullptr;
    if (toolkit && toolkit->owner == PackageManager::Conda)
        return {
            commandLine(pc.snapshot.os, {"conda", "install", "--prefix", pc.shown(python.prefix), "--channel",
                                         cuda >= 12 ? "conda-forge" : "nvidia", QString("cuda-nvcc=%1").arg(cuda)})};
    if (toolkit && toolkit->owner) {
        const QString name = "cuda-nvcc-" + toolkit->version.first(2).toString().replace('.', '-');
        QStringList commands = distributionCommands(
            pc.snapshot, toolkit->sharesPrefix ? PackageNames{"nvidia-cuda-toolkit"} : PackageNames{name, name});
        if (!commands.isEmpty())
            return commands;
    }
    if (cuda < 11)
        return {};
    const QString wheel = cuda >= 13 ? QString("nvidia-cuda-nvcc") : QString("nvidia-cuda-nvcc-cu%1").arg(cuda);
    return {commandLine(pc.snapshot.os, {pc.shown(python.path), "-m", "pip", "install", wheel})};
}

void mendXla(const Case &pc, Finding &finding, bool needsPtxas)
{
    if (const QString root = bestXlaRoot(pc, needsPtxas); !root.isEmpty())
        pointXlaAt(pc, finding, root);
    else if (pc.needs.usesToolkit && pc.toolkit->owner != PackageManager::Conda && installBringsToolkitFiles(pc))
        finding.remedies << installWhatIsMissing(pc);
    else
        finding.commands = xlaCompilerCommands(pc);
}

} // namespace

void checkXlaFiles(Case &pc)
{
    const Workload workload = pc.goal.workload;
    const Needs &needs = pc.needs;
    const Loading &loading = pc.snapshot.loading;
    if ((workload != Workload::TensorFlow && workload != Workload::Jax) || !needs.package || !needs.build
        || !loading.isKnown() || isCpuOnly(workload, *needs.python) || (needs.usesToolkit && !pc.toolkit))
        return;
    const Qt::CaseSensitivity sensitivity = caseOf(pc.snapshot.os);
    const QStringList roots = xlaRoots(pc);
    QStringList missing;
    const bool hasLibdevice
        = anyOf(roots, [&](const QString &root) { return loading.libdeviceRoots.contains(root, sensitivity); });
    const bool hasPtxas = anyOf(loading.ptxasFolders, [&](const QString &folder) {
        return roots.contains(folderOf(folder), sensitivity)
               || pc.environment.folders("PATH").contains(folder, sensitivity);
    });
    if (!hasLibdevice)
        missing << "libdevice.10.bc";
    if (!hasPtxas)
        missing << "ptxas";
    if (missing.isEmpty())
        return;
    // Keras's optimisers use XLA from TensorFlow 2.11 on. Without ptxas, the driver can often stand in.
    const bool isOptional = workload == Workload::TensorFlow && needs.package->version < Version{2, 11};
    const Severity severity = isOptional ? Severity::Info : hasLibdevice ? Severity::Warning : Severity::Error;
    Finding &finding = pc.add(severity, Layer::Framework, Msg::LibdeviceOrPtxasMissing,
                              {missing.join(", "), pc.goal.title()}, {pc.assignment("XLA_FLAGS")});
    finding.python = needs.python->path;
    mendXla(pc, finding, !hasPtxas);
}

} // namespace gpuready::rules
