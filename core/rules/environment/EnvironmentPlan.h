#pragma once

#include "core/model/plan/Plan.h"
#include "core/model/python/Recipe.h"

namespace gpuready {

// Where a new Python environment, the Python that is fetched for it, and its shortcut go. None exists yet.
struct NewPythonOnDisk
{
    QString folder;
    bool isFolderThere = false; // and empty
    QString baseFolder;
    QString shortcut;
    QStringList missingFolders; // outermost first
    QString privateFolder;
};

// A venv with the framework in it, bound to its libraries, and a shortcut that opens a terminal there.
// `toToolkit` is the binding for the whole PC's route.
Plan planPythonEnvironment(Os os, const Recipe &recipe, const Binding &toToolkit, const QString &bundle,
                           const NewPythonOnDisk &disk);
// What that shortcut starts.
QString terminalScriptOf(Os os, const QString &venv);

// JupyterLab, and the kernel by which any Jupyter or editor of the user's finds the environment.
Plan planJupyter(const MakePythonEnvironment &venv, const QString &kernelFile, const QStringList &missingFolders);

} // namespace gpuready
