#pragma once

#include "core/model/catalog/Download.h"

// The steps that make Python environments. None of them is ever the worker's.
namespace gpuready {

inline QString venvInterpreter(Os os, const QString &venv)
{
    return venv + (os == Os::Windows ? "/Scripts/python.exe" : "/bin/python");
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
    // On Windows, a conda Python finds its OpenSSL only through Path. Empty for any other.
    QString baseLibraries() const
    {
        return os == Os::Windows && isFromConda ? folderOf(python) + "/Library/bin" : QString();
    }
    qint64 downloadSize() const { return size > 0 ? size + totalSizeOf(libraries) : 0; }
};

// Into one of those environments, replacing nothing that it has.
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
