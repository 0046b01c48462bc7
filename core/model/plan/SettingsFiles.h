#pragma once

#include "core/base/Json.h"

// The files that carry the environment on Linux.
namespace gpuready {

// What fixes have added to the settings. Each map's keys are the names of variables.
struct Fixes
{
    QMap<QString, QString> values;
    // Unset only while they hold this, so that a job scheduler's value, or one that the user sets later, stands.
    QMap<QString, QString> unwanted;
    QMap<QString, QStringList> first;
    QMap<QString, QStringList> next; // were first, until a later install took that place
    QMap<QString, QStringList> dropped;
    JSON_FIELDS(values, unwanted, first, next, dropped)

    void set(const QString &name, const QString &value);
    void unset(const QString &name, const QString &unwantedValue);
    void putFirst(const QString &name, const QStringList &folders);
    void drop(const QString &name, const QStringList &entries);

    bool operator==(const Fixes &) const = default;
};

// What programs need to be told.
struct Settings
{
    QString cudaRoot;
    QString cudnnRoot; // empty to leave CUDNN_PATH alone
    QStringList programFolders;
    QStringList libraryFolders; // for every program, through the library path or the loader's configuration
    Fixes fixes;
    QStringList boundFolders; // only for what nvcc builds, as its run path
    // A shell that inherits these settings keeps what has been changed since, as by `module load`.
    bool yieldsToParent = false;
    JSON_FIELDS(cudaRoot, cudnnRoot, programFolders, libraryFolders, fixes, boundFolders, yieldsToParent)

    // The toolkit's and cuDNN's.
    QStringList allFolders() const;
    // Names and values, with the fixes applied.
    QList<std::pair<QString, QString>> rootVariables() const;
    QList<std::pair<QString, QStringList>> searchPaths() const;
    QStringList variableNames() const;
    // With a space before each. Empty if a folder's name would not get through nvcc's own shell as text.
    QString nvccFlags() const;
};

enum class Syntax { Sh, Fish, Desktop, Loader };
JSON_NAMES(Syntax, "sh", "fish", "environment.d", "ld.so.conf")

QByteArray settingsText(Syntax syntax, const Settings &settings);
// The one line that a profile gets. It does nothing once the script is gone.
QString sourceLine(const QString &script, Syntax syntax = Syntax::Sh);
QString systemSettingsPath(Syntax syntax);

// The folders that a file of the loader's configuration names itself, and its text with some of them as comments.
QStringList loaderFoldersIn(const QByteArray &text);
QByteArray withoutLoaderFolders(const QByteArray &text, const QStringList &folders);

} // namespace gpuready
