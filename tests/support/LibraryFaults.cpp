#include "tests/support/LibraryFaults.h"

#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Loader.h"
#include "tests/support/LibraryPlanting.h"

namespace gpuready::tests {

namespace {

using namespace planting;

// One function plants both, so that the near miss differs only where it asks `isFaulty`.
using Planter = std::function<void(Sandbox &pc, bool isFaulty)>;

// ONNX Runtime 1.18 needs CUDA 11 and cuDNN 8, and so overlooks a cuDNN 9 that the machine may have.
constexpr const char *onnxGoal = "onnxruntime==1.18";

struct FaultList
{
    QList<PlantedFault> faults;

    void add(const QString &id, const QString &variant, const QString &goal, const Planter &planter)
    {
        faults.append({id,
                       variant,
                       {"--for", goal},
                       [=](Sandbox &pc) { planter(pc, true); },
                       [=](Sandbox &pc) { planter(pc, false); }});
    }
};

QString addOnnxPc(const Sandbox &pc)
{
    addVenv(pc, {"onnxruntime_gpu-1.18.0"});
    return addSelectedToolkit(pc);
}

// Returns the library folder.
QString addSoundCuda(const Sandbox &pc)
{
    return writeCudnn(addSelectedToolkit(pc));
}

QString cudnn8Name()
{
    return cudnnLibraryName(platform::hostOs(), {8});
}

QString cudnn8Part()
{
    return cudnnPartNames(platform::hostOs(), {8}).last();
}

void cutShort(const QString &path)
{
    writeFile(path, readFile(path).left(3000));
}

void addSearchPathFaults(FaultList &list)
{
    const QString id = "cudnn-not-on-search-path";
    list.add(id, "a: pip's folder", onnxGoal, [](Sandbox &pc, bool isFaulty) {
        addSelectedToolkit(pc);
        const QString folder = addVenv(pc, {"onnxruntime_gpu-1.18.0", "nvidia_cudnn_cu11-8.9.7.29"})
                               + (onWindows() ? "/nvidia/cudnn/bin" : "/nvidia/cudnn/lib");
        writeCudnnLibraries(folder, {.isWheel = true});
        if (!isFaulty)
            putOnLibraryPath(folder);
    });
    if (onWindows()) {
        list.add(id, "b: the installer's folder", "cuda", [](Sandbox &pc, bool isFaulty) {
            addSelectedToolkit(pc, {12, 4});
            const QString folder = Sandbox::programFiles() + "/NVIDIA/CUDNN/v9.3/bin";
            writeCudnnLibraries(folder + "/11.8", {{9, 3, 0}, {11}});
            writeCudnnLibraries(folder + "/12.6", {{9, 3, 0}, {12}});
            putOnLibraryPath(isFaulty ? folder : folder + "/12.6");
        });
    }
    list.add(id, "c: the top folder in the toolkit", "cuda", [](Sandbox &pc, bool isFaulty) {
        writeCudnn(addSelectedToolkit(pc) + (isFaulty ? "/cudnn-8.9.7.29_cuda11-archive" : ""));
    });
    list.add(id, "d: the parent folder", onnxGoal, [](Sandbox &pc, bool isFaulty) {
        addOnnxPc(pc);
        const QString folder = writeCudnn(pc.path("cudnn"));
        putOnLibraryPath(isFaulty ? folderOf(folder) : folder);
    });
    list.add(id, "d: a file", onnxGoal, [](Sandbox &pc, bool isFaulty) {
        addOnnxPc(pc);
        putOnLibraryPath(writeCudnn(pc.path("cudnn")) + (isFaulty ? '/' + cudnn8Name() : QString()));
    });
    if (!onWindows()) {
        list.add(id, "e: in PATH", onnxGoal, [](Sandbox &pc, bool isFaulty) {
            addOnnxPc(pc);
            putOnPath(isFaulty ? "PATH" : "LD_LIBRARY_PATH", writeCudnn(pc.path("cudnn")));
        });
    }
}

void addCudnnChoiceFaults(FaultList &list)
{
    list.add("cudnn-version-mismatch", "a stale copy first", "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString folder = addSoundCuda(pc);
        putOnLibraryPath(writeCudnn(pc.path("stale"), {{8, 1, 0}}));
        if (!isFaulty)
            putOnLibraryPath(folder);
    });
    list.add("cudnn-version-mismatch", "only the header is new", "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString root = addSelectedToolkit(pc);
        writeCudnn(root, {{8, 6, 0}});
        writeFile(root + "/include/cudnn_version.h", versionHeader({8, isFaulty ? 9 : 6, 1}));
    });
    list.add("cudnn-missing", "another major", onnxGoal, [](Sandbox &pc, bool isFaulty) {
        writeCudnn(addOnnxPc(pc), {isFaulty ? Version{9, 1, 0} : Version{8, 9, 7}});
    });
    list.add("cudnn-missing", "renamed across majors", onnxGoal, [](Sandbox &pc, bool isFaulty) {
        const QString folder = writeCudnn(addOnnxPc(pc), {{9, 1, 0}});
        if (isFaulty)
            writeFile(folder + '/' + cudnn8Name(), readFile(folder + '/' + cudnnLibraryName(platform::hostOs(), {9})));
        else
            writeCudnnLibraries(folder);
    });
    list.add("cudnn-wrong-cuda-major", {}, "cuda",
             [](Sandbox &pc, bool isFaulty) { writeCudnn(addSelectedToolkit(pc), {.cuda = {isFaulty ? 12 : 11}}); });
}

void addCudnnFileFaults(FaultList &list)
{
    list.add("cudnn-mixed-versions", "copied over another", "cuda", [](Sandbox &pc, bool isFaulty) {
        writeCudnnLibrary(addSoundCuda(pc), cudnn8Part(), {{8, isFaulty ? 6 : 9, 7}});
    });
    list.add("cudnn-mixed-versions", "a stray part", "cuda", [](Sandbox &pc, bool isFaulty) {
        addSoundCuda(pc);
        writeCudnnLibrary(pc.path("stray"), cudnn8Part(), {{8, isFaulty ? 6 : 9, 7}});
        putOnLibraryPath(pc.path("stray"));
    });
    list.add("cudnn-partial-copy", "one library", "cuda", [](Sandbox &pc, bool isFaulty) {
        const Version version = isFaulty ? Version{8, 9, 7} : Version{7, 6, 5};
        const QString root = addSelectedToolkit(pc, isFaulty ? Version{11, 8} : Version{10, 1});
        writeCudnnLibrary(Sandbox::libraryFolder(root), cudnnLibraryName(platform::hostOs(), version), {version});
    });
    list.add("cudnn-partial-copy", "one header", "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString include = folderOf(addSoundCuda(pc)) + "/include";
        QFile::remove(include + "/cudnn_version.h");
        if (!isFaulty)
            QFile::remove(include + "/cudnn.h");
    });
    list.add("library-file-truncated", "a part of cuDNN", "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString part = addSoundCuda(pc) + '/' + cudnn8Part();
        if (isFaulty)
            cutShort(part);
        else
            writeFile(part, readFile(part) + "a signature");
    });
}

void addToolkitLibraryFaults(FaultList &list)
{
    const Os os = platform::hostOs();
    const QString missing = "cuda-runtime-version-missing";
    list.add("library-file-truncated", "in front of a whole one", "cuda", [=](Sandbox &pc, bool isFaulty) {
        addSoundCuda(pc);
        const QString path = writeLibrary(pc.path("extra"), {cublasLtName(os, {11})});
        putOnLibraryPath(pc.path("extra"));
        if (isFaulty)
            cutShort(path);
    });
    list.add(missing, "renamed", onnxGoal, [=](Sandbox &pc, bool isFaulty) {
        writeFile(writeCudnn(addOnnxPc(pc)) + '/' + partLibraryName(os, Part::Fft, {11}),
                  bytesOf(os, {partLibraryName(os, Part::Fft, {isFaulty ? 12 : 11})}));
    });
    list.add(missing, "renamed for another program", "cuda", [=](Sandbox &pc, bool isFaulty) {
        writeFile(addSoundCuda(pc) + '/' + cublasName(os, {10, 1}),
                  bytesOf(os, {cublasName(os, {isFaulty ? 11 : 10, 1})}));
    });
    list.add(missing, "a part that the goal needs", onnxGoal, [=](Sandbox &pc, bool isFaulty) {
        QFile::remove(writeCudnn(addOnnxPc(pc)) + '/'
                      + partLibraryName(os, isFaulty ? Part::Fft : Part::Solver, {11, 8}));
    });
    list.add(missing, "a leaf", "cuda", [=](Sandbox &pc, bool isFaulty) {
        QFile::remove(addSoundCuda(pc) + '/'
                      + (isFaulty ? cublasLtName(os, {11}) : partLibraryName(os, Part::Fft, {11})));
    });
}

void addDownloadFaults(FaultList &list)
{
    const auto download = [](const Sandbox &pc, const QByteArray &bytes) {
        addOnnxPc(pc);
        writeFile(Sandbox::downloads() + '/' + cudnn7ArchiveName(),
                  bytes.isEmpty() ? packed(cudnn7Items(), onWindows() ? Packing::Zip : Packing::Tgz) : bytes);
    };
    list.add("archive-wrong-extension", {}, onnxGoal, [=](Sandbox &pc, bool isFaulty) {
        download(pc, isFaulty ? packed(cudnn7Items(), Packing::Tar) : QByteArray());
    });
    list.add("archive-not-an-archive", {}, onnxGoal,
             [=](Sandbox &pc, bool isFaulty) { download(pc, isFaulty ? "<!DOCTYPE html><title>Log in</title>" : ""); });
}

void addLinuxCudnnFaults(FaultList &list)
{
    list.add("cudnn-symlinks-lost", "three copies", "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString name = addSoundCuda(pc) + "/libcudnn.so";
        const QByteArray bytes = readFile(name);
        QFile::remove(name);
        QFile::remove(name + ".8");
        writeFile(name + ".8", bytes);
        if (isFaulty)
            writeFile(name, bytes);
        else
            QFile::remove(name + ".8.9.7");
    });
    list.add("cudnn-symlinks-lost", "dangling", "cuda", [](Sandbox &pc, bool isFaulty) {
        writeLink(addSoundCuda(pc) + "/libcudnn.so.8", isFaulty ? "libcudnn.so.8.1.0" : "./libcudnn.so.8.9.7");
    });
    list.add("cudnn-unreadable", {}, "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString path = addSoundCuda(pc) + "/libcudnn.so.8.9.7";
        QFile::setPermissions(folderOf(path), QFile::permissions(folderOf(path)) | QFile::ExeOther);
        QFile::setPermissions(path,
                              isFaulty ? QFile::WriteOwner : QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
    });
}

void addLinuxPathFaults(FaultList &list)
{
    list.add("stub-libcuda-on-path", {}, "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString stubs = addSoundCuda(pc) + "/stubs";
        writeFile(stubs + "/libcuda.so", bytesOf(Os::Linux, {"libcuda.so.1"}));
        putOnPath(isFaulty ? "LD_LIBRARY_PATH" : "LIBRARY_PATH", stubs);
    });
    list.add("stub-libcuda-on-path", "under the versioned name", "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString folder = addSoundCuda(pc);
        writeFile(folder + "/stubs/libcuda.so", bytesOf(Os::Linux, {"libcuda.so.1"}));
        writeLink(folder + (isFaulty ? "/libcuda.so.1" : "/stubs/libcuda.so.1"), folder + "/stubs/libcuda.so");
    });
    const auto addTorch = [](const Sandbox &pc) {
        const QString packages
            = addVenv(pc, {"torch-2.5.1+cu124", "nvidia_nvjitlink_cu12-12.4.127", "nvidia_cusparse_cu12-12.3.1.170"});
        writeLibrary(packages + "/torch/lib",
                     {.ownName = "libtorch_cuda.so",
                      .imports = {"libcusparse.so.12"},
                      .rpath = "$ORIGIN/../../nvidia/cusparse/lib:$ORIGIN/../../nvidia/nvjitlink/lib"});
        writeLibrary(packages + "/nvidia/cusparse/lib", {.ownName = "libcusparse.so.12",
                                                         .imports = {"libnvJitLink.so.12"},
                                                         .runpath = "$ORIGIN/../../nvjitlink/lib"});
        writeLibrary(packages + "/nvidia/nvjitlink/lib", {"libnvJitLink.so.12"});
    };
    list.add("system-library-shadows-wheel", {}, "pytorch", [=](Sandbox &pc, bool isFaulty) {
        addSelectedToolkit(pc, {12, isFaulty ? 1 : 4});
        addTorch(pc);
    });
    list.add("system-library-shadows-wheel", "in a shared folder", "pytorch", [=](Sandbox &pc, bool isFaulty) {
        pc.addDriver();
        addTorch(pc);
        const QString name = isFaulty ? "libnvJitLink.so.12.1.105" : "libnvJitLink.so.12.4.127";
        writeFile(pc.path("shared/" + name), bytesOf(Os::Linux, {"libnvJitLink.so.12"}));
        writeLink(pc.path("shared/libnvJitLink.so.12"), name);
        putOnLibraryPath(folderOf(writeLibrary(pc.path("shared"), {"libother.so.1"})));
    });
    list.add("library-file-truncated", "behind a link", "cuda", [](Sandbox &pc, bool isFaulty) {
        addSoundCuda(pc);
        const QString path
            = writeFile(pc.path("extra/libcublasLt.so.11.11.3"), bytesOf(Os::Linux, {"libcublasLt.so.11"}));
        writeLink(pc.path("extra/libcublasLt.so.11"), fileNameOf(path));
        putOnLibraryPath(pc.path("extra"));
        if (isFaulty)
            cutShort(path);
    });
}

// Whether these can be planted depends on what the machine has.
void addLinuxFaultsWherePossible(FaultList &list)
{
    const QStringList folders = platform::defaultLibraryFolders();
    const auto hasLoader = [](const QString &folder) { return QFile::exists(folder + "/libOpenCL.so.1"); };
    if (const QString *folder = findIn(folders, hasLoader)) {
        list.add("opencl-loader-conflict", "alone", "opencl", [system = *folder](Sandbox &pc, bool isFaulty) {
            writeFile(pc.path("sdk/libOpenCL.so.1"),
                      isFaulty ? bytesOf(Os::Linux, {"libOpenCL.so.1"}) : readFile(system + "/libOpenCL.so.1"));
            putOnLibraryPath(pc.path("sdk"));
        });
        list.add("opencl-loader-conflict", "in a toolkit", "opencl", [system = *folder](Sandbox &pc, bool isFaulty) {
            writeFile(addSoundCuda(pc) + "/libOpenCL.so.1",
                      isFaulty ? bytesOf(Os::Linux, {"libOpenCL.so.1"}) : readFile(system + "/libOpenCL.so.1"));
        });
    }
    // XLA always looks there.
    if (!QFile::exists("/usr/local/cuda/nvvm") && !QFile::exists("/usr/local/cuda-11.8")) {
        list.add("libdevice-or-ptxas-missing", {}, "tensorflow", [](Sandbox &pc, bool isFaulty) {
            const QString root = folderOf(addSoundCuda(pc));
            const QString packages = addVenv(pc, {"tensorflow-2.14.0"});
            for (const char *file : {"/nvvm/libdevice/libdevice.10.bc", "/bin/ptxas"})
                writeFile((isFaulty ? root : packages + "/nvidia/cuda_nvcc") + file, "");
        });
    }
}

void addWindowsLibraryFaults(FaultList &list)
{
    list.add("zlibwapi-missing", {}, "cuda", [](Sandbox &pc, bool isFaulty) {
        const QString folder = writeCudnn(addSelectedToolkit(pc), {.version = {8, 6, 0}, .needsZlibwapi = true});
        writeLibrary(isFaulty ? pc.path("elsewhere") : folder, {zlibwapiName});
    });
    list.add("bitness-mismatch", "a DLL", "cuda", [](Sandbox &pc, bool isFaulty) {
        writeLibrary(writeCudnn(addSelectedToolkit(pc), {.version = {8, 6, 0}, .needsZlibwapi = true}), {zlibwapiName});
        putOnLibraryPath(folderOf(writeLibrary(pc.path("office"), {.ownName = zlibwapiName, .is32Bit = isFaulty})));
    });
    list.add("bitness-mismatch", "Python", "pytorch", [](Sandbox &pc, bool isFaulty) {
        pc.addDriver();
        addVenv(pc, {"torch-2.5.1+cu124"}, {3, 10}, isFaulty);
    });
    // The other files of that runtime are part of Wine, and of most PCs.
    if (!QFile::exists(platform::defaultLibraryFolders().first() + "/libomp140.x86_64.dll")) {
        list.add("vc-runtime-missing", {}, "pytorch", [](Sandbox &pc, bool isFaulty) {
            pc.addDriver();
            const QString folder = addVenv(pc, {"torch-2.4.0+cu124"}) + "/torch/lib";
            writeLibrary(folder, {"torch_python.dll", {"torch_cpu.dll", "KERNEL32.dll"}});
            writeLibrary(folder, {"torch_cpu.dll", {"libomp140.x86_64.dll"}});
            writeLibrary(isFaulty ? pc.path("elsewhere") : folder, {"libomp140.x86_64.dll"});
        });
    }
    list.add("python-ignores-path", {}, onnxGoal, [](Sandbox &pc, bool isFaulty) {
        addSelectedToolkit(pc);
        putOnLibraryPath(writeCudnn(pc.path("cudnn")));
        writeLibrary(addVenv(pc, {"onnxruntime_gpu-1.18.0"}, {3, isFaulty ? 8 : 7}) + "/onnxruntime/capi",
                     {"onnxruntime_pybind11_state.pyd", {"cudart64_110.dll", "cudnn64_8.dll"}});
    });
}

} // namespace

QList<PlantedFault> libraryFaults()
{
    FaultList list;
    addSearchPathFaults(list);
    addCudnnChoiceFaults(list);
    addCudnnFileFaults(list);
    addToolkitLibraryFaults(list);
    addDownloadFaults(list);
    if (onWindows()) {
        addWindowsLibraryFaults(list);
    } else {
        addLinuxCudnnFaults(list);
        addLinuxPathFaults(list);
        addLinuxFaultsWherePossible(list);
    }
    return list.faults;
}

} // namespace gpuready::tests
