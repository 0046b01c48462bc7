#pragma once

#include "core/model/catalog/Download.h"
#include "core/model/snapshot/Python.h"

// The steps that make Python environments. None of them is ever the worker's.
namespace gpuready {

inline QString venvInterpreter(Os os, const QString &venv)
{
    return venv + (os == Os::Windows ? "/Scripts/python.exe" : "/bin/python");
}

// On Windows, a conda Python finds its OpenSSL only through Path, in this folder. Empty on Linux.
inline QString condaLibrariesForPath(Os os, const QString &prefix)
{
    return os == Os::Windows ? prefix + "/Library/bin" : QString();
}

inline QString condaLibrariesForPath(Os os, const Python &python)
{
    return condaLibrariesForPath(os, python.home.isEmpty() ? python.prefix : python.home);
}

// A folder of conda-forge's packages, such as a Python.
struct MakeCondaPrefix
{
    static constexpr const char *kind = "make-conda-prefix";
    QString path;
    QStringList packages;
    qint64 size = 0;
    QString bundle; // the folder that holds them, in place of the channel
    JSON_FIELDS(path, packages, size, bundle)
};

// A venv. Undoing it removes the packages that it installed.
struct MakePythonEnvironment
{
    static constexpr const char *kind = "make-python-environment";
    static constexpr const char *condaLibrariesName = "cuda";
    static constexpr const char *sampleName = "sample.py";

    QString path;
    Os os = Os::Linux;
    QString python;
    QStringList pipArguments;
    bool isFromConda = false;
    QStringList laterArguments; // addresses and folders, which pip builds once the rest is there
    QStringList lockedLines;    // a project's requirements with hashes, which their downloads must match
    qint64 size = 0;            // of what pip downloads for the arguments; 0 when unknown
    QList<Download> libraries;
    QString project; // the folder that those arguments are relative to
    QString bundle;
    QString sample;
    bool seesBasePackages = false;
    bool keepsFolder = false;      // it was there, and empty
    bool listsItsPackages = false; // not so in journal format 2
    JSON_FIELDS(path, os, python, pipArguments, isFromConda, laterArguments, lockedLines, size, libraries, project,
                bundle, sample, seesBasePackages, keepsFolder, listsItsPackages)

    QString interpreter() const { return venvInterpreter(os, path); }
    QString baseLibraries() const { return isFromConda ? condaLibrariesForPath(os, folderOf(python)) : QString(); }
    qint64 downloadSize() const { return size > 0 ? size + totalSizeOf(libraries) : 0; }
};

// What pip is to change in somebody's own environment, as one set.
struct PackageSet
{
    QStringList removed; // by name
    QStringList requirements;
    QString index;             // empty means the user's own
    QStringList modules;       // that must import afterwards
    QList<Download> libraries; // those of the requirements that are NVIDIA's
    JSON_FIELDS(removed, requirements, index, modules, libraries)

    QStringList pipArguments() const
    {
        return index.isEmpty() ? requirements : requirements + QStringList{"--index-url", index};
    }
};

// Installs a set, with what it depends on. Each file that it displaces is moved aside, and undoing moves it back.
struct SwapPackages
{
    static constexpr const char *kind = "swap-packages";
    QString path; // site-packages
    Os os = Os::Linux;
    QString python;
    QString baseLibraries;
    PackageSet set;
    QStringList constraints; // the app's own pins
    QString keptIn;          // a new folder on the same volume
    JSON_FIELDS(path, os, python, baseLibraries, set, constraints, keptIn)
};

// Into a venv of ours, replacing nothing that it has.
struct AddPackages
{
    static constexpr const char *kind = "add-packages";
    QString path;
    Os os = Os::Linux;
    QStringList packages;
    QString baseLibraries;
    JSON_FIELDS(path, os, packages, baseLibraries)
};

} // namespace gpuready
