#include "tests/support/ToolkitFaults.h"

#include "core/model/catalog/LibraryNames.h"
#include "core/system/platform/Host.h"
#include "tests/support/LibraryPlanting.h"

#include <QDir>

namespace gpuready::tests {

namespace {

PlantedFault either(const QString &id, const QString &variant, const QString &goal,
                    const std::function<void(Sandbox &, bool)> &plant)
{
    return {
        id, variant, {"--for", goal}, [=](Sandbox &pc) { plant(pc, true); }, [=](Sandbox &pc) { plant(pc, false); }};
}

QString addWholeToolkit(const Sandbox &pc, const Version &cuda)
{
    QString root = planting::addSelectedToolkit(pc, cuda);
    planting::writeCudnn(root, cuda.major() < 11 ? planting::CudnnRecipe{{7, 6, 5}, cuda}
                                                 : planting::CudnnRecipe{{8, 9, 7}, cuda.first(1)});
    return root;
}

} // namespace

QList<PlantedFault> toolkitFaults()
{
    const Os os = platform::hostOs();
    QList<PlantedFault> faults{
        either("cuda-runtime-version-missing", "only another line", "cuda==12.4",
               [](Sandbox &pc, bool isFaulty) {
                   addWholeToolkit(pc, isFaulty ? Version{11, 8} : Version{12, 4});
               }),
        either("wrong-toolkit-selected", "for the goal", "cuda==11.8",
               [](Sandbox &pc, bool isFaulty) {
                   addWholeToolkit(pc, isFaulty ? Version{11, 8} : Version{12, 4});
                   addWholeToolkit(pc, isFaulty ? Version{12, 4} : Version{11, 8});
               }),
        either("wrong-toolkit-selected", "the variables disagree", "cuda",
               [os](Sandbox &pc, bool isFaulty) {
                   const QString other = addWholeToolkit(pc, {11, 8});
                   const QString root = addWholeToolkit(pc, {12, 4});
                   planting::putOnPath("PATH", folderOf(writeFile(root + "/bin/" + programName(os, "nvcc"), "")));
                   planting::exportVariable("CUDA_HOME", nativePath(os, isFaulty ? other : root));
               }),
        either("toolkit-not-on-path", "its libraries", "cuda",
               [os](Sandbox &pc, bool isFaulty) {
                   pc.addDriver();
                   const QString root = Sandbox::addToolkit(pc.path("cuda"), {11, 8});
                   planting::exportVariable("CUDA_PATH", nativePath(os, root));
                   if (os == Os::Linux)
                       planting::putOnPath("PATH", root + "/bin");
                   if (!isFaulty)
                       planting::putOnLibraryPath(Sandbox::libraryFolder(root));
               }),
        either("gpu-too-new-for-toolkit", "Turing and CUDA 9", "cuda",
               [os](Sandbox &pc, bool isFaulty) {
                   addWholeToolkit(pc, {11, 8});
                   const QString root = addWholeToolkit(pc, isFaulty ? Version{9, 2} : Version{10, 0});
                   planting::putOnPath("PATH", folderOf(writeFile(root + "/bin/" + programName(os, "nvcc"), "")));
               }),
        either("cpu-only-build", "PyTorch", "pytorch",
               [](Sandbox &pc, bool isFaulty) {
                   pc.addDriver();
                   planting::addVenv(pc, {isFaulty ? "torch-2.5.1+cpu" : "torch-2.5.1+cu124"});
               }),
        either("cpu-only-build", "ONNX Runtime twice", "onnxruntime", [](Sandbox &pc, bool isFaulty) {
            pc.addDriver();
            planting::addVenv(pc, {"onnxruntime_gpu-1.18.0", isFaulty ? "onnxruntime-1.18.0" : "onnx-1.16.0"});
        })};
    if (!onWindows())
        return faults;
    faults << either("tensorflow-native-windows", "2.11", "tensorflow", [](Sandbox &pc, bool isFaulty) {
        pc.addDriver();
        planting::addVenv(pc, {isFaulty ? "tensorflow-2.11.0" : "tensorflow-2.10.1"});
    });
    return faults << either("installer-component-fails", "no cuBLAS", "cuda==12.4", [os](Sandbox &pc, bool isFaulty) {
               pc.addDriver();
               const QString root
                   = Sandbox::addToolkit(Sandbox::programFiles() + "/NVIDIA GPU Computing Toolkit/CUDA/v12.4", {12, 4});
               if (isFaulty)
                   QFile::remove(root + "/bin/" + cublasName(os, {12}));
           });
}

} // namespace gpuready::tests
