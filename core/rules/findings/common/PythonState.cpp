#include "core/rules/findings/common/PythonState.h"

#include "core/base/Quoting.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Wheels.h"

namespace gpuready::findings {

namespace {

// Frameworks load some of their libraries ahead, from any of their wheels or from Path.
bool isFoundSomehow(const Case &pc, const JudgedPython &judged, const QString &name)
{
    const auto isInEnvironment = [&](const LibraryCopy &copy) {
        return copy.path.endsWith('/' + name, caseOf(pc.snapshot.os))
               && anyOf(judged.python->packageFolders,
                        [&](const QString &folder) { return isInside(pc.snapshot.os, copy.path, folder); });
    };
    return anyOf(pc.snapshot.libraries, isInEnvironment) || resolveLibrary(pc.snapshot, judged.environment, name);
}

} // namespace

QList<const Python *> pythonsOfGoal(const Case &pc)
{
    QList<const Python *> pythons;
    if (pc.goal.isFramework())
        return pc.needs.python ? pythons << pc.needs.python : pythons;
    for (const Python &python : pc.snapshot.pythons) {
        const auto isThere = [&](Workload framework) { return packageOf(framework, python) != nullptr; };
        if (pc.goal.python.isEmpty() ? !pc.goal.isStated && anyOf(allFrameworks(), isThere)
                                     : python.path == pc.goal.python)
            pythons << &python;
    }
    return pythons;
}

QList<JudgedPython> findJudgedPythons(const Case &pc)
{
    QList<JudgedPython> all;
    for (const Python *python : pythonsOfGoal(pc)) {
        if (is32Bit(pc, *python))
            continue;
        JudgedPython judged{python,
                            environmentInside(pc.snapshot, *python, pc.snapshot.environment(), pc.needs.module)};
        judged.imports = frameworkImports(pc.snapshot, *python, judged.environment);
        judged.missingImports = filtered(judged.imports, [&](const LibraryImport &import) {
            return !import.hit.copy && !isFoundSomehow(pc, judged, import.name);
        });
        all << judged;
    }
    return all;
}

bool is32Bit(const Case &pc, const Python &python)
{
    return python.processor == Processor::X86 && pc.snapshot.processor != Processor::X86;
}

Findings inEachPython(const Case &pc, Findings (*detect)(const Case &, const JudgedPython &))
{
    Findings findings;
    for (const JudgedPython &judged : pc.pythons)
        findings += detect(pc, judged);
    return findings;
}

Severity severityInPython(const Case &pc)
{
    return pc.goal.isFramework() ? pc.ifWanted() : Severity::Warning;
}

QList<LibraryImport> librariesMissingFromWheels(const Case &pc)
{
    if (!pc.needs.build || !pc.needs.build->bringsCuda || !pc.needs.package || pc.pythons.isEmpty())
        return {};
    return filtered(pc.pythons.first().missingImports, [&](const LibraryImport &leaf) {
        const std::optional<LibraryName> name = parseLibraryName(leaf.name);
        return name && !name->isDriver() && leaf.chain.first().contains('/' + pc.needs.module + '/');
    });
}

QString commandToCompleteWheels(const Case &pc)
{
    const PythonPackage &package = *pc.needs.package;
    return commandLine(pc.snapshot.os, {pc.shown(pc.needs.python->path), "-m", "pip", "install",
                                        package.name + "==" + package.version.toString()});
}

} // namespace gpuready::findings
