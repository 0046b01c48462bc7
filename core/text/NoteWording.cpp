#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Wording> noteWording(Msg id)
{
    switch (id) {
    case Msg::FitUnknownCuda:
        return Wording{Tr::tr("It is not known which CUDA this cuDNN is for"),
                       Tr::tr("The test after the install will show whether it works.")};
    case Msg::FitUnknownToolkit:
        return Wording{Tr::tr("The toolkit’s version is not known"),
                       Tr::tr("The test after the install will show whether it works.")};
    case Msg::FitUnknownRelease:
        return Wording{Tr::tr("cuDNN %1 is not in the catalog"),
                       Tr::tr("The test after the install will show whether it works.")};
    case Msg::FitUnknownGpu:
        return Wording{Tr::tr("This cuDNN could not be checked against a GPU"),
                       Tr::tr("No NVIDIA GPU of a known type was found. It can still be installed.")};
    case Msg::FittingCudnn:
        return Wording{Tr::tr("These cuDNN versions fit this PC: %1"),
                       Tr::tr("Choose the download for CUDA %2, in the version that your program asks for.")};
    case Msg::OwnFolderUsed:
        return Wording{Tr::tr("cuDNN goes into a folder of its own"),
                       Tr::tr("The toolkit’s files are managed by other software, so %1 is used instead.")};
    case Msg::ProfileNotWritable:
        return Wording{Tr::tr("A start-up file is read-only"), Tr::tr("%1 is left as it is."),
                       Tr::tr("Add this line to it yourself: %2")};
    case Msg::UserPathCannotWin:
        return Wording{Tr::tr("Your own Path cannot take priority"),
                       Tr::tr("Windows searches the system Path first, and it holds %1."),
                       Tr::tr("Choose “All users” (--scope system) instead.")};
    case Msg::SystemScopeChosen:
        return Wording{Tr::tr("The settings are made for all users"),
                       Tr::tr("Windows searches the system Path first, and it holds %1.")};
    case Msg::WritableFolderOnSystemPath:
        return Wording{Tr::tr("An unprotected folder goes on everyone’s search path"),
                       Tr::tr("Ordinary users can change %1, so they could make other users run their programs."),
                       Tr::tr("On a shared PC, choose “Only me” (--scope user).")};
    case Msg::ArchiveHasNoHeaders:
        return Wording{Tr::tr("This archive holds no headers"),
                       Tr::tr("This matters only if you compile CUDA code yourself.")};
    case Msg::NoFittingCudnn:
        return Wording{Tr::tr("No cuDNN is known to fit CUDA %1 on this PC"),
                       {},
                       Tr::tr("If you need cuDNN, try another CUDA version. The oldest GPUs have no cuDNN at all.")};

    case Msg::TestCrashed: return Wording{Tr::tr("The driver or library crashed")};
    case Msg::TestTimedOut: return Wording{Tr::tr("No answer within %1 seconds")};
    case Msg::TestWrongResult: return Wording{Tr::tr("Wrong result: %1 instead of %2")};
    case Msg::CallFailed: return Wording{Tr::tr("%1 returned error %2")};
    case Msg::KernelBuildFailed: return Wording{Tr::tr("The kernel could not be compiled")};
    case Msg::OtherCopyLoaded:
        return Wording{Tr::tr("Another copy of cuDNN was loaded"), Tr::tr("%1 was loaded, not the one in %2."),
                       Tr::tr("Take the other copy off the search path.")};
    case Msg::LossDidNotFall: return Wording{Tr::tr("The network did not learn: its loss went from %1 to %2")};
    case Msg::RanOnCpuOnly:
        return Wording{Tr::tr("CPU only"), Tr::tr("The framework gave the right answer, but did not use the GPU.")};
    case Msg::FrameworkStopped: return Wording{Tr::tr("The framework stopped with an error")};
    case Msg::SkippedNoGpu: return Wording{Tr::tr("There is no NVIDIA GPU")};
    case Msg::SkippedDriverFailed: return Wording{Tr::tr("The driver test did not pass")};
    case Msg::SkippedNoToolkit: return Wording{Tr::tr("No CUDA Toolkit was found")};
    case Msg::SkippedNoCudnn: return Wording{Tr::tr("cuDNN is not installed")};
    case Msg::SkippedOldCudnn: return Wording{Tr::tr("cuDNN %1 is too old for this test")};
    case Msg::SkippedNoNvcc: return Wording{Tr::tr("This toolkit has no nvcc")};
    case Msg::SkippedNoCompiler: return Wording{Tr::tr("There is no C++ compiler for nvcc to use")};
    case Msg::SkippedUnsupportedCompiler:
        return Wording{Tr::tr("This nvcc does not support the installed C++ compiler"),
                       Tr::tr("This matters only if you compile CUDA code yourself.")};
    case Msg::SkippedUnsafePath:
        return Wording{Tr::tr("nvcc would run part of its own folder’s name as a command"), "%1"};
    case Msg::SkippedNoOpenclDevice: return Wording{Tr::tr("No OpenCL device was found")};
    case Msg::SkippedBuiltOnly: return Wording{Tr::tr("The kernel compiled, but there is no working GPU to run it")};
    case Msg::SkippedNoDriver: return Wording{Tr::tr("The NVIDIA driver is not installed")};
    case Msg::SkippedUnknownToolkit: return Wording{Tr::tr("The toolkit’s version is not known")};
    case Msg::SkippedNotNeeded: return Wording{Tr::tr("Your goal does not use this")};
    case Msg::SkippedNoLibrary: return Wording{Tr::tr("This library is not installed in the toolkit")};
    case Msg::SkippedNotAGpu: return Wording{Tr::tr("This is not a GPU, so only the full self-test tries it")};
    case Msg::SkippedNoFreeMemory: return Wording{Tr::tr("Too little of the GPU’s memory is free")};
    case Msg::SkippedCudnnFailed: return Wording{Tr::tr("The cuDNN convolution did not pass")};
    case Msg::SkippedNoFramework: return Wording{Tr::tr("%1 is not installed")};
    case Msg::SkippedOldPython: return Wording{Tr::tr("Python %1 is too old for this test")};

    case Msg::FrameworkReady:
        return Wording{Tr::tr("%2 is ready"), Tr::tr("It gave the right answers on %1, run by %3.")};
    case Msg::ReadyOnlyInThisTerminal:
        return Wording{Tr::tr("%2 works only in this terminal"),
                       Tr::tr("It gave the right answers on %1, but only with variables that a new terminal or an "
                              "editor does not have.")};
    case Msg::FrameworkNotProven:
        return Wording{Tr::tr("CUDA works; %2 is not tested"), Tr::tr("A kernel gave the right answer on %1.")};
    case Msg::CudaReady:
        return Wording{Tr::tr("CUDA is ready"), Tr::tr("CUDA, cuBLAS and cuDNN gave the right answers on %1.")};
    case Msg::OpenclReady: return Wording{Tr::tr("OpenCL is ready"), Tr::tr("A kernel gave the right answer on %1.")};
    case Msg::NotReady: return Wording{Tr::tr("Not ready"), Tr::tr("Start with the first problem listed.")};
    case Msg::NothingTested:
        return Wording{Tr::tr("Not tested on a GPU"), Tr::tr("No kernel has run on a GPU, so nothing is proven yet.")};
    case Msg::OnlyDriverProven:
        return Wording{Tr::tr("The driver works; CUDA’s libraries are not tested"),
                       Tr::tr("A kernel gave the right answer on %1.")};
    case Msg::CudnnNotProven:
        return Wording{Tr::tr("CUDA works; cuDNN is not tested"), Tr::tr("A kernel gave the right answer on %1.")};
    case Msg::OnlyCpuProven:
        return Wording{Tr::tr("Not tested on a GPU"),
                       Tr::tr("OpenCL gave the right answer on the CPU. That says nothing about CUDA or a GPU.")};
    case Msg::OtherPythonKept:
        return Wording{Tr::tr("Another Python environment keeps its libraries"),
                       Tr::tr("This change would alter what %1 loads, so it is bound to the libraries that suit it.")};
    case Msg::ToolkitStaysSelected:
        return Wording{Tr::tr("CUDA_PATH stays as it is"),
                       Tr::tr("Your builds go on using %1, which can do more than %2."),
                       Tr::tr("To switch all the same, run “gpuready use”.")};
    case Msg::DesktopKeepsOldPath:
        return Wording{Tr::tr("Log out and in again afterwards"),
                       Tr::tr("Until then, your desktop hands the old library path to every program that it starts.")};
    case Msg::NvccIgnoresRunPath:
        return Wording{Tr::tr("Programs that you build with nvcc by hand need to be told where the libraries are"),
                       Tr::tr("This nvcc cannot be given %1 through a variable. CMake does it by itself."),
                       Tr::tr("Start such a program with “gpuready run -- PROGRAM”.")};
    case Msg::CudnnKeptOffPath:
        return Wording{Tr::tr("cuDNN goes into a folder of its own"),
                       Tr::tr("Your LD_LIBRARY_PATH holds the toolkit, where cuDNN would hide the copy that PyTorch "
                              "and others bring. So %1 is used instead.")};
    case Msg::SkippedNotNamed:
        return Wording{Tr::tr("%1 merely lies in the current folder, so it was not run"),
                       {},
                       Tr::tr("If you trust it, name it with --python.")};
    default: return std::nullopt;
    }
}

} // namespace gpuready
