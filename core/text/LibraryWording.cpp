#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Wording> libraryWording(Msg id)
{
    switch (id) {
    case Msg::CudnnNotOnSearchPath:
        return Wording{Tr::tr("Programs cannot find cuDNN"), Tr::tr("%1 is in %2, which is not on the search path."),
                       Tr::tr("Put that exact folder on the library search path, then open a new terminal.")};
    case Msg::ZlibwapiMissing:
        return Wording{
            Tr::tr("cuDNN %1 needs zlibwapi.dll"),
            Tr::tr("NVIDIA does not include that file, and it is not on Path. Programs will stop at their first "
                   "convolution."),
            Tr::tr("Use cuDNN 8.9.5 or later, or put a 64-bit zlibwapi.dll from a source you trust beside cuDNN.")};
    case Msg::CudnnVersionMismatch:
        return Wording{Tr::tr("Another cuDNN is found first"), Tr::tr("Programs load cuDNN %1, not %2."),
                       Tr::tr("Take the other copy off the search path.")};
    case Msg::CudnnMissing:
        return Wording{Tr::tr("%2 is not installed"),
                       Tr::tr("Deep-learning programs need it, and it is not in %1. A renamed file of another version "
                              "does not count."),
                       Tr::tr("Install it with “Set up this PC” or “gpuready install”.")};
    case Msg::CudnnMixedVersions:
        return Wording{Tr::tr("Parts of different cuDNN copies are mixed"),
                       Tr::tr("%1 would load parts that do not belong to it, which makes programs crash."),
                       Tr::tr("Install cuDNN again, and take other copies off the search path.")};
    case Msg::CudnnPartialCopy:
        return Wording{Tr::tr("Some cuDNN files are missing"),
                       Tr::tr("The copy in %1 is incomplete. Programs will stop at their first convolution."),
                       Tr::tr("Install cuDNN again from the whole archive.")};
    case Msg::CudnnWrongCudaMajor:
        return Wording{Tr::tr("This cuDNN is for another CUDA version"),
                       Tr::tr("This is cuDNN %1 for CUDA %2, but the toolkit is CUDA %3."),
                       Tr::tr("Use the cuDNN build for CUDA %3. The builds’ file names are the same.")};
    case Msg::CudnnDoesNotFitGpu:
        return Wording{Tr::tr("This cuDNN does not support your GPU"),
                       Tr::tr("cuDNN %1 is not made for %2 (compute capability %3)."),
                       Tr::tr("Use a cuDNN release that supports this GPU.")};
    case Msg::StubLibcudaOnPath:
        return Wording{Tr::tr("A stub is loaded instead of the driver"),
                       Tr::tr("The libcuda in %1 is only for building programs, and cannot run them."),
                       Tr::tr("Take that folder out of LD_LIBRARY_PATH and the loader’s configuration.")};
    case Msg::BitnessMismatch:
        return Wording{Tr::tr("%1 is for another kind of processor"),
                       Tr::tr("The copy that is found first is for %2, and does not work with 64-bit programs and "
                              "libraries on this PC."),
                       Tr::tr("Install the 64-bit version, and let it come first on the search path.")};
    case Msg::ArchiveNotAnArchive:
        return Wording{Tr::tr("This file is not an archive"),
                       Tr::tr("%1 is not a zip, tar or deb file. It may be an installer, or a sign-in page saved under "
                              "the archive’s name."),
                       Tr::tr("Download the cuDNN archive again.")};
    case Msg::LibraryFileTruncated:
        return Wording{Tr::tr("%1 is cut short"),
                       Tr::tr("The file is shorter than its own header says. A download or a copy was interrupted."),
                       Tr::tr("Download and install it again.")};
    case Msg::CudnnSymlinksLost:
        return Wording{Tr::tr("cuDNN’s links are lost"),
                       Tr::tr("In %1, names that should be symbolic links are copies, or are missing. Copies go stale "
                              "at the next upgrade, and a missing name cannot be loaded."),
                       Tr::tr("Make the links again. Copy cuDNN with “cp -P”, which keeps them.")};
    case Msg::CudnnUnreadable:
        return Wording{Tr::tr("Ordinary users cannot read cuDNN"),
                       Tr::tr("The permissions of %1, or of files in it, keep them out. Programs then report that the "
                              "files do not exist."),
                       Tr::tr("Make them readable by everyone, but not writable.")};
    case Msg::WslLibcudaNotFound:
        return Wording{Tr::tr("Programs in WSL cannot find %1"),
                       Tr::tr("Windows provides it in %2, where the loader does not look for that name."),
                       Tr::tr("Put that folder on LD_LIBRARY_PATH. Do not install a Linux driver.")};
    case Msg::WslLinuxDriverInstalled:
        return Wording{
            Tr::tr("A Linux driver is installed inside WSL"),
            Tr::tr("%1 is loaded instead of the library that Windows provides, and cannot reach the GPU."),
            Tr::tr("Remove the Linux driver, and keep only the toolkit. The driver belongs on the Windows side.")};
    case Msg::SystemLibraryShadowsWheel:
        return Wording{
            Tr::tr("Other libraries are loaded instead of a Python environment’s own"),
            Tr::tr("LD_LIBRARY_PATH puts %1 ahead of the NVIDIA packages in %2, which its framework was built for."),
            Tr::tr("Take it out of LD_LIBRARY_PATH for that environment.")};
    case Msg::VcRuntimeMissing:
        return Wording{
            Tr::tr("%1 of the Visual C++ runtime is missing"),
            Tr::tr("%2 needs it. Error 126 names the library that was being loaded, although that one is there."),
            Tr::tr("Install Microsoft’s Visual C++ Redistributable for x64. It does not include libomp140: for that "
                   "file, use another release of the framework, or install Visual Studio’s Build Tools.")};
    case Msg::PythonIgnoresPath:
        return Wording{Tr::tr("Python %1 does not look for DLLs on Path"),
                       Tr::tr("Libraries that a package needs are only in %2, so it fails with “DLL load failed”."),
                       Tr::tr("Call os.add_dll_directory for each such folder before the import.")};
    case Msg::OpenclLoaderConflict:
        return Wording{Tr::tr("An older OpenCL loader is found first"),
                       Tr::tr("%1 is loaded instead of %2. Programs warn about version information, or stop if they "
                              "need a newer function."),
                       Tr::tr("Let the system’s loader come first, and do not remove it.")};
    case Msg::LibdeviceOrPtxasMissing:
        return Wording{Tr::tr("%2 cannot find CUDA’s compiler files"),
                       Tr::tr("XLA builds kernels once training starts, with files that are not where it looks: %1"),
                       Tr::tr("Install the toolkit’s compiler, and name the folder that holds “nvvm” with "
                              "--xla_gpu_cuda_data_dir in XLA_FLAGS.")};
    case Msg::ArchiveWrongExtension:
        return Wording{Tr::tr("A cuDNN download has a misleading name"),
                       Tr::tr("%1 is really a %2 archive, which other programs may refuse to open."),
                       Tr::tr("Install it as it is. There is no need to download it again.")};
    default: return std::nullopt;
    }
}

} // namespace gpuready
