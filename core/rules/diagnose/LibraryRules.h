#pragma once

#include "core/model/snapshot/Loader.h"
#include "core/rules/diagnose/Rules.h"

// Shared by the rules about libraries.
namespace gpuready::rules {

// The environments whose faults are reported, and how gravely: a fault breaks only a goal that names the framework.
QList<const Python *> judgedPythons(const Case &pc);
Severity severityInPython(const Case &pc);

bool hasRaised(const Case &pc, Msg id, const QString &firstArgument = {});
// "a → b → leaf"
QString chainOf(const Case &pc, const LibraryImport &import);

// Installs what the goal lacks, for the toolkit that it has.
Remedy installWhatIsMissing(const Case &pc);
// Makes the copies in `folder` load instead of their rivals. Nothing, if that cannot be done safely.
QList<Remedy> letWin(const Case &pc, const QString &folder, const QList<const LibraryCopy *> &rivals);
void checkAccountWidePath(Case &pc);
// Whether taking its folder off the search path would lose no other library.
bool isAloneInFolder(const Case &pc, const LibraryCopy &copy);
// Nothing where the package is not known.
QStringList reinstallCommands(const Case &pc, const QString &path, std::optional<PackageManager> owner,
                              const QString &condaRecord);
// Nothing for a file that is no system package's.
QStringList removalCommands(const QString &path, std::optional<PackageManager> owner);

// Reports a copy that is cut short, for another processor, or misnamed.
bool checkFileIsSound(Case &pc, Layer layer, const LibraryCopy &copy, const LibrarySearch &search = {});
// Reports each import that is damaged, and each missing leaf.
void checkImports(Case &pc, Layer layer, const LibraryCopy &library);
void reportVcRuntime(Case &pc, Severity severity, const LibraryImport &leaf, const QString &python);

// The files of the cuDNN that loads. False if a fault makes all else about it an echo.
bool checkCudnnAccess(Case &pc, const Cudnn &cudnn);
void checkCudnnFiles(Case &pc, const Cudnn &cudnn);
void checkPythonLibraries(Case &pc);
void checkNativeCode(Case &pc, const Python &python, const QList<LibraryImport> &imports);
void checkXlaFiles(Case &pc);

} // namespace gpuready::rules
