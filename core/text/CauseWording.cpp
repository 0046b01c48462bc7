#include "core/base/Tr.h"
#include "core/rules/diagnose/Cause.h"
#include "core/text/SystemWording.h"

namespace gpuready {

namespace {

// Only the parts that differ from the finding's general wording.
Wording causeWording(Cause cause)
{
    switch (cause) {
    case Cause::InWsl:
        return Wording{{},
                       {},
                       Tr::tr("Install or update the NVIDIA driver on Windows, then run “wsl --shutdown”. Never "
                              "install a Linux driver inside WSL.")};
    case Cause::InContainer:
        return Wording{{},
                       {},
                       Tr::tr("A container uses its host’s driver. Check or update the driver there, then start the "
                              "container again with access to the GPU.")};
    case Cause::DriverNeeded:
        return Wording{{}, {}, Tr::tr("Update the NVIDIA driver to %3 or later, and restart the PC.")};
    case Cause::LastDriver:
        return Wording{
            {},
            {},
            Tr::tr("That needs driver %3, but this GPU’s drivers end with series %4. Use a build for an older CUDA.")};
    case Cause::RestartIsEnough:
        return Wording{{},
                       Tr::tr("The driver was updated to %2, but %1 is still running, so no CUDA program can start."),
                       Tr::tr("Restart the PC. Nothing needs to be reinstalled.")};
    case Cause::MixedSources:
        return Wording{
            {},
            Tr::tr("The installed kernel module is %3 and the library is %2, so a restart will not be enough."),
            Tr::tr("Keep one driver from one source, rebuild the boot image, and restart the PC.")};
    case Cause::OtherCopyFirst:
        return Wording{{},
                       Tr::tr("The driver is %1, but a copy of its library from %2 is found first."),
                       Tr::tr("Take that copy’s folder off the library search path.")};
    case Cause::NotBlacklisted:
        return Wording{
            {},
            {},
            Tr::tr(
                "NVIDIA’s module is installed. Blacklist the other one, rebuild the boot image, and restart the PC.")};
    case Cause::DeviceDisabled:
        return Wording{
            {}, Tr::tr("%1 is disabled in Device Manager."), Tr::tr("Enable it there, under “Display adapters”.")};
    case Cause::DeviceProblem: return Wording{{}, Tr::tr("Windows has stopped %1, with problem code %2."), {}};
    case Cause::NeedsNewLogin:
        return Wording{
            {}, {}, Tr::tr("You have joined the group %2, but this session began before that. Log out and in again.")};
    case Cause::NoGroupToJoin:
        return Wording{{}, {}, Tr::tr("Ask the administrator to give the device to a group that you can join.")};
    case Cause::ListedTwice:
        return Wording{{}, Tr::tr("%1 is listed twice with different keys, so apt refuses to read any source."), {}};
    case Cause::TemporaryFolder:
        return Wording{
            {}, {}, Tr::tr("Point TEMP and TMP at a folder of your own whose path has only ASCII characters.")};
    case Cause::TemporaryUnusable:
        return Wording{Tr::tr("The temporary folder cannot be used"),
                       Tr::tr("TEMP or TMP names no folder that can be written, so nvcc stops without a message."),
                       Tr::tr("Point TEMP and TMP at a folder of your own whose path has only ASCII characters.")};
    case Cause::RootUnset:
        return Wording{{},
                       Tr::tr("It is not set, and Visual Studio’s CUDA projects find the toolkit through it."),
                       Tr::tr("Set it to the toolkit’s folder, or run “gpuready fix”.")};
    case Cause::StrayInLine:
        return Wording{{}, Tr::tr("The line that should set it has a space beside the equals sign."), {}};
    case Cause::StrayInList:
        return Wording{Tr::tr("%1 has a misspelt entry"),
                       Tr::tr("A stray space, quote or backslash keeps the toolkit’s folder from being searched."),
                       {}};
    case Cause::OnlyThroughCmake:
        return Wording{{},
                       {},
                       Tr::tr("“gpuready fix” selects the older GCC for CMake. This nvcc reads no such variable, so "
                              "when you run it yourself, add -ccbin \"$CUDAHOSTCXX\".")};
    case Cause::NotInThisShell:
        return Wording{Tr::tr("The C++ compiler is not set up in this terminal"),
                       Tr::tr("%1 has one, but nvcc finds it only in a developer prompt."),
                       Tr::tr("Run nvcc from the “x64 Native Tools Command Prompt”.")};
    case Cause::NoRulesInToolkit:
        return Wording{
            {},
            {},
            Tr::tr(
                "Run NVIDIA’s installer again with “Visual Studio Integration” selected, then clear CMake’s cache.")};
    case Cause::NoLoader:
        return Wording{
            {},
            Tr::tr("The OpenCL loader, which programs call first, is not installed."),
            Tr::tr("On Linux, install the loader’s package. On Windows, it comes with the GPU maker’s driver.")};
    case Cause::NoRegistration: return Wording{{}, Tr::tr("No driver is registered with the OpenCL loader."), {}};
    case Cause::Unregistered:
        return Wording{
            Tr::tr("An OpenCL driver is installed but not registered"),
            Tr::tr("No .icd file names %1, so OpenCL programs do not see its devices. CUDA is not affected."),
            Tr::tr("Register it with the OpenCL loader. The driver need not be reinstalled.")};
    case Cause::NoDevices:
        return Wording{
            {},
            Tr::tr("The platform %1 loads, but lists no device."),
            Tr::tr("Install an OpenCL driver that supports this GPU. Mesa’s also needs RUSTICL_ENABLE to be set.")};
    case Cause::HiddenByVariable:
        return Wording{Tr::tr("An OpenCL driver is hidden from programs"),
                       Tr::tr("OCL_ICD_VENDORS keeps the loader from finding %1."),
                       Tr::tr("Correct it where it is set, or run “gpuready fix”.")};
    case Cause::Unloadable:
        return Wording{{}, Tr::tr("It names %1, which does not load, or crashes when it does."), {}};
    }
    return {};
}

} // namespace

Wording withCause(Wording general, const Message &message)
{
    const std::optional<Cause> cause = causeOf(message);
    if (!cause || !systemWording(message.id))
        return general;
    const Wording special = causeWording(*cause);
    for (const auto part : {&Wording::title, &Wording::detail, &Wording::advice}) {
        if (!(special.*part).isEmpty())
            general.*part = special.*part;
    }
    return general;
}

} // namespace gpuready
