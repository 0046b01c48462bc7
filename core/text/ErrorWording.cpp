#include "core/base/Tr.h"
#include "core/text/FixWording.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Wording> errorWording(Msg id)
{
    switch (id) {
    case Msg::ArchiveDamaged:
        return Wording{Tr::tr("The archive is damaged"), Tr::tr("%1 could not be read to the end: %2"),
                       Tr::tr("Download the cuDNN archive again.")};
    case Msg::ArchiveUnsafeEntry:
        return Wording{Tr::tr("The archive is not safe to install"),
                       Tr::tr("%1 holds an entry that points outside it or is not a file: %2"),
                       Tr::tr("Use only archives from NVIDIA.")};
    case Msg::ArchiveTooLarge:
        return Wording{Tr::tr("The archive is too large to be cuDNN"),
                       Tr::tr("%1 is past the limit of %2 GiB and %3 entries, or is nested too deeply.")};
    case Msg::ArchiveHasNoCudnn:
        return Wording{Tr::tr("There is no cuDNN in this archive"), Tr::tr("%1 holds no cuDNN library.")};
    case Msg::ArchiveForOtherSystem:
        return Wording{Tr::tr("This cuDNN is for another system"), Tr::tr("It is for %1, but this PC is %2.")};
    case Msg::ArchiveAmbiguous:
        return Wording{Tr::tr("The archive holds more than one cuDNN"), Tr::tr("In %1, these do not match: %2"),
                       Tr::tr("Use the archive as NVIDIA provides it.")};
    case Msg::ArchiveIncomplete:
        return Wording{Tr::tr("The archive lacks part of cuDNN"), Tr::tr("Missing from %1: %2"),
                       Tr::tr("Use the archive as NVIDIA provides it.")};
    case Msg::ArchiveEncrypted:
        return Wording{Tr::tr("The archive is protected by a password"), Tr::tr("%1 cannot be read."),
                       Tr::tr("Use the archive as NVIDIA provides it.")};

    case Msg::UnknownGoal: return Wording{Tr::tr("Unknown goal: %1"), Tr::tr("The goals are: %2")};
    case Msg::UnknownGpu:
        return Wording{
            Tr::tr("Unknown GPU: %1"), {}, Tr::tr("Give a name such as “RTX 3060”, or a PCI id such as 10de:2504.")};
    case Msg::AmbiguousGpu:
        return Wording{Tr::tr("Several different GPUs are called “%1”"), "%2", Tr::tr("Give the PCI id of yours.")};
    case Msg::NotAPython:
        return Wording{Tr::tr("This is not a Python environment"), "%1",
                       Tr::tr("Name the interpreter itself, or the environment’s folder.")};
    case Msg::NotAReport:
        return Wording{Tr::tr("This is not a report that can be opened"), "%1: %2",
                       Tr::tr("Ask for the .json file from “Save a report”, and unpack it first if it is in a zip. A "
                              "web page or a forum post cannot be opened here.")};
    case Msg::NotAFolderOfReports:
        return Wording{Tr::tr("This is not a folder of reports"),
                       Tr::tr("%1 is no folder that can be read, or holds more than %2 files.")};
    case Msg::FixCodeMistyped:
        return Wording{Tr::tr("The fix code has a mistake in it"), "%1",
                       Tr::tr("Ask for it once more. It has only digits, in groups of three.")};
    case Msg::FixCodeTooNew:
        return Wording{Tr::tr("This release does not know that fix code"), "%1",
                       Tr::tr("Check it once more. If it is right, update gpuready.")};
    case Msg::FileTooLarge: return Wording{Tr::tr("The file is too large"), Tr::tr("%1 is past the limit of %2 MiB.")};
    case Msg::ToolkitNotInstalled:
        return Wording{Tr::tr("CUDA %1 is not installed"), Tr::tr("Installed: %2"),
                       Tr::tr("Install it with “gpuready install --for cuda==%1”.")};
    case Msg::FolderNotEmpty:
        return Wording{Tr::tr("The folder is already in use"), Tr::tr("%1 holds other files, which are left alone."),
                       Tr::tr("Move them away, or choose another folder.")};
    case Msg::WrongUsage:
        return Wording{Tr::tr("The command was not understood"), "%1",
                       Tr::tr("Run “gpuready --help” to see the commands.")};
    case Msg::NoToolkit:
        return Wording{Tr::tr("No CUDA Toolkit was found"), Tr::tr("cuDNN is installed into a toolkit."),
                       Tr::tr("Install the CUDA Toolkit first, or name the folder that it is in.")};
    case Msg::NotAToolkit:
        return Wording{Tr::tr("That folder is not a CUDA Toolkit"),
                       Tr::tr("%1 holds neither bin/nvcc nor the CUDA runtime library."),
                       Tr::tr("Name the toolkit’s top folder, the one that contains bin and include.")};
    case Msg::UnusablePath:
        return Wording{
            Tr::tr("This folder cannot go on a search path"),
            Tr::tr("The name %1 holds a character that search paths treat specially, such as a colon or a semicolon."),
            Tr::tr("Rename or move the folder.")};
    case Msg::ArchiveNeeded:
        return Wording{Tr::tr("A cuDNN archive is needed"), Tr::tr("The toolkit in %1 has no cuDNN."),
                       Tr::tr("Download the archive from %2 and name it with --cudnn.")};
    case Msg::LicenseNotAccepted:
        return Wording{Tr::tr("The licence has not been accepted"), Tr::tr("Nothing was changed."),
                       Tr::tr("Read the licence, then add --accept-license.")};
    case Msg::NotConfirmed:
        return Wording{Tr::tr("The change was not confirmed"), Tr::tr("Nothing was changed."),
                       Tr::tr("Add --yes to go ahead without being asked.")};
    case Msg::AnotherCopyRunning:
        return Wording{
            Tr::tr("Another gpuready is changing this PC"), {}, Tr::tr("Wait for it to finish, then try again.")};
    case Msg::RecoverFirst:
        return Wording{Tr::tr("An earlier change must be dealt with first"), Tr::tr("Change %1 is only partly done."),
                       Tr::tr("Finish it or roll it back, on the Home page or with “gpuready recover”.")};
    case Msg::ToolkitNotForGoal:
        return Wording{Tr::tr("The toolkit is not the version that you asked for"), Tr::tr("%1 is not CUDA %2."),
                       Tr::tr("Install the CUDA Toolkit version that your program asks for.")};

    case Msg::FileError: return Wording{Tr::tr("A file could not be read or written"), Tr::tr("%1: %2")};
    case Msg::NoPermission:
        return Wording{Tr::tr("Permission was denied"), Tr::tr("%1 cannot be written."),
                       Tr::tr("Check the folder’s permissions, and whether security software protects it.")};
    case Msg::DiskFull:
        return Wording{Tr::tr("The disk is full"), Tr::tr("There is no room for %1."),
                       Tr::tr("Free some space, then try again.")};
    case Msg::FileInUse:
        return Wording{Tr::tr("A file is in use"), Tr::tr("%1 is held by: %2"),
                       Tr::tr("Close that program, then try again.")};
    case Msg::FileInUseByUnknown:
        return Wording{Tr::tr("A file is in use"), Tr::tr("Another program holds %1."),
                       Tr::tr("Close programs that use the GPU, or restart the PC, then try again.")};
    case Msg::ChangedSinceReview:
        return Wording{Tr::tr("Something changed after the review"), Tr::tr("%1 is no longer as it was."),
                       Tr::tr("Start again, so that the review is up to date.")};
    case Msg::ChangedSinceInstall:
        return Wording{Tr::tr("A file has changed since it was installed"),
                       Tr::tr("Undoing would destroy the new contents of %1."),
                       Tr::tr("Move that file somewhere else, then try again.")};
    case Msg::BackupMissing:
        return Wording{Tr::tr("A backup is missing"), Tr::tr("The earlier state of %1 cannot be restored.")};
    case Msg::Cancelled: return Wording{Tr::tr("Cancelled")};
    case Msg::ElevationDeclined:
        return Wording{Tr::tr("Administrator permission was not given"), Tr::tr("Nothing was changed.")};
    case Msg::ElevationFailed: return Wording{Tr::tr("Administrator permission could not be obtained"), "%1"};
    case Msg::WorkerRefused:
        return Wording{Tr::tr("A step was refused for safety"),
                       Tr::tr("gpuready does not do this with administrator permission: %1")};
    case Msg::WorkerLost:
        return Wording{Tr::tr("The administrator process ended unexpectedly"),
                       {},
                       Tr::tr("Finish it or roll it back, on the Home page or with “gpuready recover”.")};
    case Msg::UnreadableData: return Wording{Tr::tr("Stored data could not be read"), "%1"};
    case Msg::NewerFormat:
        return Wording{Tr::tr("This data is from a newer gpuready"), "%1", Tr::tr("Update gpuready.")};
    case Msg::ActionFailed: return Wording{Tr::tr("%1 failed"), "%2"};
    case Msg::InternalError: return Wording{Tr::tr("An unexpected error occurred"), "%1"};
    case Msg::NoElevationProgram:
        return Wording{Tr::tr("Administrator permission could not be obtained"),
                       Tr::tr("%1 is not installed, so the password cannot be asked for."),
                       Tr::tr("Install it, or run “gpuready install” as root.")};
    case Msg::UvmInUse:
        return Wording{Tr::tr("A program is using the GPU"),
                       Tr::tr("nvidia_uvm cannot be reloaded while it is in use."),
                       Tr::tr("Close programs that use the GPU, or restart the PC, then try again.")};
    case Msg::UnspellablePath:
        return Wording{Tr::tr("A folder’s name is not valid UTF-8"),
                       Tr::tr("gpuready cannot spell %1, and would write to another folder."),
                       Tr::tr("Give the folder a name in UTF-8, then try again.")};
    case Msg::MountNotAnswering:
        return Wording{Tr::tr("A network folder does not answer"),
                       Tr::tr("Any program that looks in %1 will hang, and your settings lead there."),
                       Tr::tr("Reconnect or unmount it, then try again.")};
    case Msg::FolderOutOfSight:
        return Wording{Tr::tr("A folder that was changed is not there now"),
                       Tr::tr("%1 cannot be seen, so nothing has been undone."),
                       Tr::tr("Connect its disk, then try again. If it is gone for good, undo the rest "
                              "(gpuready undo --abandon).")};
    default: return fixWording(id);
    }
}

} // namespace gpuready
