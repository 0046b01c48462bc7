#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Wording> adviceWording(Msg id)
{
    switch (id) {
    case Msg::ChoseTested: return Wording{Tr::tr("%1 is what %2 was built and tested with")};
    case Msg::ChoseNewest: return Wording{Tr::tr("%1 is the newest that fits")};
    case Msg::ChoseInstalled: return Wording{Tr::tr("%1 is already in %2, and fits")};
    case Msg::ChoseWheels: return Wording{Tr::tr("%1 brings its own CUDA and cuDNN, so it needs only the driver")};
    case Msg::ChoseAsAsked: return Wording{Tr::tr("%1 is what you asked for, and it fits")};
    case Msg::ChoseForDriver: return Wording{Tr::tr("%1 is the newest that this driver fully supports")};
    case Msg::ChoseLastForGpu:
        return Wording{Tr::tr("%1 is the last for compute capability %2, whatever the driver reports")};
    case Msg::OpenclComesWithDriver:
        return Wording{Tr::tr("OpenCL comes from the GPU’s maker or with the system, so gpuready downloads nothing")};

    case Msg::RejectedGpuDropped: return Wording{Tr::tr("%1 does not support GPUs as old as compute capability %2")};
    case Msg::RejectedOlderThanGpu:
        return Wording{Tr::tr("CUDA %1 is older than this GPU, which needs CUDA %2 or later"),
                       Tr::tr("A program may still start after minutes of compiling, but cannot be relied on.")};
    case Msg::RejectedNoCodeForGpu: return Wording{Tr::tr("%1 has no code for compute capability %2")};
    case Msg::RejectedForDriver: return Wording{Tr::tr("%1 needs driver %2 or later")};
    case Msg::RejectedForAdministrator:
        return Wording{Tr::tr("%1 comes only as an installer that needs an administrator")};
    case Msg::OnlyOnLinux:
        return Wording{Tr::tr("%1 has no GPU support on Windows itself"), {}, Tr::tr("Use it inside WSL 2.")};
    case Msg::GpuNotKnown:
        return Wording{Tr::tr("This GPU’s compute capability is not known"),
                       {},
                       Tr::tr("Install NVIDIA’s driver, which will report it.")};
    case Msg::AlternativeFits: return Wording{Tr::tr("%1 would work on this PC as it is"), "--for %2"};
    case Msg::BuildFromSource:
        return Wording{Tr::tr("%1 can be built from source for compute capability %2"), Tr::tr("That takes hours."),
                       "gpuready new DIR --for %3"};

    case Msg::DriverToUpdate: return Wording{Tr::tr("%1 needs driver %2 or later, and this PC has %3")};
    case Msg::DriverToInstall: return Wording{Tr::tr("%1 needs driver %2 or later, and this PC has none")};
    case Msg::DriverAssumed: return Wording{Tr::tr("This needs driver %1 or later")};
    case Msg::LastDriverForGpu: return Wording{Tr::tr("The last drivers for this GPU are those of branch %1")};
    case Msg::OnlyFinishedCode:
        return Wording{Tr::tr("This driver runs %1’s finished code, but PTX from it needs driver %2")};
    case Msg::ReleaseUnconfirmed:
        return Wording{Tr::tr("NVIDIA’s tables for %1 are not confirmed, and cuDNN does not list it yet")};
    case Msg::NoKnownHash:
        return Wording{Tr::tr("NVIDIA publishes no SHA-256 for %1"),
                       Tr::tr("An archive is checked for damage, and a Windows installer for NVIDIA’s signature.")};
    case Msg::ToolkitByHand:
        return Wording{Tr::tr("CUDA %1 has to be installed by hand"), Tr::tr("Its file name is not known."),
                       Tr::tr("Get it from %2, then come back here.")};
    case Msg::PythonNeeded:
        return Wording{Tr::tr("%1 needs Python %2 to %3"),
                       {},
                       Tr::tr("If you have none of those, gpuready can fetch one: use the wizard, or add --venv.")};
    case Msg::PythonFetched:
        return Wording{Tr::tr("Python %1 is downloaded for it"),
                       Tr::tr("It is for you alone, and changes no search path, file association or other Python.")};
    case Msg::ChoseOwnLibraries:
        return Wording{Tr::tr("NVIDIA’s libraries go into this environment alone"),
                       Tr::tr("No other program is affected, and no administrator or NVIDIA account is needed.")};
    case Msg::NoOwnLibraries:
        return Wording{Tr::tr("%1 needs CUDA installed for the whole PC"),
                       Tr::tr("Its libraries are not available as packages for one environment.")};
    case Msg::PinInTheWay:
        return Wording{Tr::tr("A version that the project asks for cannot be used: %1"), Tr::tr("It is in %2."),
                       Tr::tr("Change or remove it there, then try again.")};
    case Msg::FrameworkNeeds: return Wording{Tr::tr("%1 needs %2")};
    case Msg::ProjectNamesNoFramework:
        return Wording{
            Tr::tr("%1 names no framework that gpuready knows"),
            {},
            Tr::tr("Add the one that the project uses, such as torch, to that file. Or name it with --for.")};
    case Msg::NoWheelOnPypi: return Wording{Tr::tr("pip has no wheel of %1, so it has to be built from source")};

    case Msg::NotAmdsArchive:
        return Wording{Tr::tr("This is not AMD’s amdgpu-pro archive"), Tr::tr("%1 holds no amdgpu-install.")};
    case Msg::ProjectFolderNotEmpty:
        return Wording{
            Tr::tr("%1 is not an empty folder"), {}, Tr::tr("Name a new folder, so that nothing is overwritten.")};
    case Msg::ProjectNeedsNvcc:
        return Wording{Tr::tr("No toolkit with nvcc was found for %1"),
                       {},
                       Tr::tr("Set up “CUDA with cuDNN” first (install --for cuda).")};
    case Msg::NoProjectForGoal:
        return Wording{Tr::tr("There is no project for %1 on this PC"),
                       Tr::tr("There are starters for CUDA and OpenCL. On Linux there is also a build script for a "
                              "TensorFlow release whose wheel leaves out the card, while its CUDA does not.")};
    case Msg::CmakeMissing:
        return Wording{
            Tr::tr("CMake was not found"),
            {},
            Tr::tr("Install your system’s cmake package, or “C++ CMake tools” in the Visual Studio Installer.")};
    case Msg::ProjectBuildFailed: return Wording{Tr::tr("The project could not be built")};
    case Msg::ProjectRunFailed: return Wording{Tr::tr("The project was built, but its program failed")};
    case Msg::PrerequisiteMissing: return Wording{Tr::tr("Something that the build needs is missing")};
    case Msg::RejectedOnlyPtx:
        return Wording{Tr::tr("%1 has no finished code for compute capability %2"),
                       Tr::tr("It could start only through PTX, which is very slow at first and often fails.")};
    case Msg::RejectedForGlibc: return Wording{Tr::tr("%1 cannot be loaded with glibc %2")};
    case Msg::StartsThroughPtx:
        return Wording{Tr::tr("The first start of %1 will be slow"),
                       Tr::tr("It has no finished code for this GPU, so the driver compiles some, once.")};
    case Msg::StorePythonPassedOver:
        return Wording{Tr::tr("The Microsoft Store’s Python %1 is passed over"),
                       Tr::tr("Windows redirects what it writes, and limits where it finds DLLs."),
                       Tr::tr("Install the same version from python.org.")};
    case Msg::NotUnderSudo:
        return Wording{
            Tr::tr("A project should belong to you, not to root"), {}, Tr::tr("Run this again without sudo.")};
    default: return std::nullopt;
    }
}

} // namespace gpuready
