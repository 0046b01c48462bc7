#include "core/platform/Settings.h"

#include "core/base/Process.h"

#include <QDir>

namespace gpuready::platform {

std::optional<Environment> newTerminalEnvironment(bool quick)
{
    if (quick)
        return std::nullopt;
    // Profiles print greetings, so the listing stands between marks.
    const QByteArray mark = "@gpuready-environment@";
    const QString script = QString("echo %1; /usr/bin/env -0; echo %1").arg(mark);
    // An interactive shell may hand over to another program, such as tmux, and never run the script.
    for (const QStringList &flags : {QStringList{"-l", "-i"}, QStringList{"-l"}}) {
        const Command shell{.program = qEnvironmentVariable("SHELL", "/bin/sh"),
                            .arguments = flags + QStringList{"-c", script},
                            .timeLimit = std::chrono::seconds(8),
                            .workingFolder = QDir::home().exists() ? QDir::homePath() : QString()};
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
