#pragma once

#include "core/model/snapshot/Loader.h"

// How the native code of a Python environment is loaded. Pointers point into the Snapshot.
namespace gpuready {

// Beside a start-up file that edits Path, a text file says what it does: one of these marks, and then a folder.
inline constexpr const char *putFirstMark = "gpuready puts first: ";
inline constexpr const char *takenOffMark = "gpuready takes off: ";

// Empty for an environment without frameworks and wheels.
const PythonLibraries &librariesOf(const Snapshot &snapshot, const Python &python);
// As that framework's module sees it, with its bound folders as if they began the library path. With no module, as all
// of them together do.
Environment environmentInside(const Snapshot &snapshot, const Python &python, Environment environment,
                              const QString &module = {});
// NVIDIA's libraries in its wheels.
QList<const LibraryCopy *> wheelLibraries(const Snapshot &snapshot, const Python &python);

// The search that Python makes for one of the environment's binaries.
LibrarySearch searchInside(const Snapshot &snapshot, const Python &python, const LibraryCopy &importer);
// All that its frameworks' main binaries import, each name once.
QList<LibraryImport> frameworkImports(const Snapshot &snapshot, const Python &python, const Environment &environment);
// The search for a name: its importer's, else that of a framework which opens its wheels by itself.
LibrarySearch searchForName(const Snapshot &snapshot, const Python &python, const QList<LibraryImport> &imports,
                            const QString &name);

} // namespace gpuready
