#include "core/system/python/Pip.h"

#include "core/system/io/FileIo.h"
#include "core/system/io/Trees.h"
#include "core/system/platform/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

namespace {

// A zip's directory comes last. pip checks the hash again when it next finds the file.
bool isWholeWheel(const QString &path)
{
    constexpr qint64 endRecordSize = 22;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.size() > endRecordSize && file.seek(file.size() - endRecordSize)
           && file.read(4) == "PK\5\6";
}

void keepWhatHasArrived(const QString &scratch, const QString &wheels)
{
    for (const QString &folder : foldersIn(scratch, "pip-unpack-*")) {
        for (const QString &name : fileNamesIn(folder, {"*.whl"})) {
            if (isWholeWheel(folder + '/' + name))
                platform::renameOnVolume(folder + '/' + name, wheels + '/' + name);
        }
    }
    removeTree(scratch);
}

// As pip does in a requirements file, which is how projects keep their tokens out of it.
QStringList withVariablesExpanded(QStringList arguments)
{
    static const QRegularExpression variable(R"(\$\{([A-Z0-9_]+)\})");
    for (QString &argument : arguments) {
        for (const QRegularExpressionMatch &match :
             variable.globalMatch(argument.contains("://") ? argument : QString()))
            argument.replace(match.captured(), qEnvironmentVariable(qPrintable(match.captured(1)), match.captured()));
    }
    return arguments;
}

} // namespace

Command Pip::commandFor(const QStringList &pythonArguments) const
{
    Command command = clientCommand(python, QStringList{"-I", "-X", "utf8"} + pythonArguments);
    command.workingFolder = workingFolder;
    // With these, pip would install elsewhere.
    for (const char *name : {"PIP_TARGET", "PIP_PREFIX", "PIP_ROOT"})
        command.environment.remove(name);
    command.environment.insert("PIP_USER", "0");
    command.environment.insert("PIP_REQUIRE_VIRTUALENV", "0");
    if (!baseLibraries.isEmpty())
        command.environment.insert("PATH",
                                   QDir::toNativeSeparators(baseLibraries) + ';' + command.environment.value("PATH"));
    return command;
}

void Pip::run(const QString &verb, const QStringList &arguments, const QString &scratch, const Monitor &monitor) const
{
    // pip's own cache would keep a second copy of each download, which `remove` could not free.
    Command command = commandFor(
        start + QStringList{verb, "--no-input", "--disable-pip-version-check", "--no-cache-dir"} + arguments);
    command.loggedArguments
        = QStringList(command.arguments).replaceInStrings(QRegularExpression(R"(://[^\s?]*\K\?\S+)"), "?…");
    command.arguments = withVariablesExpanded(command.arguments);
    makeFolders(scratch);
    for (const char *name : {"TMPDIR", "TEMP", "TMP"})
        command.environment.insert(name, QDir::toNativeSeparators(scratch));
    runClient("pip", command, folderOf(scratch), monitor);
}

void Pip::fetch(const QString &verb, const QStringList &arguments, const QString &wheels, const QString &scratch,
                const Monitor &monitor) const
{
    makeFolders(wheels);
    keepWhatHasArrived(scratch, wheels);
    const QStringList place{"--no-clean", verb == "wheel" ? "--wheel-dir" : "--dest", QDir::toNativeSeparators(wheels)};
    const std::optional<Message> failure = attempt([&] { run(verb, place + arguments, scratch, monitor); });
    if (!failure)
        return removeTree(scratch);
    attempt([&] { keepWhatHasArrived(scratch, wheels); });
    throw Error(*failure);
}

QStringList onlyFrom(const QString &wheels)
{
    return {"--no-index", "--find-links", QDir::toNativeSeparators(wheels)};
}

} // namespace gpuready
