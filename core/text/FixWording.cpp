#include "core/text/FixWording.h"

#include "core/base/Tr.h"

namespace gpuready {

std::optional<Wording> fixWording(Msg id)
{
    switch (id) {
    case Msg::NoAutomaticFix:
        return Wording{
            Tr::tr("This cannot be fixed automatically"), {}, Tr::tr("Follow the steps given with the problem.")};
    case Msg::NothingLeftToFix:
        return Wording{Tr::tr("There is nothing left to change"), {}, Tr::tr("Open a new terminal, then check again.")};
    case Msg::OnlyInThisTerminal:
        return Wording{Tr::tr("Only this terminal has the wrong setting"),
                       Tr::tr("It is not in the saved settings, and no program can change a terminal that is open."),
                       Tr::tr("Open a new terminal, or type this in the present one: %1")};
    case Msg::OwnedByPackage:
        return Wording{Tr::tr("A package manager owns this file"), Tr::tr("%1 belongs to %2, so it is left as it is."),
                       Tr::tr("Reinstall or remove the package that holds it.")};
    case Msg::LoaderFileOwnedByPackage:
        return Wording{Tr::tr("A package manager owns this file"), Tr::tr("%1 belongs to %2, so it is left as it is."),
                       Tr::tr("Take the folder out of it yourself: %3")};
    case Msg::NoPlaceInPython:
        return Wording{Tr::tr("This Python has no place for a setting of its own"),
                       Tr::tr("You cannot write to the packages of %1, so it cannot be bound to its libraries."),
                       Tr::tr("Have its owner do this, or name it with --python and start it with “gpuready run”.")};
    case Msg::FixesConflict:
        return Wording{Tr::tr("Another fix changes the same thing"), "%1", Tr::tr("Apply that fix, then check again.")};
    case Msg::UnsafeToChange:
        return Wording{Tr::tr("This cannot be changed safely"), Tr::tr("%1 is left as it is."),
                       Tr::tr("Follow the steps given with the problem.")};
    case Msg::FilesDiffer:
        return Wording{Tr::tr("The two files are not the same"),
                       Tr::tr("Replacing %1 with a link to %2 would lose its contents."),
                       Tr::tr("Install cuDNN again from its archive.")};
    case Msg::FixNeedsAllUsers:
        return Wording{Tr::tr("The setting is one for all users"),
                       Tr::tr("The fault is in the system’s %1, which your own settings cannot correct."),
                       Tr::tr("Choose “All users” (--scope system) instead.")};
    case Msg::FixNeedsOwnSettings:
        return Wording{Tr::tr("The setting cannot be made for all users"),
                       Tr::tr("%1 must be changed in your own settings."),
                       Tr::tr("Choose “Only me” (--scope user), without sudo.")};
    case Msg::SettingsNotKnown:
        return Wording{Tr::tr("Someone else has changed gpuready’s settings file"),
                       Tr::tr("Writing %1 again would lose what it holds now."),
                       Tr::tr("Move that file somewhere else, then try again.")};
    case Msg::LogOutAndIn:
        return Wording{Tr::tr("Log out, then log in again"),
                       Tr::tr("Membership of the group %1 takes effect only at your next login.")};

    default: return std::nullopt;
    }
}

} // namespace gpuready
