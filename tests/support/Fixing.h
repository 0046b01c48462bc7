#pragma once

#include "core/flows/CudnnArchive.h"
#include "core/flows/Fix.h"
#include "core/flows/Proposals.h"
#include "core/rules/findings/Rule.h"
#include "core/system/apply/Changes.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Settings.h"
#include "core/system/probe/Probe.h"

// Remedies, carried out on the PC that the test runs on.
namespace gpuready::tests {

// A finding for each list of remedies.
inline QList<Finding> findingsWith(const QList<QList<Remedy>> &lists)
{
    QList<Finding> findings;
    for (const QList<Remedy> &remedies : lists)
        findings.append(
            {.message = {findings.isEmpty() ? findings::envVarMalformed::rule.id : findings::toolkitNotOnPath::rule.id},
             .remedies = remedies});
    return findings;
}

// The ids of the reasons.
inline QString declinedIn(const FixProposal &fix)
{
    QStringList names;
    for (const auto &each : fix.declined)
        names << each.second.name();
    return names.join(' ');
}

inline QString endingOf(const Outcome &outcome)
{
    return nameOf(outcome.ending)
           + (outcome.reason ? ' ' + outcome.reason->name() + ' ' + outcome.reason->arguments.join(' ') : QString());
}

// As a new terminal sees the PC.
inline FixProposal proposalFor(const QList<QList<Remedy>> &lists, std::optional<Scope> scope = {},
                               const QStringList &toolkits = {})
{
    Snapshot pc
        = probe(Catalog::builtIn(), {.quick = true, .viewpoint = Viewpoint::NewTerminal, .extraToolkits = toolkits});
    pc.newTerminalEnvironment = platform::newTerminalEnvironment(false);
    return proposeFix(pc, Catalog::builtIn(), findingsWith(lists), scope, {});
}

// "done", or why not.
inline QString applyFix(const FixProposal &fix)
{
    return fix.declined.isEmpty() ? endingOf(applyPlan(fix.proposal.plan, {platform::Prompt::Terminal}))
                                  : declinedIn(fix);
}

inline QString fixNow(const QList<Remedy> &remedies, std::optional<Scope> scope = {})
{
    return applyFix(proposalFor({remedies}, scope));
}

inline QString undoNow()
{
    return endingOf(undoChange(undoableChange().value_or(Change()).id, {platform::Prompt::Terminal}));
}

// What a shell prints last.
inline QString lastLineFrom(const QString &shell, const QStringList &arguments)
{
    Command command{shell, arguments};
    command.environment.insert("LC_ALL", "C.UTF-8");
    return QString::fromUtf8(runProcess(command).output).section('\n', -2, -2);
}

// As a new terminal has it, or "unset".
inline QString savedValue(const QString &name)
{
    if (platform::hostOs() == Os::Linux)
        return lastLineFrom("/bin/bash", {"-l", "-i", "-c", "printf '\\n%s\\n' \"${" + name + "-unset}\""});
    return platform::newTerminalEnvironment(false).value_or(Environment()).variables.value(name, "unset");
}

// With no archive, only the environment is set.
inline Proposal proposeInstall(const Snapshot &snapshot, const Catalog &catalog, const Toolkit &toolkit,
                               const OpenedArchive *archive, std::optional<Scope> scope, const Monitor &monitor)
{
    return proposeChoice(snapshot, catalog,
                         {.toolkit = toolkit, .scope = scope, .kept = cudnnToKeep(snapshot, toolkit)}, archive,
                         monitor);
}

} // namespace gpuready::tests
