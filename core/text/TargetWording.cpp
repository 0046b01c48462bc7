// What concerns one program's own libraries, and keeping the other programs as they are.

#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Wording> targetWording(Msg id)
{
    switch (id) {
    case Msg::AccountWideLibraryPath:
        return Wording{Tr::tr("An earlier gpuready put CUDA on every program’s library path"),
                       Tr::tr("LD_LIBRARY_PATH holds %1. That hides the libraries that PyTorch, JAX and others bring "
                              "with them, and can stop them."),
                       Tr::tr("The fix takes it off, and gives the libraries only to the programs that use them.")};
    case Msg::TestFailed:
        return Wording{Tr::tr("A test failed: %1"), Tr::tr("The test’s own result says what went wrong."),
                       Tr::tr("Give its log to “gpuready explain”, or save a report for someone who can help.")};
    case Msg::TemporaryFolderNoexec:
        return Wording{Tr::tr("Programs cannot run from the temporary folder"),
                       Tr::tr("%1 is mounted with noexec, so code that is compiled there cannot be loaded."),
                       Tr::tr("Set TMPDIR to a folder in your home.")};
    case Msg::GlibcTooNewForToolkit:
        return Wording{Tr::tr("This CUDA cannot compile against this system’s C library"),
                       Tr::tr("Its math headers clash with a recent glibc, whichever GCC is used. Programs that are "
                              "already built still run."),
                       Tr::tr("Use a later CUDA if your GPU allows it: 13.0 for glibc 2.41, and the newest for 2.42. "
                              "Otherwise compile in a container of an older Linux.")};
    case Msg::VcRuntimeTooOld:
        return Wording{
            Tr::tr("The Visual C++ runtime is too old"),
            Tr::tr("The copy that loads is %1 (version %2). %3 was built for %4, and can crash on it."),
            Tr::tr("Update that copy with the command below, or remove it if another program left it there.")};
    case Msg::SmartAppControlBlocks:
        return Wording{
            Tr::tr("Smart App Control may be blocking the framework"),
            Tr::tr("It stops unsigned DLLs with error 4551, and most frameworks’ DLLs are unsigned."),
            Tr::tr("It makes no exception for one program. Use WSL, or turn it off in Windows Security, "
                   "under “App & browser control”. Turning it on again may need Windows to be reinstalled.")};
    case Msg::ExecutableStackRefused:
        return Wording{Tr::tr("This release of the framework cannot load on this system"),
                       Tr::tr("One of its libraries asks for an executable stack, which glibc refuses from 2.41 on."),
                       Tr::tr("Install a later release of the framework.")};
    case Msg::PkgResourcesMissing:
        return Wording{Tr::tr("A package needs an older setuptools"),
                       Tr::tr("It imports pkg_resources, which setuptools no longer has."),
                       Tr::tr("In that environment, run: python -m pip install \"setuptools<81\"")};
    case Msg::PastWindowsPathLimit:
        return Wording{Tr::tr("The framework’s file names would be too long for Windows"),
                       Tr::tr("A path may have 259 characters unless long paths are switched on."),
                       Tr::tr("Make the environment in a folder with a shorter path, or have an administrator set "
                              "LongPathsEnabled.")};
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
