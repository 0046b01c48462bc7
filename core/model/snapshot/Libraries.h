#pragma once

#include "core/base/Paths.h"

namespace gpuready {

enum class PackageManager;

// One file that a loader could pick.
struct LibraryCopy
{
    QString path; // the folder as the search path spells it, and the name that is asked for
    QString resolvedPath;
    Processor processor = Processor::Unknown;
    bool isTruncated = false;
    bool isSystemWide = false; // found with no variable set
    bool isCached = false;     // through Linux's loader cache, rather than a default folder
    bool isReadable = true;
    bool isStub = false;
    QString ownName; // its SONAME, or the name in its export table
    Version version; // of an OpenCL loader on Linux: its newest symbol version
    qint64 size = 0;
    QStringList imports;    // without the system's own
    QStringList ownFolders; // its RPATH or RUNPATH, resolved
    bool isRunpath = false;
    // The system's package manager is slow, so it is asked only about files that a fix might touch.
    std::optional<PackageManager> owner;
    QString condaRecord;  // the file in conda-meta that lists it, if it is damaged
    bool isAlone = false; // its folder holds no other library, no other major of this one, and no program
    bool needsExecutableStack = false;
    Version linker;
    JSON_FIELDS(path, resolvedPath, processor, isTruncated, isSystemWide, isCached, isReadable, isStub, ownName,
                version, size, imports, ownFolders, isRunpath, owner, condaRecord, isAlone, needsExecutableStack,
                linker)
};

// A name of a cuDNN library that should be a link to `target`, in the same folder.
struct LostLink
{
    enum class State { Absent, SameFile, OtherFile };

    QString path;
    QString target;
    State state = State::Absent; // a dangling link is absent
    JSON_FIELDS(path, target, state)
};
JSON_NAMES(LostLink::State, "absent", "same-file", "other-file")

struct Cudnn
{
    QString path;        // the main library, resolved
    QString libraryName; // what programs ask for
    QString folder;      // where that name is, resolved
    Version version;
    bool hasHeaders = false;
    bool needsZlibwapi = false;
    QStringList missingParts;
    Version headerVersion;
    Version cuda; // the major that it was built for, if its files tell
    QStringList missingHeaders;
    QList<LostLink> lostLinks;
    QStringList unreadableFiles;
    QStringList privateFiles; // root, who is looking, can read them, but nobody else
    std::optional<PackageManager> owner;
    QString condaRecord; // as a LibraryCopy's
    JSON_FIELDS(path, libraryName, folder, version, hasHeaders, needsZlibwapi, missingParts, headerVersion, cuda,
                missingHeaders, lostLinks, unreadableFiles, privateFiles, owner, condaRecord)
};

// The native code of one Python environment. The files are among the snapshot's libraries.
struct PythonLibraries
{
    QString python;
    QStringList wheelFolders; // those of its wheels that hold NVIDIA's libraries
    QStringList importers;    // its frameworks' main binaries
    QList<Cudnn> cudnn;
    QString programFolder;  // on Windows: that of the real interpreter
    QStringList dllFolders; // on Windows: what conda or a start-up file adds
    // What a start-up file of its own does to Path, on Windows.
    QStringList foldersPutFirst;
    QStringList foldersTakenOff;
    JSON_FIELDS(python, wheelFolders, importers, cudnn, programFolder, dllFolders, foldersPutFirst, foldersTakenOff)
};

// A file in Downloads that is named like a cuDNN archive, but is not what its name says.
struct OddDownload
{
    QString path;
    QString format; // what it really is, such as "gzip"; empty if it is no archive
    JSON_FIELDS(path, format)
};

// What else decides which library loads.
struct Loading
{
    QStringList systemFolders; // searched with no variable set, in order
    QStringList closedFolders; // this user cannot enter them, and cuDNN seems to be inside
    QList<PythonLibraries> pythons;
    QStringList libdeviceRoots; // folders that hold nvvm/libdevice
    QStringList ptxasFolders;
    QList<OddDownload> oddDownloads;
    QStringList accountFolders; // of NVIDIA's libraries, that our own settings put on LD_LIBRARY_PATH
    JSON_FIELDS(systemFolders, closedFolders, pythons, libdeviceRoots, ptxasFolders, oddDownloads, accountFolders)

    // False in a report from a release that looked for fewer libraries, where absence proves nothing.
    bool isKnown() const { return !systemFolders.isEmpty(); }
};

} // namespace gpuready
