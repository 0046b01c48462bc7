#include "core/model/snapshot/Lookup.h"

#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Loader.h"

namespace gpuready {

namespace {

// A conda environment's cuDNN serves that environment, until a variable leads to it.
bool servesAnotherEnvironment(const Snapshot &snapshot, const Environment &environment, const Toolkit *toolkit,
                              const Cudnn &cudnn)
{
    const auto isIn = [&](const QString &root) { return isInside(snapshot.os, cudnn.folder, root); };
    return cudnn.owner == PackageManager::Conda && !(toolkit && isIn(toolkit->path))
           && !isIn(environment.folder("CUDNN_PATH"))
           && loadedCudnn(snapshot, environment, cudnn.libraryName) != &cudnn;
}

// Whether only installing it again would put it right.
bool isDefective(const Snapshot &snapshot, const Toolkit &toolkit, const Cudnn &cudnn)
{
    const auto isBadFile = [&](const QString &name) {
        const LibraryCopy *copy = findIn(snapshot.libraries, [&](const LibraryCopy &each) {
            return fileNameOf(each.path).compare(name, caseOf(snapshot.os)) == 0
                   && isSamePath(snapshot.os, folderOf(each.resolvedPath), folderOf(cudnn.path));
        });
        return copy && (copy->isTruncated || isOtherRelease(copy->version, cudnn.version));
    };
    return !cudnn.missingParts.isEmpty() || !cudnn.missingHeaders.isEmpty() || hasNewerHeaders(cudnn)
           || (cudnn.cuda.isKnown() && toolkit.version.isKnown() && cudnn.cuda.major() != toolkit.version.major())
           || (cudnn.needsZlibwapi && !resolveLibrary(snapshot, snapshot.environment(), zlibwapiName))
           || anyOf(cudnn.lostLinks, [](const LostLink &link) { return link.state == LostLink::State::OtherFile; })
           || anyOf(cudnnPartNames(snapshot.os, cudnn.version) << cudnn.libraryName, isBadFile);
}

} // namespace

bool isOtherRelease(const Version &a, const Version &b)
{
    const qsizetype known = std::min({a.partCount(), b.partCount(), qsizetype(3)});
    return known > 1 && a.first(known) != b.first(known);
}

bool hasNewerHeaders(const Cudnn &cudnn)
{
    return cudnn.hasHeaders && cudnn.version.partCount() > 1 && cudnn.headerVersion.first(2) > cudnn.version.first(2);
}

QList<Gpu> nvidiaGpus(const Snapshot &snapshot)
{
    return filtered(snapshot.gpus, [](const Gpu &gpu) { return gpu.vendor == Vendor::Nvidia; });
}

bool isNvidiaPc(const Snapshot &snapshot)
{
    const Driver &driver = snapshot.driver;
    const bool driverSeesNothing
        = driver.errorCode == Driver::noDeviceError && !snapshot.environment().has("CUDA_VISIBLE_DEVICES");
    return !nvidiaGpus(snapshot).isEmpty() || (driver.isPresent() && !driverSeesNothing);
}

const Gpu *defaultCudaGpu(const Snapshot &snapshot)
{
    if (!snapshot.driver.devices.isEmpty())
        return &snapshot.driver.devices.first();
    const Gpu *best = nullptr;
    for (const Gpu &gpu : snapshot.gpus) {
        if (gpu.vendor == Vendor::Nvidia && (!best || gpu.capability > best->capability))
            best = &gpu;
    }
    return best;
}

bool hasOpenClGpu(const Snapshot &snapshot)
{
    return anyOf(snapshot.openCl.platforms, [](const OpenClPlatform &platform) {
        return anyOf(platform.devices, [](const OpenClDevice &device) { return device.isGpu; });
    });
}

const LibraryCopy *resolveLibrary(const Snapshot &snapshot, const Environment &environment, const QString &name)
{
    return winningCopy(snapshot, environment, name).copy;
}

QString resolveNvcc(const Snapshot &snapshot, const Environment &environment)
{
    for (const QString &folder : environment.folders("PATH")) {
        const auto isHere = [&](const QString &nvcc) { return isSamePath(snapshot.os, folderOf(nvcc), folder); };
        if (const QString *nvcc = findIn(snapshot.nvccCopies, isHere))
            return *nvcc;
    }
    return {};
}

const Toolkit *toolkitAt(const Snapshot &snapshot, const QString &root)
{
    const auto isRoot = [&](const QString &name) { return isSamePath(snapshot.os, name, root); };
    return findIn(snapshot.toolkits,
                  [&](const Toolkit &toolkit) { return isRoot(toolkit.path) || anyOf(toolkit.aliases, isRoot); });
}

const Toolkit *toolkitOfNvcc(const Snapshot &snapshot, const QString &nvcc)
{
    return nvcc.isEmpty() ? nullptr : toolkitAt(snapshot, folderOf(folderOf(nvcc)));
}

bool isInAnotherToolkit(const Snapshot &snapshot, const Toolkit &toolkit, const QString &folder)
{
    const auto holdsIt = [&](const Toolkit &each) {
        return !each.sharesPrefix && anyOf(each.aliases + QStringList(each.path), [&](const QString &root) {
            return isInside(snapshot.os, folder, root);
        });
    };
    return !holdsIt(toolkit) && anyOf(snapshot.toolkits, holdsIt);
}

const Toolkit *activeToolkit(const Snapshot &snapshot, const Environment &environment)
{
    for (const char *variable : {"CUDA_PATH", "CUDA_HOME"}) {
        if (const Toolkit *toolkit = toolkitAt(snapshot, environment.folder(variable)))
            return toolkit;
    }
    if (const Toolkit *toolkit = toolkitOfNvcc(snapshot, resolveNvcc(snapshot, environment)))
        return toolkit;
    if (const Toolkit *toolkit = toolkitAt(snapshot, "/usr/local/cuda"))
        return toolkit;

    const auto rank = [&](const Toolkit &toolkit) {
        const LibraryCopy *runtime = resolveLibrary(snapshot, environment, cudartName(snapshot.os, toolkit.version));
        return std::pair(runtime && isInside(snapshot.os, runtime->resolvedPath, toolkit.path), toolkit.version);
    };
    const auto best = std::max_element(snapshot.toolkits.begin(), snapshot.toolkits.end(),
                                       [&](const Toolkit &a, const Toolkit &b) { return rank(a) < rank(b); });
    return best == snapshot.toolkits.end() ? nullptr : &*best;
}

Environment environmentForToolkit(const Snapshot &snapshot, const Toolkit *toolkit)
{
    Environment environment = snapshot.environment();
    QStringList runPath = environment.folders(boundFoldersVariable);
    if (toolkit && toolkit->owner == PackageManager::Conda)
        runPath.prepend(toolkit->libraryFolder);
    const QString variable = libraryPathVariable(snapshot.os);
    if (!runPath.isEmpty())
        environment.putFirst(variable, environment.folders(variable) + runPath);
    return environment;
}

const Cudnn *boundCudnn(const Snapshot &snapshot, const Binding &binding)
{
    for (const QString &folder : binding.folders) {
        const auto isHere = [&](const Cudnn &cudnn) {
            return isSamePath(snapshot.os, cudnn.folder, folder) && binding.names.contains(cudnn.libraryName);
        };
        if (const Cudnn *cudnn = findIn(snapshot.cudnn, isHere))
            return cudnn;
    }
    return nullptr;
}

const Cudnn *intendedCudnn(const Snapshot &snapshot, const Environment &environment, const Toolkit *toolkit, int major)
{
    const auto rank = [&](const Cudnn &cudnn) {
        const bool loads = loadedCudnn(snapshot, environment, cudnn.libraryName) == &cudnn;
        const bool suitsToolkit = !toolkit || !cudnn.cuda.isKnown() || cudnn.cuda.major() == toolkit->version.major();
        return std::tuple(isSamePath(snapshot.os, cudnn.folder + '/' + cudnn.libraryName, snapshot.installedCudnn),
                          isInside(snapshot.os, cudnn.folder, environment.folder("CUDNN_PATH")),
                          toolkit && isInside(snapshot.os, cudnn.folder, toolkit->path), loads, suitsToolkit,
                          cudnn.hasHeaders, cudnn.version);
    };
    const auto servesAnotherCuda = [&](const Cudnn &cudnn) {
        if (!toolkit || !isInAnotherToolkit(snapshot, *toolkit, cudnn.folder))
            return false;
        const bool isInUse
            = loadedCudnn(snapshot, environment, cudnn.libraryName) == &cudnn
              || isSamePath(snapshot.os, cudnn.folder + '/' + cudnn.libraryName, snapshot.installedCudnn);
        return !isInUse || anyOf(snapshot.toolkits, [&](const Toolkit &other) {
            return !other.sharesPrefix && other.version.major() != toolkit->version.major()
                   && isInside(snapshot.os, cudnn.folder, other.path);
        });
    };
    const Cudnn *best = nullptr;
    for (const Cudnn &cudnn : snapshot.cudnn) {
        if ((major == 0 || cudnn.version.major() == major) && !servesAnotherCuda(cudnn)
            && !servesAnotherEnvironment(snapshot, environment, toolkit, cudnn) && (!best || rank(*best) < rank(cudnn)))
            best = &cudnn;
    }
    return best;
}

const Cudnn *cudnnToKeep(const Snapshot &snapshot, const Toolkit &toolkit, int major)
{
    Environment environment = snapshot.environment();
    const Toolkit *active = activeToolkit(snapshot, environment);
    const bool isActive = active && active->path == toolkit.path;
    if (!isActive)
        environment.variables.remove("CUDNN_PATH");
    const Cudnn *cudnn = intendedCudnn(snapshot, environment, &toolkit, major);
    if (!cudnn || isDefective(snapshot, toolkit, *cudnn))
        return nullptr;
    const auto isIn = [&](const QString &root) { return isInside(snapshot.os, cudnn->folder, root); };
    const bool isSystemWide = anyOf(snapshot.libraries, [&](const LibraryCopy &copy) {
        return copy.isSystemWide && copy.resolvedPath == cudnn->path;
    });
    const bool isInOtherToolkit
        = anyOf(snapshot.toolkits, [&](const Toolkit &other) { return !other.sharesPrefix && isIn(other.path); });
    const bool isMeant = isIn(environment.folder("CUDNN_PATH")) || (isActive && isSystemWide);
    return isIn(toolkit.path) || (isMeant && !isInOtherToolkit) ? cudnn : nullptr;
}

const Cudnn *loadedCudnn(const Snapshot &snapshot, const Environment &environment, const QString &libraryName)
{
    const LibraryCopy *copy = resolveLibrary(snapshot, environment, libraryName);
    return findIn(snapshot.cudnn,
                  [&](const Cudnn &cudnn) { return copy && isSamePath(snapshot.os, cudnn.path, copy->resolvedPath); });
}

QList<Resolution> keyResolutions(const Snapshot &snapshot, const Environment &environment)
{
    const Toolkit *toolkit = activeToolkit(snapshot, environment);
    const Cudnn *cudnn = intendedCudnn(snapshot, environment, toolkit);
    QList<Resolution> resolutions;
    const auto addLibrary = [&](const QString &name) {
        const LibraryCopy *copy = resolveLibrary(snapshot, environment, name);
        const QString path = copy ? copy->path : QString();
        // One of our links says less than the folder that it leads to.
        resolutions.append({name, isLinksFolder(folderOf(path)) ? folderOf(copy->resolvedPath) + '/' + name : path});
    };
    if (toolkit && !toolkit->nvcc.isEmpty())
        resolutions.append({"nvcc", resolveNvcc(snapshot, environment)});
    if (toolkit && toolkit->version.isKnown())
        addLibrary(cudartName(snapshot.os, toolkit->version));
    if (cudnn)
        addLibrary(cudnn->libraryName);
    return resolutions;
}

bool hasGpuOf(const Snapshot &snapshot, Vendor vendor)
{
    return vendor == Vendor::Nvidia ? isNvidiaPc(snapshot)
                                    : anyOf(snapshot.gpus, [&](const Gpu &gpu) { return gpu.vendor == vendor; });
}

} // namespace gpuready
