#include "core/text/SystemWording.h"

#include "core/base/Tr.h"

namespace gpuready {

namespace {

std::optional<Wording> settingsWording(Msg id)
{
    switch (id) {
    case Msg::PathTooLong:
        return Wording{
            Tr::tr("The Path variable is too long"),
            Tr::tr("Its length comes to %1 characters. Past 8,191, the Command Prompt stops finding programs."),
            Tr::tr("Remove repeated and unused entries from Path.")};
    case Msg::CudaVisibleDevicesHidesGpu:
        return Wording{Tr::tr("The GPU is hidden from CUDA"),
                       Tr::tr("CUDA_VISIBLE_DEVICES names none of this PC’s GPUs."),
                       Tr::tr("Remove that variable, or set it to 0.")};
    case Msg::EnvVarMalformed:
        return Wording{Tr::tr("%1 does not name a CUDA Toolkit"),
                       Tr::tr("Build tools that read this variable will fail."),
                       Tr::tr("Correct it where it is set, or run “gpuready fix”.")};
    case Msg::NewTerminalDiffers:
        return Wording{Tr::tr("A new terminal has different settings"),
                       Tr::tr("Programs that were already open, this one included, still have the earlier settings."),
                       Tr::tr("Close and reopen your terminal or editor.")};
    case Msg::AptRepositoryBroken:
        return Wording{Tr::tr("NVIDIA’s apt repository cannot be used"),
                       Tr::tr("apt lacks the current signing key for %1, so updates and installs fail."),
                       Tr::tr("Keep a single entry: the one from NVIDIA’s cuda-keyring package.")};
    case Msg::PagingFileTooSmall:
        return Wording{
            Tr::tr("Windows is short of virtual memory"),
            Tr::tr("Only %1 MiB more can be reserved. Loading CUDA’s DLLs can then fail with error 1455."),
            Tr::tr("Let Windows manage the paging file on a drive with free space, or use fewer worker processes.")};
    case Msg::NonAsciiPath:
        return Wording{Tr::tr("A path has characters that CUDA’s compilers cannot read"),
                       Tr::tr("Compiling a kernel can fail on the non-ASCII characters in %1."),
                       Tr::tr("Install it again in a folder whose path has only ASCII characters.")};
    case Msg::PathTruncated:
        return Wording{
            Tr::tr("The Path variable has been cut short"),
            Tr::tr(
                "It ends at exactly 1,024 characters, with “%1”. setx does this, and the entries after that are lost."),
            Tr::tr("Restore it from a backup, or from a terminal that was open before. Do not use setx for it.")};
    case Msg::MsvcUnsupported:
        return Wording{
            Tr::tr("This CUDA does not support the Visual C++ toolset"),
            Tr::tr("Toolset %1 and CUDA %2 do not work together, so nvcc cannot compile. Finished programs still run."),
            Tr::tr("Select a supported toolset, adding it in the Visual Studio Installer if need be, or use another "
                   "CUDA Toolkit.")};
    case Msg::VsIntegrationMissing:
        return Wording{Tr::tr("Visual Studio lacks CUDA’s build rules"),
                       Tr::tr("%1 has none for CUDA %2, so CMake reports “No CUDA toolset found”."),
                       Tr::tr("Run “gpuready fix” to copy them from the toolkit, then clear CMake’s cache.")};
    case Msg::GccUnsupported:
        return Wording{
            Tr::tr("GCC is too new for this CUDA"),
            Tr::tr("nvcc would use GCC %1, but CUDA %2 accepts only up to GCC %3. Finished programs still run."),
            Tr::tr("With GCC %3 or an earlier one installed beside it, run “gpuready fix” to select that for nvcc.")};
    case Msg::CodePageMismatch:
        return Wording{Tr::tr("The compiler may warn about CUDA’s headers"),
                       Tr::tr("It reads them in code page %1, and prints warning C4819. That is usually harmless."),
                       Tr::tr("If your sources are in UTF-8, pass -Xcompiler=/utf-8 to nvcc.")};
    case Msg::ClNotFound:
        return Wording{Tr::tr("Visual Studio’s C++ compiler is not installed"),
                       Tr::tr("nvcc needs cl.exe to compile. Finished programs do not."),
                       Tr::tr("Install Visual Studio or its Build Tools, with “Desktop development with C++”.")};
    default: return std::nullopt;
    }
}

std::optional<Wording> openClDriverWording(Msg id)
{
    switch (id) {
    case Msg::OpenclNoPlatform:
        return Wording{Tr::tr("No OpenCL device was found"), Tr::tr("OpenCL needs a driver from the GPU’s maker."),
                       Tr::tr("Install the GPU maker’s driver, with its OpenCL support.")};
    case Msg::OpenclNoGpu:
        return Wording{Tr::tr("OpenCL sees no GPU"), Tr::tr("OpenCL programs will run on the CPU only."),
                       Tr::tr("Install the GPU maker’s driver, with its OpenCL support.")};
    case Msg::AmdGpuDropped:
        return Wording{Tr::tr("ROCm no longer supports this GPU"),
                       Tr::tr("From release 4.5, AMD’s OpenCL platform does not list %1."),
                       Tr::tr("Use Mesa’s OpenCL. Before ROCm 7, ROC_ENABLE_PRE_VEGA=1 may also work, though AMD does "
                              "not support it.")};
    case Msg::RenderGroupMissing:
        return Wording{Tr::tr("OpenCL has no permission to use the GPU"),
                       Tr::tr("Your account may not open %1, so only root can use the GPU."),
                       Tr::tr("Join the group %2, then log out and in again.")};
    case Msg::OpenclIcdBroken:
        return Wording{Tr::tr("An OpenCL registration is broken"),
                       Tr::tr("It names %1, which cannot be found, so that platform is silently absent."),
                       Tr::tr("Install that OpenCL driver again, or remove the registration if it is left over.")};
    case Msg::OpenclExtraPlatform:
        return Wording{
            Tr::tr("OpenCL lists a platform that adds nothing"),
            Tr::tr("%1 has no devices, or repeats another platform’s. A program that picks it can fail."),
            Tr::tr("Select the GPU maker’s platform in your program. Remove the extra one only if nothing needs it.")};
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Wording> systemWording(Msg id)
{
    for (const auto table : {driverWording, settingsWording, openClDriverWording}) {
        if (std::optional<Wording> text = table(id))
            return text;
    }
    return std::nullopt;
}

} // namespace gpuready
