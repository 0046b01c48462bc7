#pragma once

#include "core/system/platform/Settings.h"
#include "tests/support/Sandbox.h"

namespace gpuready::tests {

// A toolkit with the folder and the machine variables that NVIDIA's Windows installer gives it. Returns its root.
inline QString installToolkitAsNvidiaDoes(const Version &cuda)
{
    const QString release = cuda.first(2).toString();
    QString root
        = Sandbox::addToolkit(Sandbox::programFiles() + "/NVIDIA GPU Computing Toolkit/CUDA/v" + release, cuda);
    Sandbox::setVariable("CUDA_PATH", nativePath(Os::Windows, root));
    Sandbox::setVariable("CUDA_PATH_V" + QString(release).replace('.', '_'), nativePath(Os::Windows, root));
    Sandbox::prependLibraryPath(root + "/libnvvp");
    Sandbox::prependLibraryPath(root + "/bin");
    return root;
}

// What is still missing from the end state of setting up CUDA 10.1 and cuDNN 7.6.5 on Windows by hand.
inline QStringList shortfallsFromManualSetUp(const QString &root)
{
    QStringList missing;
    for (const Item &item : cudnn7Items()) {
        if (readFile(root + item.path.mid(4)) != item.bytes)
            missing << item.path;
    }
    const Environment fresh = platform::newTerminalEnvironment(false).value_or(Environment());
    for (const char *name : {"CUDA_PATH", "CUDA_PATH_V10_1", "CUDNN_PATH"}) {
        if (fresh.value(name) != nativePath(Os::Windows, root))
            missing << name;
    }
    if (fresh.folders("PATH").filter("/CUDA/").mid(0, 2) != QStringList{root + "/bin", root + "/libnvvp"})
        missing << "Path";
    return missing;
}

} // namespace gpuready::tests
