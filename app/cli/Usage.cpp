#include "app/cli/Usage.h"

#include "core/base/Tr.h"

namespace gpuready::cli {

QList<Flag> allFlags()
{
    return {
        {"for", "GOAL", Tr::tr("What you want to run, such as tensorflow==2.2, pytorch, cuda==11.8 or opencl.")},
        {"python", "EXE", Tr::tr("The Python environment to use.")},
        {"app", "PATH", Tr::tr("The target program or project, or its folder.")},
        {"gpu", "NAME|PCI-ID", Tr::tr("Assume a PC with this GPU and nothing set up.")},
        //: Help for --os, which goes with --gpu.
        {"os", "windows|linux", Tr::tr("The assumed PC’s operating system.")},
        {"driver", "VERSION", Tr::tr("The assumed PC’s NVIDIA driver (default: the newest that supports its GPU).")},
        {"no-admin", {}, Tr::tr("Choose only what can be installed without an administrator password.")},
        {"mirror", "URL|DIR", Tr::tr("Get NVIDIA’s files, or a bundle’s packages, from this location.")},
        {"venv", {}, Tr::tr("Make a Python environment with the framework and just the libraries that it needs.")},
        {"whole-pc", {}, Tr::tr("Make the Python environment, but install CUDA and cuDNN for the whole PC.")},
        {"at", "DIR", Tr::tr("Make the Python environment in this new or empty folder.")},
        {"output", "PATH", Tr::tr("Where to write the result.")},
        {"print", {}, Tr::tr("Print commands that apply to this shell only, and change nothing.")},
        {"shell", "NAME", Tr::tr("The shell to print the commands for: sh, fish, cmd or powershell.")},
        {"quick", {}, Tr::tr("Only inspect: do not start the driver, a shell or any test.")},
        {"deep", {}, Tr::tr("Also test the math libraries and the free memory, on every GPU.")},
        {"new-terminal", {}, Tr::tr("Check the settings that a new terminal would have, as the wizard does.")},
        {"report", "FILE", Tr::tr("Use the PC in this report instead of this PC.")},
        {"code", "DIGITS", Tr::tr("A fix code from support staff.")},
        {"user-lang", "en|ja|ko",
         Tr::tr("The user’s language, to show beside yours (default: the report’s language).")},
        {"cudnn", "FILE|DIR", Tr::tr("A cuDNN archive that you already have, or the folder that it was unpacked to.")},
        {"amd-archive", "FILE", Tr::tr("An amdgpu-pro archive to review.")},
        {"run", {}, Tr::tr("Also build and run the project.")},
        {"cuda-path", "DIR",
         Tr::tr("The CUDA Toolkit’s folder (default: CUDA_PATH, CUDA_HOME or the active CUDA Toolkit).")},
        {"scope", "user|system", Tr::tr("Whose settings to change (default: only yours, where possible).")},
        {"accept-license", {}, Tr::tr("Accept the licenses of the downloads: CUDA, cuDNN, Python and its runtime.")},
        {"no-selftest", {}, Tr::tr("Do not run the tests after installing.")},
        {"time-limit", "SECONDS", Tr::tr("Time limit per test (default: 60). Frameworks get five times as long.")},
        {"finish", {}, Tr::tr("Finish the interrupted change instead of undoing it.")},
        {"abandon", {}, Tr::tr("Leave a change unfinished if it can be neither finished nor undone.")},
        {"clear", {}, Tr::tr("Delete the backups. Those changes can then no longer be undone.")},
        {"dry-run", {}, Tr::tr("Show the steps, and change nothing.")},
        {"yes", {}, /*: Help for --yes. */ Tr::tr("Continue without asking.")},
        {"update", {}, Tr::tr("Ask NVIDIA and the package index for new versions, and add them to your catalog.")},
        {"catalog", "FILE", Tr::tr("Load a newer catalog.")},
        {"json", {}, Tr::tr("Print one JSON object.")},
        {"verbose", {}, Tr::tr("Show what is run and decided, on standard error.")},
        {"lang", "en|ja|ko", Tr::tr("The display language (default: the system language).")},
        {"help", {}, /*: Help for --help. */ Tr::tr("Show this help.")},
        {"version", {}, /*: Help for --version: gpuready’s own version. */ Tr::tr("Show the version.")},
    };
}

QList<CommandInfo> allCommands()
{
    return {
        {"check",
         check,
         {"for", "python", "app", "quick", "new-terminal", "report", "time-limit"},
         Tr::tr("Check and test this PC or one program, and show whether it is ready."),
         "[PATH]"},
        {"recommend",
         recommend,
         {"for", "app", "venv", "whole-pc", "python", "report", "gpu", "os", "driver", "no-admin", "amd-archive"},
         Tr::tr("Show which versions are compatible, and why.")},
        {"install",
         install,
         {"for", "app", "python", "mirror", "venv", "whole-pc", "at", "no-admin", "cudnn", "cuda-path", "scope",
          "accept-license", "no-selftest", "time-limit", "dry-run", "yes"},
         Tr::tr("Download and install everything for what you want to run, set the environment, and test it.")},
        {"list", listInstalled, {}, Tr::tr("List what gpuready has installed, with sizes.")},
        {"remove",
         removeInstalled,
         {"abandon", "dry-run", "yes"},
         Tr::tr("Remove items that gpuready installed. Your own files in them are kept."),
         "NAME ..."},
        {"jupyter",
         jupyter,
         {"dry-run", "yes"},
         Tr::tr("Open Jupyter in an environment that gpuready made, installing Jupyter first if needed."),
         "NAME"},
        {"use",
         use,
         {"print", "shell", "scope", "dry-run", "yes"},
         Tr::tr("List the installed CUDA Toolkits, or switch to one."),
         "[VERSION|DIR]"},
        {"run",
         run,
         {"app", "python"},
         Tr::tr("Start a program with the CUDA libraries that it needs."),
         "-- COMMAND ..."},
        {"bundle",
         bundle,
         {"for", "app", "venv", "whole-pc", "gpu", "os", "driver", "no-admin", "mirror", "output", "accept-license",
          "dry-run", "yes"},
         Tr::tr("Download the files that an offline PC needs into a folder.")},
        {"selftest",
         selftest,
         {"for", "python", "app", "deep", "time-limit"},
         Tr::tr("Run every GPU test, including one built by nvcc.")},
        {"new",
         newProject,
         {"for", "python", "run"},
         Tr::tr("Start a CUDA or OpenCL project, or a build of TensorFlow for an old GPU."),
         "DIR"},
        {"fix",
         fix,
         {"for", "python", "app", "code", "scope", "mirror", "no-admin", "accept-license", "time-limit", "dry-run",
          "yes"},
         Tr::tr("Fix the problems that a check finds, or show how to fix them."),
         "[ID|CODE ...]"},
        {"explain",
         explain,
         {"for", "python", "app", "report"},
         Tr::tr("Show the likely causes of an error, from its message or a log."),
         "[FILE]"},
        {"undo", undo, {"abandon", "dry-run", "yes"}, Tr::tr("Undo the latest change.")},
        {"recover", recover, {"finish", "abandon", "dry-run", "yes"}, Tr::tr("Undo or finish an interrupted change.")},
        {"history", history, {}, Tr::tr("List the changes made so far.")},
        {"backups",
         backups,
         {"clear", "dry-run", "yes"},
         Tr::tr("List the backups of finished changes, with their sizes.")},
        {"report",
         report,
         {"for", "python", "app", "quick", "new-terminal", "time-limit", "output", "yes"},
         Tr::tr("Save a report for support staff, as .json, .html or .md.")},
        {"walkthrough",
         walkthrough,
         {"for", "python", "app", "report", "user-lang", "output"},
         Tr::tr("Show the steps for each problem, and what you should see after each step."),
         "[ID|CODE ...]"},
        {"code",
         fixCode,
         {"for", "python", "app", "report"},
         Tr::tr("Make a fix code to read out to the user."),
         "[ID|CODE ...]"},
        {"lookup",
         lookUp,
         {"for"},
         Tr::tr("Look up a problem number or a fix code, or search the known problems."),
         "WORD ..."},
        {"compare", compare, {"for", "output"}, Tr::tr("Show how two reports differ."), "FILE FILE"},
        {"room", room, {"for", "output"}, Tr::tr("Group a folder of reports by cause, or save them as CSV."), "DIR"},
        {"handbook", writeHandbook, {"output"}, Tr::tr("Write the support handbook, as .html or .md.")},
        {"catalog",
         catalog,
         {"update", "mirror", "accept-license", "output"},
         Tr::tr("Show the catalog’s date, update the catalog, or make one from a folder of NVIDIA’s manifests."),
         "[DIR]"},
    };
}

bool takes(const CommandInfo *command, const QString &flag)
{
    return QStringList{"catalog", "json", "verbose", "lang", "help", "version"}.contains(flag)
           || (command && command->flags.contains(flag));
}

QString helpText(const CommandInfo *command)
{
    const auto row
        = [](const QString &name, const QString &help) { return "  " + name.leftJustified(22) + help + '\n'; };
    QString text;
    if (command) {
        text = ("gpuready " + command->name + ' ' + command->words).trimmed() + "\n  " + command->help + '\n';
    } else {
        text = "gpuready COMMAND [--help]\n\n";
        for (const CommandInfo &each : allCommands())
            text += row(each.name, each.help);
    }
    text += '\n';
    for (const Flag &flag : allFlags())
        text += takes(command, flag.name) ? row(("--" + flag.name + ' ' + flag.value).trimmed(), flag.help) : QString();
    return text;
}

} // namespace gpuready::cli
