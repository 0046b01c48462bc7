#include "core/model/plan/ShellLines.h"

#include "core/base/Quoting.h"

namespace gpuready {

namespace {

// With `prepends`, the folders go before what the variable holds.
QString assignmentIn(Shell shell, const QString &name, const QStringList &folders, bool prepends)
{
    const bool isWindows = shell == Shell::Cmd || shell == Shell::PowerShell;
    const QString value = isWindows ? nativePath(Os::Windows, folders.join(';')) : folders.join(':');
    switch (shell) {
    case Shell::Sh:
        return "export " + name + '=' + shQuoted(value) + (prepends ? QString(R"("${%1:+:$%1}")").arg(name) : "");
    case Shell::Fish: return "set -gx " + name + ' ' + fishQuoted(value) + (prepends ? " $" + name : "");
    case Shell::Cmd: return "set \"" + name + '=' + value + (prepends ? ";%" + name + '%' : "") + '"';
    case Shell::PowerShell:
        return "$env:" + name + " = "
               + (prepends ? powerShellQuoted(value + ';') + " + $env:" + name : powerShellQuoted(value));
    }
    return {};
}

} // namespace

QString linesForShell(Shell shell, const Settings &settings)
{
    QList<std::pair<QString, QStringList>> paths = settings.searchPaths();
    if (shell == Shell::Cmd || shell == Shell::PowerShell) {
        paths = {{"PATH", settings.libraryFolders + settings.programFolders}};
        paths.first().second.removeDuplicates();
    }
    QString text;
    for (const auto &[name, value] : settings.rootVariables())
        text += assignmentIn(shell, name, {value}, false) + '\n';
    for (const auto &[name, folders] : std::as_const(paths))
        text += folders.isEmpty() ? QString() : assignmentIn(shell, name, folders, true) + '\n';
    return text;
}

} // namespace gpuready
