#include "core/model/snapshot/Loader.h"

#include "core/base/Lists.h"

namespace gpuready {

namespace {

bool holdsFolder(Os os, const QStringList &folders, const QString &folder)
{
    return anyOf(folders, [&](const QString &each) { return isSamePath(os, each, folder); });
}

Via pathThatHolds(const Snapshot &snapshot, const QString &folder)
{
    if (snapshot.os == Os::Linux)
        return Via::LibraryPath;
    if (holdsFolder(Os::Windows, snapshot.registry.withoutUser().forNewProcess().folders("PATH"), folder))
        return Via::MachinePath;
    return holdsFolder(Os::Windows, snapshot.registry.forNewProcess().folders("PATH"), folder) ? Via::UserPath
                                                                                               : Via::ProcessPath;
}

// Collects the copies of one name.
class LoaderRoute
{
public:
    LoaderRoute(const Snapshot &snapshot, const QString &name) : m_snapshot(snapshot), m_name(name)
    {
        const QString ending = '/' + name;
        for (const LibraryCopy &copy : snapshot.libraries) {
            if (copy.path.endsWith(ending, caseOf(snapshot.os)))
                m_left << &copy;
        }
    }

    void visit(const QList<LibrarySearch::Stop> &stops)
    {
        for (const LibrarySearch::Stop &stop : stops)
            take([&](const LibraryCopy &copy) { return isIn(copy, stop.folder); }, [&] { return stop.via; });
    }

    void visitPath(const Environment &environment)
    {
        if (m_left.isEmpty())
            return;
        for (const QString &folder : libraryPathFolders(environment)) {
            take([&](const LibraryCopy &copy) { return isIn(copy, folder); },
                 [&] { return pathThatHolds(m_snapshot, folder); });
        }
    }

    // The probe lists these in the loader's order.
    void visitSystem(bool isCached, Via via)
    {
        take([&](const LibraryCopy &copy) { return copy.isSystemWide && copy.isCached == isCached; },
             [&] { return via; });
    }

    QList<LibraryHit> hits() const { return m_hits; }

private:
    bool isIn(const LibraryCopy &copy, const QString &folder) const
    {
        return copy.path.compare(folder + '/' + m_name, caseOf(m_snapshot.os)) == 0;
    }

    // Linux's loader passes over what it cannot use. Windows stops at it.
    bool isPassedOver(const LibraryCopy &copy) const
    {
        return m_snapshot.os == Os::Linux
               && (!copy.isReadable
                   || (copy.processor != Processor::Unknown && copy.processor != m_snapshot.processor));
    }

    template<class Predicate, class Reason>
    void take(Predicate isHere, Reason reason)
    {
        for (const LibraryCopy *copy : filtered(m_left, [&](const LibraryCopy *each) { return isHere(*each); })) {
            m_hits.append({copy, isPassedOver(*copy) ? Via::Unusable : reason()});
            m_left.removeOne(copy);
        }
    }

    const Snapshot &m_snapshot;
    QString m_name;
    QList<const LibraryCopy *> m_left;
    QList<LibraryHit> m_hits;
};

} // namespace

QList<LibrarySearch::Stop> LibrarySearch::stops(const QStringList &folders, Via via)
{
    QList<Stop> all;
    for (const QString &folder : folders)
        all.append({folder, via});
    return all;
}

QStringList libraryPathFolders(const Environment &environment)
{
    if (environment.os == Os::Windows)
        return environment.folders("PATH");
    QString text = environment.value("LD_LIBRARY_PATH");
    QStringList folders;
    if (text.isEmpty())
        return {};
    for (const QString &entry : text.replace(';', ':').split(':')) {
        if (entry.isEmpty())
            folders << ".";
        else // what ".." means after a link, only the disk knows
            folders << (entry.contains("..") ? entry : storedPath(Os::Linux, entry));
    }
    return folders;
}

const LibraryCopy *libraryAt(const Snapshot &snapshot, const QString &path)
{
    return findIn(snapshot.libraries,
                  [&](const LibraryCopy &copy) { return copy.path.compare(path, caseOf(snapshot.os)) == 0; });
}

QList<LibraryHit> copiesInOrder(const Snapshot &snapshot, const Environment &environment, const QString &name,
                                const LibrarySearch &search)
{
    LoaderRoute route(snapshot, name);
    route.visit(search.first);
    if (search.ignoresPath) {
        route.visit(LibrarySearch::stops(snapshot.loading.systemFolders.mid(0, 1), Via::SystemFolder));
    } else {
        if (snapshot.os == Os::Windows)
            route.visitSystem(false, Via::SystemFolder);
        route.visitPath(environment);
    }
    route.visit(search.afterPath);
    if (snapshot.os == Os::Linux) {
        route.visitSystem(true, Via::Cache);
        route.visit(LibrarySearch::stops(snapshot.loading.systemFolders, Via::DefaultFolder));
        route.visitSystem(false, Via::DefaultFolder);
    }
    return route.hits();
}

QList<LibraryHit> usableCopies(const Snapshot &snapshot, const Environment &environment, const QString &name,
                               const LibrarySearch &search)
{
    return filtered(copiesInOrder(snapshot, environment, name, search),
                    [](const LibraryHit &hit) { return hit.via != Via::Unusable; });
}

LibraryHit winningCopy(const Snapshot &snapshot, const Environment &environment, const QString &name,
                       const LibrarySearch &search)
{
    return filtered(copiesInOrder(snapshot, environment, name, search),
                    [](const LibraryHit &hit) { return hit.via != Via::Unusable; })
        .value(0);
}

LibrarySearch searchFrom(const LibraryCopy &importer, const LibrarySearch &program)
{
    LibrarySearch search = program;
    if (!importer.isRunpath) {
        search.first = LibrarySearch::stops(importer.ownFolders, Via::Rpath) + program.first;
        return search;
    }
    // A RUNPATH also switches off the RPATH of all that led to its library.
    search.first.removeIf([](const LibrarySearch::Stop &stop) { return stop.via == Via::Rpath; });
    search.afterPath = LibrarySearch::stops(importer.ownFolders, Via::Runpath) + program.afterPath;
    return search;
}

QList<LibraryImport> followImports(const Snapshot &snapshot, const Environment &environment, const LibraryCopy &library,
                                   const LibrarySearch &program)
{
    struct Loaded
    {
        const LibraryCopy *copy;
        QStringList chain;
        LibrarySearch inherited;
    };
    QList<Loaded> queue{{&library, {library.path}, program}};
    QStringList asked{fileNameOf(library.path)};
    QList<LibraryImport> imports;
    while (!queue.isEmpty()) {
        const Loaded importer = queue.takeFirst();
        const LibrarySearch search = searchFrom(*importer.copy, importer.inherited);
        // An RPATH is handed down, and a RUNPATH is not.
        const LibrarySearch handedDown = importer.copy->isRunpath ? importer.inherited : search;
        for (const QString &name : importer.copy->imports) {
            if (asked.contains(name, caseOf(snapshot.os)))
                continue;
            asked << name;
            const LibraryHit hit = winningCopy(snapshot, environment, name, search);
            imports.append({name, hit, importer.chain, search});
            if (hit.copy)
                queue.append({hit.copy, importer.chain + QStringList(hit.copy->path), handedDown});
        }
    }
    return imports;
}

} // namespace gpuready
