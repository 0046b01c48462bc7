#include "app/cli/CommandLine.h"

#include "app/cli/Spelling.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/model/snapshot/WindowsDevice.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Host.h"
#include "core/system/store/CatalogFiles.h"
#include "core/text/Language.h"

#include <QCommandLineParser>
#include <QDir>
#include <QStandardPaths>

namespace gpuready::cli {

namespace {

[[noreturn]] void refuseValue(const QCommandLineParser &parser, const QString &flag)
{
    //: %1 is the value that was typed, %2 an option’s name.
    throw Error(Msg::WrongUsage, {Tr::tr("“%1” is not a valid value for --%2.").arg(parser.value(flag), flag)});
}

template<class Enum>
std::optional<Enum> choiceOf(const QCommandLineParser &parser, const QString &flag)
{
    const std::optional<Enum> choice = enumFromName<Enum>(parser.value(flag).toLower());
    if (parser.isSet(flag) && !choice)
        refuseValue(parser, flag);
    return choice;
}

// Device Manager shows NVIDIA's 560.94 as 32.0.15.6094.
Version driverVersionFrom(const QString &text)
{
    const Version version = Version::parse(text.normalized(QString::NormalizationForm_KC).trimmed());
    // A branch alone stands for its latest release.
    if (version.partCount() == 1)
        return {version.major(), 999};
    return version.partCount() == 4 ? nvidiaDriverVersion(version) : version;
}

void refuseTogether(const QCommandLineParser &parser, const QString &flag, const QStringList &others)
{
    for (const QString &other : others) {
        if (parser.isSet(flag) && parser.isSet(other))
            throw Error(Msg::WrongUsage, {"--" + flag + " --" + other});
    }
}

Shell usersShell()
{
    if (platform::hostOs() == Os::Windows)
        return Shell::Cmd;
    return qEnvironmentVariable("SHELL").endsWith("fish") ? Shell::Fish : Shell::Sh;
}

Options optionsFrom(const QCommandLineParser &parser)
{
    const auto textOf = [&](const QString &flag) {
        // An empty one is most likely a script's unset variable, and must not mean the default.
        if (parser.isSet(flag) && parser.value(flag).isEmpty())
            refuseValue(parser, flag);
        return parser.value(flag);
    };
    const auto pathOf
        = [&](const QString &flag) { return parser.isSet(flag) ? absolutePath(textOf(flag)) : QString(); };
    Options options{.archive = pathOf("cudnn"),
                    .cudaPath = pathOf("cuda-path"),
                    .scope = choiceOf<Scope>(parser, "scope"),
                    .quick = parser.isSet("quick"),
                    .isDeep = parser.isSet("deep"),
                    .acceptsLicense = parser.isSet("accept-license"),
                    .skipsSelfTest = parser.isSet("no-selftest"),
                    .finishes = parser.isSet("finish"),
                    .abandons = parser.isSet("abandon"),
                    .clears = parser.isSet("clear"),
                    .isDryRun = parser.isSet("dry-run"),
                    .isConfirmed = parser.isSet("yes"),
                    .makesVenv = parser.isSet("venv") || parser.isSet("whole-pc") || parser.isSet("at"),
                    .isForWholePc = parser.isSet("whole-pc"),
                    .runsProject = parser.isSet("run"),
                    .amdArchive = pathOf("amd-archive"),
                    .python = pathOf("python"),
                    .mirror = textOf("mirror"),
                    .output = pathOf("output"),
                    .pc = {textOf("gpu"), choiceOf<Os>(parser, "os"), driverVersionFrom(textOf("driver")),
                           parser.isSet("no-admin")},
                    .shell = choiceOf<Shell>(parser, "shell"),
                    .words = parser.positionalArguments().mid(1),
                    .viewpoint = parser.isSet("new-terminal") ? Viewpoint::NewTerminal : Viewpoint::ThisProcess,
                    .report = pathOf("report"),
                    .fixCode = textOf("code"),
                    .userLanguage = choiceOf<Language>(parser, "user-lang"),
                    .app = pathOf("app"),
                    .place = pathOf("at")};
    if (parser.isSet("driver") && !options.pc.driver.isKnown())
        refuseValue(parser, "driver");
    if (parser.isSet("print") && !options.shell)
        options.shell = usersShell();
    // With a report it is a name on that PC.
    if (parser.isSet("python"))
        options.python = parser.isSet("report") ? parser.value("python") : programMeant(parser.value("python"));
    options.isVerbose = parser.isSet("verbose");
    options.catalogFile = pathOf("catalog");
    options.catalog = startLoadingCatalog(options.catalogFile);
    options.updates = parser.isSet("update");
    refuseTogether(parser, "update", {"output"});
    refuseTogether(parser, "finish", {"abandon"});
    if (parser.positionalArguments().first() == "run")
        refuseTogether(parser, "app", {"python"});
    refuseTogether(parser, "report", {"gpu", "os", "quick", "new-terminal"});
    if (parser.positionalArguments().first() != "recommend")
        refuseTogether(parser, "report", {"app"});
    if (parser.isSet("for"))
        options.goal = Goal::parse(parser.value("for"));
    if (options.goal)
        options.goal->python = options.python;
    const bool hasFramework = (options.goal && options.goal->isFramework()) || parser.isSet("app");
    if ((parser.isSet("at") || parser.isSet("whole-pc")) && !hasFramework)
        throw Error(Msg::WrongUsage, {Tr::tr("You must specify %1.").arg("--for FRAMEWORK")});
    if (parser.isSet("time-limit"))
        options.timeLimit = std::chrono::seconds(parser.value("time-limit").toInt());
    if (options.timeLimit.count() <= 0)
        refuseValue(parser, "time-limit");
    return options;
}

Exit dispatch(const QStringList &arguments, Reply &reply)
{
    const QMap<QString, QString> shortNames{{"h", "help"}, {"o", "output"}};
    QCommandLineParser parser;
    for (const Flag &flag : allFlags())
        parser.addOption({QStringList(flag.name) + shortNames.keys(flag.name), {}, flag.value});
    const bool isParsed = parser.parse(arguments);
    setLanguage(choiceOf<Language>(parser, "lang").value_or(currentLanguage()));
    if (!isParsed && parser.unknownOptionNames().isEmpty())
        throw Error(Msg::WrongUsage, {Tr::tr("An option is missing its value, or has a value but takes none.")});

    const QList<CommandInfo> commands = allCommands();
    const QStringList words = parser.positionalArguments();
    const CommandInfo *command = findIn(commands, [&](const CommandInfo &each) { return each.name == words.value(0); });
    // Nothing else can be judged without the command.
    if (!command && !words.isEmpty()) {
        reply.suggest(commandMeantBy(words.first()));
        throw Error(Msg::WrongUsage, {Tr::tr("Not valid here: %1").arg(words.first())});
    }
    QStringList unknown;
    for (qsizetype count = 1; command && count < words.size(); ++count) {
        if (!command->takesWords(count))
            unknown << words[count];
    }
    for (const QString &flag : parser.optionNames() + parser.unknownOptionNames()) {
        if (!takes(command, shortNames.value(flag, flag))) {
            unknown << "--" + flag;
            reply.suggest(flagMeantBy(flag, command));
        }
    }
    if (!unknown.isEmpty())
        //: %1 is one or more options or words typed on the command line.
        throw Error(Msg::WrongUsage, {Tr::tr("Not valid here: %1").arg(unknown.join(' '))});

    if (parser.isSet("version")) {
        reply.say("gpuready " GPUREADY_VERSION "\n");
        reply.set("version", GPUREADY_VERSION);
        return Exit::Fine;
    }
    if (!command || parser.isSet("help")) {
        reply.say(helpText(command));
        return parser.isSet("help") ? Exit::Fine : Exit::Refused;
    }
    startLog(parser.isSet("verbose"));
    qCInfo(logRun).noquote() << "gpuready" << GPUREADY_VERSION << command->name;
    const Options options = optionsFrom(parser);
    // A command that only looks leaves nothing behind, not even a log.
    if (takes(command, "dry-run") && !options.isDryRun) {
        requireSpellable(QDir::homePath());
        reply.logFailures();
    }
    return command->run(options, reply);
}

} // namespace

QString absolutePath(const QString &typed)
{
    return storedPath(platform::hostOs(), QDir::current().absoluteFilePath(typed));
}

QString programMeant(const QString &typed)
{
    const QString asPath = absolutePath(typed);
    const QString found = QFileInfo::exists(asPath) ? QString() : QStandardPaths::findExecutable(typed);
    return found.isEmpty() ? asPath : found;
}

QString required(const QString &value, const QString &name)
{
    if (value.isEmpty())
        //: %1 is a missing option or argument, such as “--for GOAL” or “DIR”.
        throw Error(Msg::WrongUsage, {Tr::tr("You must specify %1.").arg(name)});
    return value;
}

Exit runCommandLine(const QStringList &arguments)
{
    setLanguage(systemLanguage());
    // What follows "--" is another program's.
    Reply reply(arguments.mid(0, arguments.indexOf("--")).contains("--json"));
    Exit exit = Exit::Refused;
    if (const std::optional<Message> error = attempt([&] { exit = dispatch(arguments, reply); })) {
        if (error->id == Msg::UnknownGoal)
            reply.suggest(goalMeantBy(error->arguments.value(0)));
        reply.addError(*error);
        // "Refused" promises that nothing has changed, which no longer holds if it is the test afterwards that stopped.
        exit = reply.hasChanged() ? Exit::Problem : Exit::Refused;
    }
    reply.finish();
    return exit;
}

} // namespace gpuready::cli
