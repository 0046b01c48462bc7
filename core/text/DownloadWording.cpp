#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Wording> downloadWording(Msg id)
{
    switch (id) {
    case Msg::DownloadFailed:
        return Wording{Tr::tr("The download did not finish"), "%1: %2",
                       Tr::tr("Check the connection and the proxy, then try again. It goes on from where it stopped.")};
    case Msg::DownloadDenied:
        return Wording{
            Tr::tr("The server refused, or sent a web page instead of the file"), "%1 (%2)",
            Tr::tr("If this network has a sign-in page, sign in with your browser. Otherwise use a mirror.")};
    case Msg::DownloadNotFound:
        return Wording{
            Tr::tr("The file is not there"), "%1",
            Tr::tr("Check that the mirror was made for this goal, GPU and driver, or load a newer catalog.")};
    case Msg::DownloadCorrupt:
        return Wording{Tr::tr("This is not the file that NVIDIA published"),
                       Tr::tr("%1 does not have the catalog’s size and SHA-256, so it was not used."),
                       Tr::tr("Try again. If it happens again, use another network or mirror.")};
    case Msg::DownloadNeedsLogin:
        return Wording{Tr::tr("This file needs an NVIDIA account: %1"), Tr::tr("Sign in at %2 and download it."),
                       Tr::tr("Save it in %3, where it will be picked up.")};
    case Msg::NotEnoughSpace:
        return Wording{Tr::tr("There is not enough free space"), Tr::tr("%1 needs about %2 MiB, and has %3 MiB."),
                       Tr::tr("Free some space, then try again.")};
    case Msg::CudnnNotForGoal:
        return Wording{Tr::tr("%2 cannot use cuDNN %1"),
                       Tr::tr("It needs cuDNN %3, or a later one of the same major version.")};
    case Msg::NotAMirror: return Wording{Tr::tr("This is neither a folder nor an http or https address"), "%1"};
    case Msg::InstallerNotTrusted:
        return Wording{Tr::tr("This installer is not run with an administrator’s rights"),
                       Tr::tr("%1 has no known SHA-256 and no valid signature of NVIDIA’s."),
                       Tr::tr("If you trust it, run this yourself, then set up again: %2")};
    case Msg::InstallerIsFinal:
        return Wording{Tr::tr("NVIDIA’s installer cannot be stopped or undone from here"),
                       Tr::tr("It leaves your driver alone. The remaining changes are shown for review afterwards.")};
    case Msg::DefaultLinkLeft:
        return Wording{Tr::tr("/usr/local/cuda still leads to %1"),
                       Tr::tr("Build scripts that name that folder will go on using it."),
                       Tr::tr("To switch it too, run: %2")};
    case Msg::ProxyNeedsLogin:
        return Wording{Tr::tr("The proxy asks you to sign in"), Tr::tr("It did not let the request for %1 through."),
                       Tr::tr("Choose “Sign in to the proxy”. On the command line, set GPUREADY_PROXY_LOGIN to "
                              "NAME:PASSWORD.")};
    case Msg::InstallerLacksLibrary:
        return Wording{Tr::tr("NVIDIA’s installer needs %1"), Tr::tr("It would stop at once without it."),
                       Tr::tr("Install the system’s package that holds it, then try again.")};
    case Msg::InstallerLogInTheWay:
        return Wording{Tr::tr("Another user’s log is in the installer’s way"),
                       Tr::tr("NVIDIA’s installer crashes if it cannot replace %1."),
                       Tr::tr("Have its owner or an administrator remove it, then try again.")};
    default: return std::nullopt;
    }
}

} // namespace gpuready
