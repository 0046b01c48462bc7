// What the system itself has against a framework's binaries.

#include "core/rules/diagnose/LibraryRules.h"

#include "core/base/Quoting.h"
#include "core/model/snapshot/Wheels.h"

namespace gpuready::rules {
namespace {

Finding &addAboutBinary(Case &pc, const Python &python, Severity severity, const Message &message,
                        const QStringList &evidence)
{
    Finding &finding = pc.add(severity, pc.goal.isFramework() ? std::optional(Layer::Framework) : std::nullopt,
                              message.id, message.arguments, evidence);
    finding.python = python.path;
    return finding;
}

void checkExecutableStack(Case &pc, const Python &python)
{
    const Version &glibc = pc.snapshot.system.glibc;
    for (const QString &path : librariesOf(pc.snapshot, python).importers) {
        const LibraryCopy *copy = libraryAt(pc.snapshot, path);
        const bool isUsed = !pc.goal.isFramework() || path.contains("-packages/" + moduleOf(pc.goal.workload));
        if (copy && copy->needsExecutableStack && isUsed && glibc >= Version{2, 41})
            addAboutBinary(pc, python, severityInPython(pc), {Msg::ExecutableStackRefused, {}},
                           {path, "glibc " + glibc.toString()});
    }
}

// From toolset 14.40 on, a mutex is laid out in a way that an earlier runtime crashes on.
void checkVcRuntimeAge(Case &pc, const Python &python, const QList<LibraryImport> &imports)
{
    const Version changed{14, 40};
    for (const LibraryImport &import : imports) {
        const LibraryCopy *runtime = import.hit.copy;
        const LibraryCopy *importer = libraryAt(pc.snapshot, import.chain.last());
        if (import.name.compare("msvcp140.dll", Qt::CaseInsensitive) != 0 || !runtime || !importer
            || importer->linker < changed || !runtime->version.isKnown() || runtime->version >= changed)
            continue;
        addAboutBinary(pc, python, Severity::Warning,
                       {Msg::VcRuntimeTooOld,
                        {pc.shown(runtime->path), runtime->version.first(2).toString(), fileNameOf(importer->path),
                         importer->linker.toString()}},
                       {chainOf(pc, import)})
                .commands
            << (python.kind == PythonKind::Conda && !runtime->isSystemWide
                    ? commandLine(Os::Windows, {"conda", "update", "--prefix", pc.shown(python.prefix), "vc14_runtime"})
                    : "winget install --exact --id Microsoft.VCRedist.2015+.x64");
    }
}

} // namespace

void checkNativeCode(Case &pc, const Python &python, const QList<LibraryImport> &imports)
{
    checkExecutableStack(pc, python);
    checkVcRuntimeAge(pc, python, imports);
    const auto hasStopped = [&](const TestResult &test) {
        return test.python == python.path && test.reason && test.reason->id == Msg::FrameworkStopped;
    };
    if (pc.snapshot.system.hasSmartAppControl && anyOf(pc.snapshot.selftest, hasStopped))
        addAboutBinary(pc, python, Severity::Warning, {Msg::SmartAppControlBlocks, {}},
                       {"VerifiedAndReputablePolicyState=1"});
}

} // namespace gpuready::rules
