#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready {

namespace {

QString replyAdvice()
{
    return Tr::tr("The catalog was not changed. Try again later, or use another network or mirror.");
}

} // namespace

std::optional<Wording> downloadWording(Msg id)
{
    switch (id) {
    case Msg::DownloadFailed:
        return Wording{
            Tr::tr("The download did not finish"), "%1: %2",
            Tr::tr("Check the connection and the proxy, then try again. The download resumes where it stopped.")};
    case Msg::DownloadDenied:
        return Wording{
            Tr::tr("The server refused the request, or sent a web page instead of the file"), "%1 (%2)",
            Tr::tr("If this network has a sign-in page, sign in with your browser. Otherwise use a mirror.")};
    case Msg::DownloadNotFound:
        return Wording{Tr::tr("The file to download was not found"), "%1",
                       Tr::tr("Check that the mirror was made for this GPU, this driver and what you want to run, or "
                              "update the catalog.")};
    case Msg::DownloadCorrupt:
        return Wording{Tr::tr("This is not the file that NVIDIA published"),
                       //: %1 is a downloaded file.
                       Tr::tr("The size or SHA-256 of %1 does not match the catalog, so the file was not used."),
                       Tr::tr("Try again. If it happens again, use another network or mirror.")};
    case Msg::DownloadNeedsLogin:
        //: %1 is a file name.
        return Wording{Tr::tr("This file needs an NVIDIA account: %1"),
                       /*: %2 is the URL of NVIDIA’s download page. */ Tr::tr("Sign in at %2 and download it."),
                       //: %3 is a folder.
                       Tr::tr("Save the file in %3, and gpuready will find it there.")};
    case Msg::NotEnoughSpace:
        return Wording{
            Tr::tr("There is not enough free space"),
            /*: %1 is a folder, %2 and %3 are numbers. */ Tr::tr("%1 needs about %2 MiB, and has %3 MiB free."),
            Tr::tr("Free some space, then try again.")};
    case Msg::CudnnNotForGoal:
        //: %1 is a version, %2 a framework with its version.
        return Wording{Tr::tr("%2 cannot use cuDNN %1"),
                       //: %3 is a version.
                       Tr::tr("It needs cuDNN %3 or later, with the same major version.")};
    case Msg::NotAMirror: return Wording{Tr::tr("This is neither a folder nor an http or https address"), "%1"};
    case Msg::InstallerNotTrusted:
        return Wording{Tr::tr("gpuready will not run this installer with administrator rights"),
                       //: %1 is the installer’s path.
                       Tr::tr("%1 has no known SHA-256 and no valid NVIDIA signature."),
                       //: %2 is a command.
                       Tr::tr("If you trust the installer, run this command yourself, then set up again: %2")};
    case Msg::InstallerIsFinal:
        return Wording{Tr::tr("NVIDIA’s installer cannot be stopped or undone from here"),
                       Tr::tr("It does not change your driver. The remaining changes are shown for review afterward.")};
    case Msg::DefaultLinkLeft:
        return Wording{Tr::tr("The system’s default CUDA link stays as it is"),
                       //: %1 is a CUDA Toolkit’s folder.
                       Tr::tr("Build scripts that use this link will keep using %1."),
                       //: %2 is a command.
                       Tr::tr("To switch this link too, run: %2")};
    case Msg::ProxyNeedsLogin:
        return Wording{Tr::tr("The proxy asks you to sign in"),
                       /*: %1 is a URL, or the program that made the request, such as pip. */
                       Tr::tr("The proxy blocked the request (%1)."),
                       Tr::tr("Choose “Sign in to the proxy”. On the command line, set GPUREADY_PROXY_LOGIN to "
                              "NAME:PASSWORD.")};
    case Msg::InstallerLacksLibrary:
        //: %1 is a library’s file name.
        return Wording{Tr::tr("NVIDIA’s installer needs %1"),
                       Tr::tr("Without this library, the installer would stop immediately."),
                       Tr::tr("Install the system package that contains this library, then try again.")};
    case Msg::InstallerLogInTheWay:
        return Wording{Tr::tr("Another user’s log file blocks the installer"),
                       //: %1 is a log file’s path.
                       Tr::tr("NVIDIA’s installer crashes if it cannot replace %1."),
                       Tr::tr("Ask the file’s owner or an administrator to delete it, then try again.")};
    case Msg::ReplyEmpty: return Wording{Tr::tr("The reply lists no versions"), "%1", replyAdvice()};
    case Msg::ReplyCut: return Wording{Tr::tr("The reply stops before its end"), "%1", replyAdvice()};
    case Msg::ReplyPaged: return Wording{Tr::tr("The reply is only one page of a longer list"), "%1", replyAdvice()};
    case Msg::ReplyReshaped:
        return Wording{Tr::tr("The reply is not in the expected format"), "%1: %2",
                       Tr::tr("The catalog was not changed. Use another mirror, or get a newer gpuready.")};
    case Msg::CatalogUpdateUnreadable:
        return Wording{Tr::tr("The last catalog update cannot be read, so it is not used"), "%1",
                       Tr::tr("Update the catalog again.")};
    default: return std::nullopt;
    }
}

} // namespace gpuready
