#include "core/base/Tr.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Wording> environmentWording(Msg id)
{
    switch (id) {
    case Msg::NoNetwork:
        return Wording{
            Tr::tr("The package server could not be reached"), "%1: %2",
            Tr::tr(
                "Check the network connection, then try again. Packages that have arrived are not downloaded again.")};
    case Msg::ProxyFailed:
        return Wording{Tr::tr("The proxy did not let the download through"), "%1: %2",
                       Tr::tr("Check the proxy settings, or ask your IT desk to allow PyPI and conda-forge.")};
    case Msg::CertificateRefused:
        return Wording{Tr::tr("The server’s certificate was not trusted"), "%1: %2",
                       Tr::tr("Check the PC’s date. If your network inspects HTTPS, ask your IT desk for its "
                              "certificate file, and name "
                              "that in the variables PIP_CERT and CONDA_SSL_VERIFY.")};
    case Msg::NoSuchPackage:
        return Wording{Tr::tr("A package is not available: %2"),
                       Tr::tr("%1 found no file of it for this system and Python."),
                       Tr::tr("Check its name and version, and that your mirror or bundle has it.")};
    case Msg::PackagesConflict:
        return Wording{Tr::tr("The packages’ versions do not fit together"), "%1: %2",
                       Tr::tr("Loosen one of the versions that are named, then try again.")};
    case Msg::MicromambaMissing:
        return Wording{Tr::tr("micromamba is missing"),
                       Tr::tr("It is what downloads Python. gpuready’s own packages include it."),
                       Tr::tr("Install gpuready from its package, or put micromamba on PATH.")};
    case Msg::ChannelLacksLibraries:
        return Wording{Tr::tr("These libraries are not available for one program alone"),
                       Tr::tr("conda-forge does not have: %1"),
                       Tr::tr("Install them for the whole PC instead. On the command line, add --whole-pc.")};
    case Msg::NotAProject:
        return Wording{
            Tr::tr("No project was found in %1"),
            {},
            Tr::tr("Choose a folder with requirements.txt, pyproject.toml or environment.yml, or that file itself.")};
    case Msg::ProjectLineUnreadable:
        return Wording{Tr::tr("A line of %1 was not understood"), "%2",
                       Tr::tr("Change or remove it there, then try again.")};
    case Msg::ProjectTooLarge: return Wording{Tr::tr("%1 lists more than %2 packages")};
    case Msg::BundleForOtherSystem:
        return Wording{Tr::tr("This bundle is for another operating system"), "%1",
                       Tr::tr("Make it again with --os %2.")};
    case Msg::NoSuchItem:
        return Wording{
            Tr::tr("gpuready has installed nothing of this name: %1"), {}, Tr::tr("“gpuready list” shows the names.")};
    case Msg::ItemStillNeeded:
        return Wording{Tr::tr("%1 stays, since an environment needs it"), "%2",
                       Tr::tr("Remove that environment first.")};
    case Msg::ToolkitStillSelected:
        return Wording{Tr::tr("%1 stays, since it is the selected CUDA Toolkit"),
                       Tr::tr("Later changes build on its settings."),
                       Tr::tr("Switch to another CUDA version, or undo those changes, and then remove it.")};
    case Msg::UsersFilesKept: return Wording{Tr::tr("The files that you added or edited are kept"), "%1"};
    case Msg::NoTerminal:
        return Wording{
            Tr::tr("A terminal could not be opened"), {}, Tr::tr("Open one yourself, and run this file: %1")};
    default: return std::nullopt;
    }
}

} // namespace gpuready
