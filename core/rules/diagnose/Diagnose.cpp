#include "core/rules/diagnose/Diagnose.h"

#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/diagnose/Rules.h"

namespace gpuready {

namespace {

void checkCard(rules::Case &pc)
{
    const bool isDriverHidden = pc.goal.usesCuda() && rules::checkDriverLibrary(pc);
    if (isNvidiaPc(pc.snapshot)) {
        if (pc.goal.usesCuda() && !isDriverHidden)
            rules::checkDriver(pc);
        return;
    }
    QStringList others;
    for (const Gpu &gpu : pc.snapshot.gpus)
        others << gpu.name;
    if (pc.goal.usesCuda() && pc.goal.isStated)
        pc.add(Severity::Error, Layer::Gpu, Msg::NoNvidiaGpu, {}, others);
    else
        pc.add(Severity::Info, std::nullopt, Msg::NoNvidiaGpu, {}, others);
}

QList<Finding> findingsFor(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog)
{
    const Needs needs = needsOf(goal, snapshot, catalog);
    rules::Case pc{snapshot, goal, catalog, needs, needs.toolkit, environmentFor(needs, snapshot), {}};
    if (!snapshot.unfinishedChange.isEmpty())
        pc.add(Severity::Error, std::nullopt, Msg::UnfinishedChange, {snapshot.unfinishedChange});
    checkCard(pc);
    if (needs.usesToolkit)
        rules::checkToolkit(pc);
    if (needs.usesCudnn)
        rules::checkCudnn(pc);
    if (needs.usesToolkit)
        rules::checkVariables(pc);
    if (goal.isFramework())
        rules::checkFramework(pc);
    rules::checkLibraries(pc);
    rules::checkSystem(pc);
    if (!goal.usesCuda())
        rules::checkOpenCl(pc);
    return pc.findings;
}

// What another goal would find and these do not say yet. Nobody asked for that goal, so none of it is an error.
void addAside(QList<Finding> &findings, const QList<Finding> &more, Severity worst, const QString &python)
{
    const QList<Finding> before = findings;
    for (Finding finding : more) {
        // The values of one fault differ with the goal, but the file or the variable that it names does not.
        const bool isOneOfSeveral
            = filtered(more, [&](const Finding &each) { return each.message.id == finding.message.id; }).size() > 1;
        const auto saysTheSame = [&](const Finding &known) {
            const bool isSameThing = known.message.arguments.value(0) == finding.message.arguments.value(0)
                                     || (!isOneOfSeveral && known.evidence == finding.evidence);
            return known.message.id == finding.message.id && known.severity != Severity::Info && isSameThing
                   && (known.python.isEmpty() || known.python == python);
        };
        if (finding.severity == Severity::Info || anyOf(before, saysTheSame))
            continue;
        finding.severity = std::max(finding.severity, worst);
        finding.python = python;
        finding.layer.reset();
        findings << finding;
    }
}

// Some packages are the same file for the CPU and the GPU, so having one does not show that a GPU is wanted.
bool isMeantForGpu(Workload framework, const Python &python)
{
    const PythonPackage *package = packageOf(framework, python);
    return package && !isCpuOnly(framework, python) && package->name != "tensorflow"
           && framework != Workload::CTranslate2 && framework != Workload::FasterWhisper;
}

// What would fix one environment by changing the whole account is done only for someone who names that goal.
QList<Finding> findingsInPython(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog)
{
    const auto staysInPython = [](const Remedy &remedy) {
        return std::visit(
            [](const auto &each) {
                if constexpr (requires { each.python; })
                    return !each.python.isEmpty();
                else
                    return false;
            },
            remedy);
    };
    QList<Finding> findings = findingsFor(snapshot, goal, catalog);
    for (Finding &finding : findings) {
        if (std::all_of(finding.remedies.begin(), finding.remedies.end(), staysInPython))
            continue;
        finding.remedies.clear();
        finding.commands << commandLine(snapshot.os, {snapshot.program, "fix", "--for", goal.toString(), "--python",
                                                      nativePath(snapshot.os, goal.python)});
    }
    return findings;
}

void addUnaskedGoals(QList<Finding> &findings, const Snapshot &snapshot, const QString &onlyPython,
                     const Catalog &catalog)
{
    if (!isNvidiaPc(snapshot)) {
        // A toolkit's faults would still be there once the card is.
        if (!snapshot.toolkits.isEmpty())
            addAside(findings, findingsFor(snapshot, {.isStated = false}, catalog), Severity::Warning, {});
        return;
    }
    for (const Python &python : snapshot.pythons) {
        for (const Workload framework : allFrameworks()) {
            if (packageOf(framework, python) && (onlyPython.isEmpty() || onlyPython == python.path))
                addAside(findings, findingsInPython(snapshot, {framework, {}, true, python.path}, catalog),
                         isMeantForGpu(framework, python) ? Severity::Warning : Severity::Info, python.path);
        }
    }
}

} // namespace

QList<Finding> diagnose(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog)
{
    QList<Finding> findings = findingsFor(snapshot, goal, catalog);
    if (!goal.isStated)
        addUnaskedGoals(findings, snapshot, goal.python, catalog);
    std::stable_sort(findings.begin(), findings.end(),
                     [](const Finding &a, const Finding &b) { return a.severity < b.severity; });
    return findings;
}

} // namespace gpuready
