#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Wording> findingWording(Msg id)
{
    switch (id) {
    case Msg::GpuTooNewForFramework:
        return Wording{Tr::tr("This GPU is newer than %3"),
                       Tr::tr("%1 has compute capability %2, for which this build has no code."),
                       Tr::tr("Install a newer build of the framework. A newer toolkit or driver does not help.")};
    case Msg::CpuOnlyBuild:
        return Wording{Tr::tr("This %1 cannot use a GPU"), Tr::tr("The installed package was built for the CPU only."),
                       Tr::tr("Replace it with the GPU build. Installing CUDA does not help.")};
    case Msg::TensorflowNativeWindows:
        return Wording{Tr::tr("TensorFlow %1 has no GPU support on Windows itself"),
                       Tr::tr("2.10 was the last release that had it, whatever CUDA is installed."),
                       Tr::tr("Use TensorFlow 2.10, or a later one inside WSL 2.")};
    case Msg::FrameworkNotFound:
        return Wording{Tr::tr("%1 was not found"), Tr::tr("No Python environment that was looked at has it."),
                       Tr::tr("Install it with “Set up this PC”, or name the environment that has it.")};
    case Msg::InstallerComponentFails:
        return Wording{
            Tr::tr("NVIDIA’s installer left CUDA %1 incomplete"), Tr::tr("Missing: %2") + "%3",
            Tr::tr(
                "Run the installer yourself as a custom install, without Nsight and the Visual Studio integration.")};
    case Msg::GpuTooNewForToolkit:
        return Wording{Tr::tr("This GPU is newer than CUDA %3"),
                       Tr::tr("%1 has compute capability %2, which this toolkit cannot build for."),
                       Tr::tr("Install a newer CUDA Toolkit beside this one.")};
    case Msg::NoNvidiaGpu:
        return Wording{Tr::tr("No NVIDIA GPU was found"),
                       Tr::tr("CUDA runs only on NVIDIA GPUs. GPUs from other makers can be used through OpenCL.")};
    case Msg::GpuTooOld:
        return Wording{Tr::tr("This GPU is too old for %4"),
                       Tr::tr("%1 has compute capability %2, which this release no longer supports."),
                       Tr::tr("Use an older release. “Set up this PC” finds the last one for this GPU.")};
    case Msg::CudaRuntimeVersionMissing:
        return Wording{Tr::tr("%1 is not installed"), Tr::tr("Programs built for it cannot start."),
                       Tr::tr("Install the CUDA Toolkit version that your program asks for.")};
    case Msg::WrongToolkitSelected:
        return Wording{Tr::tr("Another CUDA Toolkit is selected"), Tr::tr("%1 is used instead of %2."),
                       Tr::tr("Run “Set up this PC” or “gpuready install” with the toolkit that you want.")};
    case Msg::ToolkitNotOnPath:
        return Wording{Tr::tr("Programs cannot find %1"), Tr::tr("The folder %2 is not on the search path."),
                       Tr::tr("Run “Set up this PC” or “gpuready install”, then open a new terminal.")};
    case Msg::UnfinishedChange:
        return Wording{Tr::tr("An earlier change was interrupted"), Tr::tr("Change %1 is only partly done."),
                       Tr::tr("Finish it or roll it back, on the Home page or with “gpuready recover”.")};
    default: return std::nullopt;
    }
}

} // namespace gpuready
