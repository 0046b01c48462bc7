#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "core/base/Lists.h"
#include "core/platform/Host.h"
#include "core/text/Language.h"
#include "core/text/Tr.h"

#include <QCommandLineParser>
#include <QDir>

namespace gpuready::cli {

namespace {

struct Flag
{
    QString name;
    QString value; // what the value is called; empty for a switch
    QString help;
};

struct CommandInfo
{
    QString name;
    Exit (*run)(const Options &, Reply &);
    QStringList flags;
    QString help;
};

QList<Flag> allFlags()
{
    return {
        {"for", "GOAL", Tr::tr("What you want to run: cuda, cuda==11.8 or opencl.")},
        {"quick", {}, Tr::tr("Only look: start no driver, shell or test.")},
        {"cudnn", "FILE", Tr::tr("The cuDNN archive. Without it, only the environment is set.")},
        {"cuda-path", "DIR", Tr::tr("The toolkit. By default CUDA_PATH, CUDA_HOME or the active one.")},
        {"scope", "user|system", Tr::tr("Whose settings to change. By default yours, where that can work.")},
        {"accept-license", {}, Tr::tr("Accept NVIDIA’s licence for cuDNN.")},
        {"no-selftest", {}, Tr::tr("Do not run the tests afterwards.")},
        {"time-limit", "SECONDS", Tr::tr("How long each test may take. By default 60.")},
        {"finish", {}, Tr::tr("Finish the interrupted change instead of rolling it back.")},
        {"abandon", {}, Tr::tr("Give up on a change that can be neither finished nor rolled back.")},
        {"dry-run", {}, Tr::tr("Show the steps, and change nothing.")},
        {"yes", {}, Tr::tr("Go ahead without asking.")},
        {"json", {}, Tr::tr("Print one JSON object.")},
        {"lang", "en|ja|ko", Tr::tr("The language. By default the system’s.")},
        {"help", {}, Tr::tr("Show this help.")},
        {"version", {}, Tr::tr("Show the version.")},
    };
}

QList<CommandInfo> allCommands()
{
    return {
        {"check",
         check,
         {"for", "quick", "time-limit"},
         Tr::tr("Look at this PC, test it, and say whether it is ready.")},
        {"install",
         install,
         {"for", "cudnn", "cuda-path", "scope", "accept-license", "no-selftest", "time-limit", "dry-run", "yes"},
         Tr::tr("Install cuDNN, set the environment, and test the result.")},
        {"selftest", selftest, {"for", "time-limit"}, Tr::tr("Run every test kernel, including one built by nvcc.")},
        {"undo", undo, {"dry-run", "yes"}, Tr::tr("Take back the latest change.")},
        {"recover",
         recover,
         {"finish", "abandon", "dry-run", "yes"},
         Tr::tr("Roll back or finish an interrupted change.")},
        {"history", history, {}, Tr::tr("List the changes made so far.")},
    };
}

bool takes(const CommandInfo *command, const QString &flag)
{
    return QStringList{"json", "lang", "help", "version"}.contains(flag) || (command && command->flags.contains(flag));
}

QString helpText(const CommandInfo *command)
{
    const auto row
        = [](const QString &name, const QString &help) { return "  " + name.leftJustified(22) + help + '\n'; };
    QString text
        = command ? "gpuready " + command->name + "\n  " + command->help + '\n' : "gpuready COMMAND [--help]\n\n";
    for (const CommandInfo &each : command ? QList<CommandInfo>() : allCommands())
        text += row(each.name, each.help);
    text += '\n';
    for (const Flag &flag : allFlags())
        text += takes(command, flag.name) ? row(("--" + flag.name + ' ' + flag.value).trimmed(), flag.help) : QString();
    return text;
}

[[noreturn]] void refuseValue(const QCommandLineParser &parser, const QString &flag)
{
    throw Error(Msg::WrongUsage, {Tr::tr("“%1” is not a value for --%2.").arg(parser.value(flag), flag)});
}

template<class Enum>
std::optional<Enum> choiceOf(const QCommandLineParser &parser, const QString &flag)
{
    const std::optional<Enum> choice = enumFromName<Enum>(parser.value(flag).toLower());
    if (parser.isSet(flag) && !choice)
        refuseValue(parser, flag);
    return choice;
}

Options optionsFrom(const QCommandLineParser &parser)
{
    const auto pathOf = [&](const QString &flag) {
        // An empty one is most likely a script's unset variable, and must not mean the default.
        if (parser.isSet(flag) && parser.value(flag).isEmpty())
            refuseValue(parser, flag);
        return parser.isSet(flag) ? storedPath(platform::hostOs(), QDir::current().absoluteFilePath(parser.value(flag)))
                                  : QString();
    };
    Options options{.archive = pathOf("cudnn"),
                    .cudaPath = pathOf("cuda-path"),
                    .scope = choiceOf<Scope>(parser, "scope"),
                    .quick = parser.isSet("quick"),
                    .acceptsLicense = parser.isSet("accept-license"),
                    .skipsSelfTest = parser.isSet("no-selftest"),
                    .finishes = parser.isSet("finish"),
                    .abandons = parser.isSet("abandon"),
                    .isDryRun = parser.isSet("dry-run"),
                    .isConfirmed = parser.isSet("yes")};
    if (options.finishes && options.abandons)
        throw Error(Msg::WrongUsage, {"--finish --abandon"});
    if (parser.isSet("for"))
        options.goal = Goal::parse(parser.value("for"));
    if (parser.isSet("time-limit"))
        options.timeLimit = std::chrono::seconds(parser.value("time-limit").toInt());
    if (options.timeLimit.count() <= 0)
        refuseValue(parser, "time-limit");
    return options;
}

Exit dispatch(const QStringList &arguments, Reply &reply)
{
    QCommandLineParser parser;
    for (const Flag &flag : allFlags())
        parser.addOption({flag.name == "help" ? QStringList{"h", "help"} : QStringList{flag.name}, {}, flag.value});
    const bool isParsed = parser.parse(arguments);
    setLanguage(choiceOf<Language>(parser, "lang").value_or(currentLanguage()));
    if (!isParsed && parser.unknownOptionNames().isEmpty())
        throw Error(Msg::WrongUsage, {Tr::tr("An option lacks its value, or has one that it does not take.")});

    const QList<CommandInfo> commands = allCommands();
    const QStringList words = parser.positionalArguments();
    const CommandInfo *command = findIn(commands, [&](const CommandInfo &each) { return each.name == words.value(0); });
    QStringList unknown = words.mid(command ? 1 : 0);
    for (const QString &flag : parser.optionNames() + parser.unknownOptionNames()) {
        if (flag != "h" && !takes(command, flag))
            unknown << "--" + flag;
    }
    if (!unknown.isEmpty())
        throw Error(Msg::WrongUsage, {Tr::tr("Not known here: %1").arg(unknown.join(' '))});

    if (parser.isSet("version")) {
        reply.say("gpuready " GPUREADY_VERSION "\n");
        reply.set("version", GPUREADY_VERSION);
        return Exit::Fine;
    }
    if (!command || parser.isSet("help")) {
        reply.say(helpText(command));
        return parser.isSet("help") ? Exit::Fine : Exit::Refused;
    }
    return command->run(optionsFrom(parser), reply);
}

} // namespace

Exit runCommandLine(const QStringList &arguments)
{
    setLanguage(systemLanguage());
    Reply reply(arguments.contains("--json"));
    Exit exit = Exit::Refused;
    if (const std::optional<Message> error = attempt([&] { exit = dispatch(arguments, reply); })) {
        reply.addError(*error);
        // "Refused" promises that nothing has changed, which no longer holds if it is the test afterwards that stopped.
        exit = reply.hasChanged() ? Exit::Problem : Exit::Refused;
    }
    reply.finish();
    return exit;
}

} // namespace gpuready::cli
