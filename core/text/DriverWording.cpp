#include "core/base/Tr.h"
#include "core/text/SystemWording.h"

namespace gpuready {

std::optional<Wording> driverWording(Msg id)
{
    switch (id) {
    case Msg::DriverTooOld:
        return Wording{Tr::tr("The NVIDIA driver is too old"),
                       Tr::tr("It supports CUDA up to %1, but the toolkit is CUDA %2."),
                       Tr::tr("Update the NVIDIA driver, and restart the PC.")};
    case Msg::DriverLibraryMismatch:
        return Wording{Tr::tr("The driver’s parts are of different versions"),
                       Tr::tr("This usually follows a driver update, and no CUDA program can start."),
                       Tr::tr("Restart the PC. If that does not help, reinstall the driver.")};
    case Msg::NouveauHoldsGpu:
        return Wording{Tr::tr("The %1 driver is using the GPU"), Tr::tr("CUDA needs NVIDIA’s own driver."),
                       Tr::tr("Install your distribution’s NVIDIA driver package, and restart the PC.")};
    case Msg::DriverMissing:
        return Wording{Tr::tr("The NVIDIA driver is not installed"),
                       Tr::tr("%1 was found, but CUDA cannot use it without the driver."),
                       Tr::tr("Install the driver from NVIDIA or your distribution, and restart the PC.")};
    case Msg::DriverNotWorking:
        return Wording{Tr::tr("The NVIDIA driver does not start"),
                       Tr::tr("It returned an error, crashed or did not answer, so no CUDA program can run."),
                       Tr::tr("Restart the PC. If that does not help, reinstall the driver.")};
    case Msg::GpuMemoryExhausted:
        return Wording{
            Tr::tr("The GPU’s memory is nearly full"),
            Tr::tr("%1 has %2 MiB free of %3 MiB. Programs then fail with errors that look like a broken cuDNN."),
            Tr::tr("Close the programs that are using the GPU, or lower the batch size.")};
    case Msg::PtxNewerThanDriver:
        return Wording{Tr::tr("The CUDA compiler is newer than the driver"),
                       Tr::tr("It is from CUDA %1, and the driver understands up to CUDA %2. Finished code runs, but "
                              "kernels that are compiled at run time can fail."),
                       Tr::tr("Update the NVIDIA driver, or select a toolkit no newer than CUDA %2.")};
    case Msg::UvmUnavailable:
        return Wording{Tr::tr("The driver’s nvidia_uvm module is not working"),
                       Tr::tr("nvidia-smi looks normal, but CUDA stops with error 999. This often follows sleep."),
                       Tr::tr("Close the programs that use the GPU and reload the module, or restart the PC.")};
    case Msg::KernelModuleNotBuilt:
        return Wording{Tr::tr("The driver is not built for this kernel"),
                       Tr::tr("Kernel %1 has no NVIDIA module. This usually follows a kernel update."),
                       Tr::tr("Install the module for this kernel, or build it with the kernel’s headers, and restart "
                              "the PC. Until then, you can start the previous kernel.")};
    case Msg::DeviceNodePermissions:
        return Wording{Tr::tr("You have no permission to use the GPU"),
                       Tr::tr("Your account may not open %1, so only root can use the GPU."),
                       Tr::tr("Join the group %2, then log out and in again.")};
    case Msg::KernelModuleFlavourWrong:
        return Wording{Tr::tr("The wrong kind of kernel module is installed"),
                       Tr::tr("It cannot drive %1. Cards from the RTX 50 series on need the open module, and those "
                              "before Turing the closed one."),
                       Tr::tr("Install the other kind, and restart the PC.")};
    case Msg::SecureBootBlocksModule:
        return Wording{
            Tr::tr("Secure Boot is blocking the driver"),
            Tr::tr("The kernel module is not signed with a key that this PC trusts."),
            Tr::tr("Install your distribution’s signed module, or import the module’s key with mokutil. Then restart, "
                   "choose “Enroll MOK” on the blue screen, and type the password that you set.")};
    case Msg::NvidiaSmiNotOnPath:
        return Wording{Tr::tr("nvidia-smi is not on the search path"),
                       Tr::tr("The driver keeps it in %1. CUDA programs do not need it."),
                       Tr::tr("Run it by its full path, or add that folder to PATH.")};
    default: return std::nullopt;
    }
}

} // namespace gpuready
