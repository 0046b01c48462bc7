#pragma once

#include <QStringList>

namespace gpuready::platform {

// Loads by the system's ordinary search, as a user's program would, and never unloads. Throws Msg::LibraryNotLoaded.
void *loadLibrary(const QString &nameOrPath);
void *findSymbol(void *library, const char *name);
// The resolved paths of all libraries in this process.
QStringList loadedLibraries();
// The names under which NVIDIA's management library may be found, in order.
QStringList nvmlCandidates();

} // namespace gpuready::platform
