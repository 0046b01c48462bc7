#pragma once

#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// Nothing unless the folder holds nvcc or the CUDA runtime. Runs no program.
std::optional<Toolkit> readToolkit(Os os, const QString &root);

QStringList findNvccCopies(const QList<Environment> &environments);
// Those that variables, search paths, the system and `extraRoots` point to, newest first. Runs no program.
QList<Toolkit> findToolkits(const QList<Environment> &environments, const QStringList &nvccCopies,
                            const QStringList &extraRoots);
// Asks the system's package manager which are its own.
QList<Toolkit> withOwners(Os os, QList<Toolkit> toolkits);

} // namespace gpuready
