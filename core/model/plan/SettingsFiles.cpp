#include "core/model/plan/SettingsFiles.h"

#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/snapshot/Environment.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace gpuready {

namespace {

// For inside double quotes. systemd takes those off first, and then reads $$ as a dollar sign.
QString desktopEscaped(QString text)
{
    return text.replace('\\', R"(\\)").replace('"', R"(\")").replace('`', R"(\`)").replace('$', "$$");
}

// Profiles are read again by every nested shell, so each run must leave the same list.
constexpr const char *shPutFirst = R"(
# Puts the folders $1 before the list $2, leaving out repeats and empty entries.
gpuready_join() {
  gpuready_list=
  gpuready_rest=$1:$2:
  while [ -n "$gpuready_rest" ]; do
    gpuready_entry=${gpuready_rest%%:*}
    gpuready_rest=${gpuready_rest#*:}
    case :$gpuready_list: in
      *:"$gpuready_entry":*) ;;
      *) [ -z "$gpuready_entry" ] || gpuready_list=${gpuready_list:+$gpuready_list:}$gpuready_entry ;;
    esac
  done
}
)";

constexpr const char *shTakeOff = R"(
# Takes the entries $1 off the list $2.
gpuready_drop() {
  gpuready_list=
  gpuready_rest=$2:
  while [ -n "$gpuready_rest" ]; do
    gpuready_entry=${gpuready_rest%%:*}
    gpuready_rest=${gpuready_rest#*:}
    case :$1: in
      *:"$gpuready_entry":*) ;;
      *) [ -z "$gpuready_entry" ] || gpuready_list=${gpuready_list:+$gpuready_list:}$gpuready_entry ;;
    esac
  done
}
)";

QString shRemovals(const Fixes &fixes)
{
    QString text;
    for (const auto &[name, value] : fixes.unwanted.asKeyValueRange())
        text += "[ \"${" + name + "-}\" != " + shQuoted(value) + " ] || unset " + name + '\n';
    if (fixes.dropped.isEmpty())
        return text;
    text += shTakeOff;
    for (const auto &[name, entries] : fixes.dropped.asKeyValueRange())
        text += "gpuready_drop " + shQuoted(entries.join(':'))
                + QString(" \"${%1-}\"\nif [ -n \"$gpuready_list\" ]; then export %1=\"$gpuready_list\"; "
                          "else unset %1; fi\n")
                      .arg(name);
    return text + "unset -f gpuready_drop\n";
}

// Without -g, fish would erase a universal variable for good.
QString fishRemovals(const Fixes &fixes)
{
    QString text;
    for (const auto &[name, value] : fixes.unwanted.asKeyValueRange())
        text += "\nif contains -- \"$" + name + "\" " + fishQuoted(value) + "\n    set -e -g " + name + "\nend\n";
    for (const auto &[name, entries] : fixes.dropped.asKeyValueRange()) {
        text += "\nset -l gpuready_list\nfor gpuready_entry in $" + name + "\n    contains -- $gpuready_entry ''";
        for (const QString &entry : entries)
            text += ' ' + fishQuoted(entry);
        text += QString("; or set -a gpuready_list $gpuready_entry\nend\nset -gx %1 $gpuready_list\n"
                        "set -q gpuready_list[1]; or set -e -g %1\n")
                    .arg(name);
    }
    return text;
}

constexpr const char *shRunPath = R"(gpuready_rest=${NVCC_APPEND_FLAGS-}
gpuready_entry=${GPUREADY_NVCC_FLAGS-}
case $gpuready_rest in
?*"$gpuready_entry"* | "$gpuready_entry"*) [ -z "$gpuready_entry" ] || gpuready_rest=${gpuready_rest%%"$gpuready_entry"*}${gpuready_rest#*"$gpuready_entry"} ;;
esac
export GPUREADY_NVCC_FLAGS=)";

// Tells these settings from any others that a shell may have inherited.
QString stampOf(const Settings &settings)
{
    return QCryptographicHash::hash(json::toLine(json::write(settings).toObject()), QCryptographicHash::Sha256)
        .toHex()
        .left(12);
}

QString shText(const Settings &settings)
{
    QString variables;
    QString paths;
    QString lostPaths;
    for (const auto &[name, value] : settings.rootVariables())
        variables += "export " + name + '=' + shQuoted(value) + '\n';
    for (const auto &[name, folders] : settings.searchPaths()) {
        const QString join = "gpuready_join " + shQuoted(folders.join(':'))
                             + QString(" \"${%1-}\"\nexport %1=\"$gpuready_list\"\n").arg(name);
        paths += join;
        lostPaths += "case :${" + name + "-}: in *:" + shQuoted(folders.first()) + ":*) ;; *)\n" + join + "esac\n";
    }
    if (!settings.boundFolders.isEmpty())
        paths += shRunPath + shQuoted(settings.nvccFlags())
                 + "\nexport NVCC_APPEND_FLAGS=\"$gpuready_rest$GPUREADY_NVCC_FLAGS\"\n";
    const QString end
        = shRemovals(settings.fixes) + "unset -f gpuready_join\nunset gpuready_list gpuready_rest gpuready_entry\n";
    if (!settings.yieldsToParent)
        return variables + shPutFirst + paths + end;
    // A login shell may have started its PATH afresh.
    return shPutFirst
           + ("if [ \"${GPUREADY_SETTINGS-}\" != " + stampOf(settings)
              + " ]; then\nexport GPUREADY_SETTINGS=" + stampOf(settings) + '\n')
           + variables + paths + (lostPaths.isEmpty() ? QString() : "else\n" + lostPaths) + "fi\n" + end;
}

QString fishText(const Settings &settings)
{
    QString text;
    for (const auto &[name, value] : settings.rootVariables())
        text += "set -gx " + name + ' ' + fishQuoted(value) + '\n';
    for (const auto &[name, folders] : settings.searchPaths()) {
        text += "\nset -l gpuready_list";
        for (const QString &folder : folders)
            text += ' ' + fishQuoted(folder);
        text += QString("\nfor gpuready_entry in $%1\n"
                        "    contains -- $gpuready_entry '' $gpuready_list; or set -a gpuready_list $gpuready_entry\n"
                        "end\nset -gx %1 $gpuready_list\n")
                    .arg(name);
    }
    if (!settings.boundFolders.isEmpty())
        text += "\nset -l gpuready_rest (string replace -- \"$GPUREADY_NVCC_FLAGS\" '' \"$NVCC_APPEND_FLAGS\")\n"
                "set -gx GPUREADY_NVCC_FLAGS "
                + fishQuoted(settings.nvccFlags())
                + "\nset -gx NVCC_APPEND_FLAGS \"$gpuready_rest$GPUREADY_NVCC_FLAGS\"\n";
    if (settings.yieldsToParent)
        text = "if test \"$GPUREADY_SETTINGS\" != " + stampOf(settings) + "\nset -gx GPUREADY_SETTINGS "
               + stampOf(settings) + '\n' + text + "end\n";
    return text + fishRemovals(settings.fixes);
}

// This format can neither unset a variable nor take an entry off one.
QString desktopText(const Settings &settings)
{
    QString text;
    for (const auto &[name, value] : settings.rootVariables())
        text += name + "=\"" + desktopEscaped(value) + "\"\n";
    for (const auto &[name, folders] : settings.searchPaths())
        text += name + "=\"" + desktopEscaped(folders.join(':')) + QString("${%1:+:$%1}\"\n").arg(name);
    if (const QString flags = settings.nvccFlags(); !flags.isEmpty())
        text += "GPUREADY_NVCC_FLAGS=\"" + flags + "\"\nNVCC_APPEND_FLAGS=\"${NVCC_APPEND_FLAGS}" + flags + "\"\n";
    return text;
}

void takeOff(QMap<QString, QStringList> &lists, const QString &name, const QStringList &entries)
{
    lists[name].removeIf([&](const QString &entry) { return entries.contains(entry); });
    if (lists[name].isEmpty())
        lists.remove(name);
}

QString folderInLoaderLine(const QByteArray &line)
{
    // What follows an equals sign is an old way to name a type of library.
    const QString text = QString::fromUtf8(line).section('#', 0, 0).section('=', 0, 0).trimmed();
    return text.startsWith('/') ? storedPath(Os::Linux, text) : QString();
}

} // namespace

void Fixes::set(const QString &name, const QString &value)
{
    unwanted.remove(name);
    values[name] = value;
}

void Fixes::unset(const QString &name, const QString &unwantedValue)
{
    values.remove(name);
    unwanted[name] = unwantedValue;
}

void Fixes::putFirst(const QString &name, const QStringList &folders)
{
    takeOff(dropped, name, folders);
    takeOff(next, name, folders);
    first[name] = folders + first[name];
    first[name].removeDuplicates();
}

void Fixes::drop(const QString &name, const QStringList &entries)
{
    takeOff(first, name, entries);
    takeOff(next, name, entries);
    dropped[name] += entries;
    dropped[name].removeDuplicates();
}

QStringList Settings::allFolders() const
{
    QStringList folders = QStringList{cudaRoot, cudnnRoot} + programFolders + libraryFolders + boundFolders;
    folders.removeAll(QString());
    return folders;
}

QList<std::pair<QString, QString>> Settings::rootVariables() const
{
    QList<std::pair<QString, QString>> variables{{"CUDA_PATH", cudaRoot},
                                                 {"CUDA_HOME", cudaRoot},
                                                 {"CUDNN_PATH", cudnnRoot},
                                                 {boundFoldersVariable, boundFolders.join(':')}};
    variables.removeIf([&](const auto &variable) {
        const auto &[name, value] = variable;
        return value.isEmpty() || fixes.values.contains(name) || fixes.unwanted.value(name) == value;
    });
    for (const auto &[name, value] : fixes.values.asKeyValueRange())
        variables.append({name, value});
    return variables;
}

QList<std::pair<QString, QStringList>> Settings::searchPaths() const
{
    QList<std::pair<QString, QStringList>> paths{{"PATH", programFolders}, {"LD_LIBRARY_PATH", libraryFolders}};
    for (auto &[name, folders] : paths) {
        const QStringList dropped = fixes.dropped.value(name);
        folders = fixes.first.value(name) + folders + fixes.next.value(name);
        folders.removeIf([&](const QString &folder) { return dropped.contains(folder); });
        folders.removeDuplicates();
    }
    paths.removeIf([](const auto &path) { return path.second.isEmpty(); });
    return paths;
}

QStringList Settings::variableNames() const
{
    QStringList names;
    for (const auto &variable : rootVariables())
        names << variable.first;
    for (const auto &path : searchPaths())
        names << path.first;
    names += fixes.unwanted.keys() + fixes.dropped.keys();
    if (!nvccFlags().isEmpty())
        names << "NVCC_APPEND_FLAGS";
    return names;
}

QString Settings::nvccFlags() const
{
    static const QRegularExpression special(R"([^\w./+@\x{80}-\x{10ffff}-])");
    if (boundFolders.isEmpty()
        || anyOf(boundFolders + QStringList(cudnnRoot), [](const QString &folder) { return folder.contains(special); }))
        return {};
    // nvcc looks in its own toolkit by itself.
    const bool hasOwnCudnn = !cudnnRoot.isEmpty() && cudnnRoot != cudaRoot;
    return (hasOwnCudnn ? " -I" + cudnnRoot + "/include -L" + boundFolders.first() : QString())
           + " -Xlinker -rpath=" + boundFolders.join(':');
}

QByteArray settingsText(Syntax syntax, const Settings &settings)
{
    const QString heading
        = "# Written by gpuready. \"gpuready undo\" takes it back; keep your own settings elsewhere.\n";
    switch (syntax) {
    case Syntax::Sh: return (heading + shText(settings)).toUtf8();
    case Syntax::Fish: return (heading + fishText(settings)).toUtf8();
    case Syntax::Desktop: return (heading + desktopText(settings)).toUtf8();
    case Syntax::Loader: return (heading + settings.libraryFolders.join('\n') + '\n').toUtf8();
    }
    return {};
}

QString sourceLine(const QString &script, Syntax syntax)
{
    if (syntax == Syntax::Fish)
        return QString("if test -r %1; source %1; end # added by gpuready").arg(fishQuoted(script));
    return QString("if [ -r %1 ]; then . %1; fi # added by gpuready").arg(shQuoted(script));
}

QString systemSettingsPath(Syntax syntax)
{
    switch (syntax) {
    case Syntax::Sh: return "/etc/profile.d/gpuready.sh";
    case Syntax::Fish: return "/etc/fish/conf.d/gpuready.fish";
    case Syntax::Desktop: return "/etc/environment.d/60-gpuready.conf";
    case Syntax::Loader: return "/etc/ld.so.conf.d/000-gpuready.conf";
    }
    return {};
}

QStringList loaderFoldersIn(const QByteArray &text)
{
    QStringList folders;
    for (const QByteArray &line : text.split('\n'))
        folders << folderInLoaderLine(line);
    folders.removeAll(QString());
    return folders;
}

QByteArray withoutLoaderFolders(const QByteArray &text, const QStringList &folders)
{
    QByteArrayList lines = text.split('\n');
    for (QByteArray &line : lines) {
        if (folders.contains(folderInLoaderLine(line)))
            line.prepend("# taken off by gpuready: ");
    }
    return lines.join('\n');
}

} // namespace gpuready
