#pragma once

#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// Fills in the libraries, the cuDNN sets and how they load. The toolkits and Pythons must be there already.
void describeLibraries(Snapshot &snapshot);
// Those outside wheels to which a run path, one of our links or a Python environment's binding leads.
QStringList boundFoldersOf(const Snapshot &snapshot);

// Whether it is a cuDNN's library folder, or the root above one.
bool holdsCudnn(Os os, const QString &folder);

} // namespace gpuready
