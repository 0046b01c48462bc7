#pragma once

#include "core/rules/findings/Case.h"

// Which cuDNN the goal gets, and how far that one is in order.
namespace gpuready::findings {

CudnnInUse findCudnnInUse(const Case &pc);

// There is a toolkit with no cuDNN for it, and neither a closed folder nor a renamed file accounts for that.
bool isCudnnAbsent(const Case &pc);
// The one that loads, unless it cannot be read or is for another CUDA: its other faults would be only an echo.
const Cudnn *fittingCudnn(const Case &pc);
// The same, unless it lacks a part.
const Cudnn *completeCudnn(const Case &pc);
QList<const LibraryCopy *> partsLoadedBy(const Case &pc, const Cudnn &cudnn, const LibraryCopy &main);

bool hasUnreadableLibrary(const Cudnn &cudnn);
bool hasLostLink(const Cudnn &cudnn, LostLink::State state);
// Those of its release, by the catalog.
QList<CudnnBuild> buildsOf(const Case &pc, const Cudnn &cudnn);
// The CUDA that its files tell, else all that its release was built for.
QStringList cudasOf(const Case &pc, const Cudnn &cudnn);
bool needsOtherCuda(const Case &pc, const Cudnn &cudnn);

// Nothing, if that cannot be done safely.
QList<Remedy> letCudnnWin(const Case &pc, const Cudnn &wanted);
// Puts a better copy of the same major first, else installs one.
QList<Remedy> replaceCudnn(const Case &pc, const Cudnn &loaded);

} // namespace gpuready::findings
