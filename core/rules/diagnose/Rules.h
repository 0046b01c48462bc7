#pragma once

#include "core/rules/choose/Needs.h"
#include "core/rules/diagnose/Diagnose.h"

// Shared by the rules, which are grouped by layer.
namespace gpuready::rules {

struct Case
{
    const Snapshot &snapshot;
    const Goal &goal;
    const Catalog &catalog;
    const Needs &needs;
    const Toolkit *toolkit;  // the one that the goal would use
    Environment environment; // as the goal's program has it
    QList<Finding> findings;

    Finding &add(Severity severity, std::optional<Layer> layer, Msg id, const QStringList &arguments = {},
                 const QStringList &evidence = {})
    {
        findings.append({{id, arguments}, severity, evidence, layer});
        return findings.last();
    }
    // What is merely absent is a fault only to someone who asked for it.
    Severity ifWanted() const { return goal.isStated ? Severity::Error : Severity::Warning; }
    QString shown(const QString &path) const { return nativePath(snapshot.os, path); }
    QString assignment(const QString &variable) const { return variable + '=' + environment.value(variable); }
};

// True if another file loads in the driver's place, so that what the driver seemed to say is only an echo.
bool checkDriverLibrary(Case &pc);
void checkDriver(Case &pc);
void checkToolkit(Case &pc);
void checkCudnn(Case &pc);
void checkVariables(Case &pc);
void checkFramework(Case &pc);
void checkOpenCl(Case &pc);
// These two run for every goal, and judge for themselves what matters to it.
void checkLibraries(Case &pc);
void checkSystem(Case &pc);

// Whether the goal is a framework in a known environment, which is then all that a remedy may change.
bool canBind(const Case &pc);
Remedy bindTo(const Case &pc, const QStringList &folders, const Toolkit *toolkit = nullptr);
// Selects the toolkit for the goal: by a binding, else for the whole account.
Remedy selectToolkit(const Case &pc, const Toolkit &toolkit);
// Puts a folder where the goal's program looks first.
Remedy offerFolder(const Case &pc, const QString &folder);

// The copy that the loader picks for a name; reports it if it is damaged or for another processor.
const LibraryCopy *checkLoads(Case &pc, Layer layer, const QString &name);

} // namespace gpuready::rules
