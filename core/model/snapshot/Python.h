#pragma once

#include "core/base/Paths.h"

namespace gpuready {

// What an import hook in one environment loads just before a framework is imported.
struct Binding
{
    QStringList folders;
    QStringList names; // wildcard patterns in the order of loading, each from the first folder that has it
    QMap<QString, QString> variables; // set in that process alone; XLA_FLAGS is added to
    bool isSelfContained = false;     // they were installed into the environment for it, so it needs no toolkit
    JSON_FIELDS(folders, names, variables, isSelfContained)

    bool operator==(const Binding &) const = default;
};
// By the framework's module.
using Bindings = QMap<QString, Binding>;

enum class PythonKind { System, Venv, Conda, Store };
JSON_NAMES(PythonKind, "system", "venv", "conda", "store")

struct PythonPackage
{
    QString name; // lower case, with hyphens
    Version version;
    QString variant; // a build's own tag, such as PyTorch's "cu126" or "cpu"
    QString folder;  // the site-packages that holds it
    JSON_FIELDS(name, version, variant, folder)
};

// One Python environment, as its files describe it.
struct Python
{
    QString path; // the interpreter
    QString prefix;
    PythonKind kind = PythonKind::System;
    Version version;
    Processor processor = Processor::Unknown;
    QStringList packageFolders;    // in the order of import
    QList<PythonPackage> packages; // only frameworks and NVIDIA's wheels
    Bindings bindings;
    bool isStranger = false; // it merely lies in the current folder, and is not run until the user names it
    bool lacksVenv = false;  // as Debian's does, without python3-venv
    QString home;            // of a venv: the folder of the interpreter that it was made from
    JSON_FIELDS(path, prefix, kind, version, processor, packageFolders, packages, bindings, isStranger, lacksVenv, home)

    // The first whose name matches the wildcard pattern, or null.
    const PythonPackage *find(const QString &pattern) const;
};

} // namespace gpuready
