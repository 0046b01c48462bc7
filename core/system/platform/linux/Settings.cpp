#include "core/system/platform/Settings.h"

#include "core/base/Quoting.h"
#include "core/system/io/Process.h"
#include "core/system/platform/linux/SystemFiles.h"

#include <QDir>
#include <pwd.h>
#include <unistd.h>

namespace gpuready::platform {

std::optional<Environment> newTerminalEnvironment(bool quick)
{
    if (quick)
        return std::nullopt;
    // Profiles print greetings, so the listing stands between marks.
    const QByteArray mark = "@gpuready-environment@";
    const QString script = QString("echo %1; /usr/bin/env -0; echo %1").arg(mark);
    const passwd *account = getpwuid(getuid());
    const QString program = qEnvironmentVariable("SHELL", account ? account->pw_shell : "/bin/sh");
    // An interactive shell may hand over to another program, such as tmux, and never run the script. csh takes -l
    // alone.
    QList<QStringList> ways{{"-l", "-i", "-c", script}, {"-l", "-c", script}, {"-i", "-c", script}};
    // A desktop reads the login files once, and its terminals read only the others.
    if (qEnvironmentVariableIsSet("XDG_CURRENT_DESKTOP"))
        ways.prepend({"-l", "-c", "exec " + shQuoted(program) + " -i -c " + shQuoted(script)});
    const QProcessEnvironment session = sessionEnvironment();
    for (const QStringList &arguments : std::as_const(ways)) {
        const Command shell{program, arguments, std::chrono::seconds(8), session,
                            QDir::home().exists() ? QDir::homePath() : QString()};
        const QStringList parts = QString::fromLocal8Bit(runProcess(shell).output).split(mark + '\n');
        if (parts.size() < 3)
            continue;
        QProcessEnvironment all;
        for (const QString &line : parts[1].split(QChar::Null, Qt::SkipEmptyParts))
            all.insert(line.section('=', 0, 0), line.section('=', 1));
        return Environment::from(Os::Linux, all);
    }
    return std::nullopt;
}

StoredVariables readStoredVariables(Scope /*scope*/)
{
    return {};
}

void writeStoredVariable(Scope /*scope*/, const QString &name, const std::optional<StoredValue> & /*value*/)
{
    throw Error(Msg::WorkerRefused, {name});
}

void publishSettings()
{
    // -X leaves links alone: ldconfig would otherwise make some that no journal knows of.
    const ProcessResult result = runProcess({"/sbin/ldconfig", {"-X"}, std::chrono::seconds(120)});
    if (!result.succeeded())
        throw Error(Msg::ActionFailed, {"ldconfig", QString::fromLocal8Bit(result.errors).trimmed()});
}

} // namespace gpuready::platform
