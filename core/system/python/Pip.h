#pragma once

#include "core/system/python/Client.h"

namespace gpuready {

// One Python, to run pip with.
struct Pip
{
    QString python;
    QString baseLibraries; // for Path, where it needs them
    QString workingFolder;
    QStringList start{"-m", "pip"};

    // Isolated, so that neither PYTHONPATH nor a stray pip.py in the folder counts.
    Command commandFor(const QStringList &pythonArguments) const;
    // Its temporary files go into `scratch`, which is made. Throws the cause of a failure.
    void run(const QString &verb, const QStringList &arguments, const QString &scratch, const Monitor &monitor) const;
    // Runs "download" or "wheel" into a folder of the cache. What has arrived whole stays there, even after a failure
    // or a kill, and is not fetched again.
    void fetch(const QString &verb, const QStringList &arguments, const QString &wheels, const QString &scratch,
               const Monitor &monitor) const;
};

// The arguments that keep pip to the wheels in that folder.
QStringList onlyFrom(const QString &wheels);

} // namespace gpuready
