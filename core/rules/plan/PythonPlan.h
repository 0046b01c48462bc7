#pragma once

#include "core/model/plan/Plan.h"
#include "core/rules/choose/Recommendation.h"

namespace gpuready {

// Where a new Python environment and its shortcut go. Neither exists yet.
struct NewPythonOnDisk
{
    QString folder;
    QString shortcut;
    QStringList missingFolders; // outermost first
    QString privateFolder;
};

// A venv with the framework in it, and a shortcut that opens a terminal there.
Plan planPythonEnvironment(Os os, const Goal &goal, const Python &base, const QStringList &pipArguments,
                           const Binding &binding, const NewPythonOnDisk &disk);

} // namespace gpuready
