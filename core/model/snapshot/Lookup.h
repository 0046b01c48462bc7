#pragma once

#include "core/model/snapshot/Snapshot.h"

// Questions that a Snapshot answers. Pointers point into it, and are null when there is no answer.
namespace gpuready {

QList<Gpu> nvidiaGpus(const Snapshot &snapshot);
// Also true when only a driver that is stubbed, broken or told to hide its GPUs gives one away.
bool isNvidiaPc(const Snapshot &snapshot);
// The GPU that a CUDA program uses by default, else the most capable NVIDIA one.
const Gpu *defaultCudaGpu(const Snapshot &snapshot);
bool hasOpenClGpu(const Snapshot &snapshot);
bool hasGpuOf(const Snapshot &snapshot, Vendor vendor);

// The copy that the loader picks for a name.
const LibraryCopy *resolveLibrary(const Snapshot &snapshot, const Environment &environment, const QString &name);
// The first nvcc in PATH, or an empty string.
QString resolveNvcc(const Snapshot &snapshot, const Environment &environment);

// The toolkit whose root this is, under any of its names.
const Toolkit *toolkitAt(const Snapshot &snapshot, const QString &root);
const Toolkit *toolkitOfNvcc(const Snapshot &snapshot, const QString &nvcc);
// Whether the folder belongs to a toolkit other than this one, whose libraries would come with it.
bool isInAnotherToolkit(const Snapshot &snapshot, const Toolkit &toolkit, const QString &folder);
// By CUDA_PATH, CUDA_HOME, the first nvcc, a runtime that loads, and last the newest.
const Toolkit *activeToolkit(const Snapshot &snapshot, const Environment &environment);
// The environment as the toolkit's programs have it, with their run path as if it ended the library path.
Environment environmentForToolkit(const Snapshot &snapshot, const Toolkit *toolkit);

// The cuDNN in a binding's folders.
const Cudnn *boundCudnn(const Snapshot &snapshot, const Binding &binding);

// The cuDNN that the user means: the one just installed, else in CUDNN_PATH, else in the toolkit, else one that loads,
// else any. One in another toolkit counts only if it loads and that is of the same major. A `major` of 0 means any.
const Cudnn *intendedCudnn(const Snapshot &snapshot, const Environment &environment, const Toolkit *toolkit,
                           int major = 0);
// The cuDNN that is known to go with this toolkit, so that no archive is needed: the one in it, else in CUDNN_PATH,
// else one that is installed for the whole system. One in another toolkit may be for any CUDA. One that only a
// new copy can fix is not kept.
const Cudnn *cudnnToKeep(const Snapshot &snapshot, const Toolkit &toolkit, int major = 0);
// The one that really loads under a name.
const Cudnn *loadedCudnn(const Snapshot &snapshot, const Environment &environment, const QString &libraryName);

// Only as far as both are known: 9 may be any 9.x.
bool isOtherRelease(const Version &a, const Version &b);
// Programs that are built with such headers refuse the library.
bool hasNewerHeaders(const Cudnn &cudnn);

// What `where nvcc` and its like answer. The path is empty for a name that is not found.
struct Resolution
{
    QString name;
    QString path;
    JSON_FIELDS(name, path)

    bool operator==(const Resolution &) const = default;
};
QList<Resolution> keyResolutions(const Snapshot &snapshot, const Environment &environment);

} // namespace gpuready
