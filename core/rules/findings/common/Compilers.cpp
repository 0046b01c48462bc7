#include "core/rules/findings/common/Compilers.h"

#include "core/model/snapshot/Variables.h"
#include "core/rules/choose/HostCompiler.h"
#include "core/rules/findings/common/SystemCommands.h"
#include "core/rules/findings/common/VariableEvidence.h"

namespace gpuready::findings {

bool compilesOn(const Case &pc, Os os)
{
    return pc.snapshot.os == os && pc.needs.compiles && pc.toolkit;
}

bool toolkitAccepts(const Case &pc, const Compiler &compiler)
{
    return acceptsCompiler(*pc.toolkit, compiler, pc.snapshot, pc.catalog);
}

QStringList compilerEvidence(const Case &pc, const Compiler &compiler)
{
    const CompilerLimits limits = compilerLimitsOf(*pc.toolkit, pc.snapshot, pc.catalog);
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

QStringList namedCompilers(const Case &pc)
{
    QStringList names{compilerNamedForNvcc(pc.environment, pc.toolkit->version), pc.environment.value("CUDAHOSTCXX")};
    names.removeAll(QString());
    return names;
}

QString chosenCl(const Case &pc)
{
    if (const QStringList named = namedCompilers(pc); !named.isEmpty())
        return named.first();
    for (const QString &folder : pc.environment.folders("PATH")) {
        if (pc.snapshot.system.programs.contains(folder + "/cl.exe", Qt::CaseInsensitive))
            return folder + "/cl.exe";
    }
    return {};
}

QString promptCommand(const Compiler &toolset)
{
    return commandWord(Os::Windows, toolset.installation + "/VC/Auxiliary/Build/vcvars64.bat")
           + " -vcvars_ver=" + toolset.version.first(2).toString();
}

const Compiler *acceptedToolset(const Case &pc)
{
    return findIn(pc.snapshot.compilers, [&](const Compiler &toolset) { return toolkitAccepts(pc, toolset); });
}

} // namespace gpuready::findings
