#pragma once

#include "core/model/snapshot/Snapshot.h"

// The search of Linux's and Windows' loaders, replayed on a Snapshot. Pointers point into it.
namespace gpuready {

// Why the loader looks in a folder.
enum class Via {
    Rpath,
    LibraryPath,
    Runpath,
    Cache,
    DefaultFolder,
    ImporterFolder,
    ProgramFolder,
    AddedFolder,
    SystemFolder,
    MachinePath,
    UserPath,
    ProcessPath,
    Wheel,
    Unusable, // on the way, but for another processor or unreadable, so Linux passes over it
    Nowhere
};
JSON_NAMES(Via, "rpath", "ld-library-path", "runpath", "cache", "default-folder", "importer-folder", "program-folder",
           "added-folder", "system-folder", "machine-path", "user-path", "path", "wheel", "unusable", "nowhere")

// What the program that asks for a library adds to the system's search. The default adds nothing.
struct LibrarySearch
{
    struct Stop
    {
        QString folder;
        Via via = Via::Nowhere;
    };

    QList<Stop> first;
    QList<Stop> afterPath;
    bool ignoresPath = false; // Windows then skips its own folder too, but not System32

    static QList<Stop> stops(const QStringList &folders, Via via);
};

struct LibraryHit
{
    const LibraryCopy *copy = nullptr;
    Via via = Via::Nowhere;
};

// The folders of PATH or LD_LIBRARY_PATH as the loader reads them: to Linux's, an empty entry is the working folder.
QStringList libraryPathFolders(const Environment &environment);
const LibraryCopy *libraryAt(const Snapshot &snapshot, const QString &path);

// Every copy on the way, in the loader's order.
QList<LibraryHit> copiesInOrder(const Snapshot &snapshot, const Environment &environment, const QString &name,
                                const LibrarySearch &search = {});
// The same, without those that the loader passes over.
QList<LibraryHit> usableCopies(const Snapshot &snapshot, const Environment &environment, const QString &name,
                               const LibrarySearch &search = {});
LibraryHit winningCopy(const Snapshot &snapshot, const Environment &environment, const QString &name,
                       const LibrarySearch &search = {});

// The search for what a library asks for, when its program's is `program`.
LibrarySearch searchFrom(const LibraryCopy &importer, const LibrarySearch &program = {});

struct LibraryImport
{
    QString name;
    LibraryHit hit;    // without a copy, a leaf that is missing
    QStringList chain; // the paths that lead to it, outermost first
    LibrarySearch search;
};
// All that loading a library brings in, in the loader's order. Each name is looked for once.
QList<LibraryImport> followImports(const Snapshot &snapshot, const Environment &environment, const LibraryCopy &library,
                                   const LibrarySearch &program = {});

} // namespace gpuready
