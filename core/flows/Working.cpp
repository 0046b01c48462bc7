#include "core/flows/Working.h"

#include "core/base/Lists.h"
#include "core/rules/environment/EnvironmentPlan.h"
#include "core/rules/environment/Installed.h"
#include "core/system/apply/Journal.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Processes.h"
#include "core/system/python/VenvContents.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gpuready {

namespace {

QString kernelFileOf(const MakePythonEnvironment &venv)
{
    static const QRegularExpression notInAName(R"([^a-z0-9._-]+)");
    const QString data = venv.os == Os::Windows ? storedPath(venv.os, qEnvironmentVariable("APPDATA"))
                                                : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const QString start = platform::resolvedPath(data + "/jupyter/kernels") + "/gpuready-"
                          + fileNameOf(venv.path).toLower().replace(notInAName, "-");
    QString folder = start;
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = start + '-' + QString::number(number);
    return folder + "/kernel.json";
}

Command commandIn(const MakePythonEnvironment &venv, const QStringList &arguments)
{
    return {.program = venv.interpreter(),
            .arguments = QStringList{"-X", "utf8"} + arguments,
            .timeLimit = std::chrono::minutes(10),
            .workingFolder = venv.project.isEmpty() ? QDir::homePath() : venv.project};
}

} // namespace

MakePythonEnvironment environmentNamed(const QString &name)
{
    const QList<Change> changes = readChanges(Scope::User);
    for (const InstalledItem &item : itemsMadeBy(changes)) {
        const bool isMeant
            = item.name.compare(name, Qt::CaseInsensitive) == 0 || isSamePath(platform::hostOs(), item.path, name);
        if (const std::optional<MakePythonEnvironment> venv
            = isMeant ? environmentAt(item.path, changes) : std::nullopt)
            return *venv;
    }
    throw Error(Msg::NoSuchItem, {name});
}

void openTerminalIn(const MakePythonEnvironment &venv)
{
    const QString script = terminalScriptOf(venv.os, venv.path);
    if (!QFileInfo::exists(script))
        throw Error(Msg::NoTerminal, {nativePath(venv.os, script)});
    platform::openTerminal(script);
}

ProcessResult runSample(const MakePythonEnvironment &venv, const Monitor &monitor)
{
    return runProcess(commandIn(venv, {nativePath(venv.os, venv.path + '/' + MakePythonEnvironment::sampleName)}),
                      monitor);
}

Plan proposeJupyter(const MakePythonEnvironment &venv)
{
    if (!metadataFoldersOf(venv.path).filter("/jupyterlab-").isEmpty())
        return {.os = venv.os};
    const QString kernel = kernelFileOf(venv);
    return planJupyter(venv, kernel, missingFolders(folderOf(kernel)));
}

Command jupyterCommand(const MakePythonEnvironment &venv)
{
    Command command = commandIn(venv, {"-m", "jupyterlab"});
    command.arguments << "--notebook-dir=" + nativePath(venv.os, command.workingFolder);
    // So that a notebook's "!pip" and its own kernel are this environment's.
    QStringList folders{nativePath(venv.os, folderOf(venv.interpreter())), nativePath(venv.os, venv.baseLibraries()),
                        command.environment.value("PATH")};
    folders.removeAll(QString());
    command.environment.insert("PATH", folders.join(listSeparator(venv.os)));
    return command;
}

} // namespace gpuready
