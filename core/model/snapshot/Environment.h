#pragma once

#include "core/base/Paths.h"

#include <QProcessEnvironment>

namespace gpuready {

// The variables that matter to GPU software. No other variable is kept, so none can leak into a report.
struct Environment
{
    Os os = Os::Linux;
    QMap<QString, QString> variables; // names are upper case on Windows
    JSON_FIELDS(os, variables)

    static bool isKept(const QString &name);
    static Environment from(Os os, const QProcessEnvironment &all);
    // `base`, with the kept variables replaced by these.
    QProcessEnvironment appliedTo(QProcessEnvironment base) const;

    bool has(const QString &name) const { return variables.contains(name); }
    QString value(const QString &name) const { return variables.value(name); }
    // A variable that names one folder, as a stored path.
    QString folder(const QString &name) const { return storedPath(os, value(name)); }
    // The entries of a search path, as stored paths.
    QStringList folders(const QString &name) const;
    void putFirst(const QString &name, const QStringList &folders);

    bool operator==(const Environment &) const = default;
};

QString libraryPathVariable(Os os);
// On Linux: the folders that programs built with the toolkit get as their run path. The loader does not read it.
inline constexpr const char *boundFoldersVariable = "GPUREADY_LIBRARIES";
// The one folder of ours that goes on LD_LIBRARY_PATH.
inline bool isLinksFolder(const QString &folder)
{
    return folder.endsWith("/gpuready/links");
}

// A variable as Windows' registry holds it.
struct StoredValue
{
    QString text;
    bool expands = false; // REG_EXPAND_SZ rather than REG_SZ
    JSON_FIELDS(text, expands)

    bool operator==(const StoredValue &) const = default;
};

// By upper-case name.
using StoredVariables = QMap<QString, StoredValue>;

// Replaces each %NAME% that `values` knows, by upper-case name, and leaves the others.
QString expandReferences(const QString &text, const QMap<QString, QString> &values);

// Windows' two stores of variables.
struct Registry
{
    StoredVariables machine;
    StoredVariables user;
    // The expanded values of the variables that each store refers to, such as SYSTEMROOT. Windows expands the machine's
    // store before it reads the user's, so the same name can mean two things.
    QMap<QString, QString> machineReferences;
    QMap<QString, QString> userReferences;
    JSON_FIELDS(machine, user, machineReferences, userReferences)

    // Keeps the variables that matter, and resolves their references from the stores, else from the process.
    static Registry from(const StoredVariables &machine, const StoredVariables &user,
                         const QProcessEnvironment &process);

    const StoredVariables &of(Scope scope) const { return scope == Scope::System ? machine : user; }
    StoredVariables &of(Scope scope) { return scope == Scope::System ? machine : user; }
    QString expanded(Scope scope, const StoredValue &value) const;
    Registry withoutUser() const { return {machine, {}, machineReferences, {}}; }
    // The user's values replace the machine's, but for Path, where they follow them.
    Environment forNewProcess() const;
};

std::optional<StoredValue> storedValueIn(const StoredVariables &variables, const QString &name);

} // namespace gpuready
