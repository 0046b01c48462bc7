#include "core/flows/CatalogUpdate.h"

#include "core/base/Lists.h"
#include "core/model/plan/PythonSteps.h"
#include "core/rules/environment/ChooseEnvironment.h"
#include "core/rules/update/NewFrameworks.h"
#include "core/rules/update/NewLibraries.h"
#include "core/system/download/ManifestSource.h"
#include "core/system/io/Log.h"
#include "core/system/platform/Host.h"
#include "core/system/python/Client.h"
#include "core/system/python/Conda.h"
#include "core/system/python/PackageIndex.h"
#include "core/system/store/CatalogFiles.h"

#include <QDate>
#include <QTemporaryDir>

namespace gpuready {

namespace {

// Asks through a Python of this PC's. Failing those it fetches one, which lasts as long as it does.
class IndexReader
{
public:
    IndexReader(const UpdateSources &sources, const Monitor &monitor) : m_sources(sources), m_monitor(monitor) {}

    QList<PublishedWheel> ask(const QList<IndexQuery> &queries)
    {
        for (const Python &python : usablePythons()) {
            const Pip pip{python.path, condaLibrariesForPath(platform::hostOs(), python)};
            if (std::optional<QList<PublishedWheel>> wheels = readPackageIndex(pip, queries, m_monitor))
                return *wheels;
        }
        if (std::optional<QList<PublishedWheel>> wheels = readPackageIndex(fetchedPip(), queries, m_monitor))
            return *wheels;
        throw Error(Msg::ActionFailed, {"pip", "read_index.py"});
    }

private:
    QList<Python> usablePythons() const
    {
        QList<Python> pythons = filtered(m_sources.pythons, [](const Python &python) {
            return !python.isStranger && !python.isEmbedded && python.version >= Version{3, 7};
        });
        // An environment may name a project's own index, so the others come first.
        std::stable_partition(pythons.begin(), pythons.end(),
                              [](const Python &python) { return python.kind != PythonKind::Venv; });
        return pythons;
    }

    const Pip &fetchedPip()
    {
        if (!m_fetched) {
            const Version version{3, 11};
            m_sources.consent({pythonDownload(version, platform::hostOs(), 0)});
            makeCondaCache();
            m_scratch.emplace(condaCacheFolder() + "/update-XXXXXX");
            m_fetched = temporaryPip(version, m_scratch->path(), m_monitor);
        }
        return *m_fetched;
    }

    const UpdateSources &m_sources;
    const Monitor &m_monitor;
    std::optional<QTemporaryDir> m_scratch;
    std::optional<Pip> m_fetched;
};

// With the frameworks that the queries find, and NVIDIA's new wheels.
Catalog withIndex(Catalog additions, const QList<IndexQuery> &queries, const Catalog &catalog, IndexReader &index)
{
    const QList<PublishedWheel> wheels = index.ask(queries + queriesForLibraries(additions, catalog));
    additions.libraryPackages = libraryPackagesAmong(wheels, additions, catalog);
    const Catalog frameworks = frameworksAmong(wheels, withAdditions(catalog, additions));
    additions.releases += frameworks.releases;
    additions.frameworks = frameworks.frameworks;
    return additions;
}

Catalog newOfNvidia(const Catalog &catalog, const UpdateSources &sources, const Monitor &monitor)
{
    Catalog additions = additionsFrom(fetchNewManifests(sources.nvidia, catalog, monitor), catalog);
    if (const std::optional<Message> failure = attempt([&] { requirePlainNames(additions); }))
        throw Error(Msg::ReplyReshaped, {"redistrib_*.json", failure->arguments.value(0)});
    additions.date = catalog.date;
    return additions;
}

bool lacksLibrariesFor(const FrameworkBuild &build, const Catalog &catalog)
{
    const auto serves = [&](const Download &each) { return each.isCudnn() && each.version >= build.cudnn; };
    return !build.bringsCuda && (!hasArchivesOf(build.cudaFrom, catalog) || !anyOf(catalog.redistributables, serves));
}

Catalog withoutIndex(Catalog additions)
{
    additions.frameworks.clear();
    additions.libraryPackages.removeIf([](const Download &package) { return package.isCudnn(); });
    additions.releases = filtered(
        additions.releases, [&](const CudaRelease &release) { return hasArchivesOf(release.version, additions); });
    return additions;
}

// A damaged file is replaced, but one from a later release is not.
Catalog earlierAdditions()
{
    Catalog earlier;
    const std::optional<Message> failure = attempt([&] { earlier = savedAdditions(); });
    if (failure && failure->id == Msg::NewerFormat)
        throw Error(*failure);
    return earlier;
}

} // namespace

CatalogUpdate updateCatalog(const Catalog &base, const UpdateSources &sources, const Monitor &monitor)
{
    const Catalog earlier = earlierAdditions();
    Catalog found = newOfNvidia(base, sources, monitor);
    const std::optional<Message> failure = attempt([&] {
        IndexReader index(sources, monitor);
        found = withIndex(found, queriesForNewFrameworks(base), base, index);
        found.date = std::max(base.date, QDate::currentDate().toString(Qt::ISODate));
    });
    if (failure && (failure->id != Msg::NoNetwork || !sources.nvidia.isFolder()))
        throw Error(*failure);

    // A mirror of manifests may have less than the last one had, but what the index no longer has is gone.
    const Catalog additions = withAdditions(found, failure ? earlier : withoutIndex(earlier));
    requirePlainNames(additions);
    monitor.stopIfCancelled();
    saveAdditions(additions);

    const Catalog updated = withAdditions(base, additions);
    Catalog before = withAdditions(base, earlier);
    before.date = updated.date;
    const QList<AddedRelease> added = releasesAdded(before, updated);
    qCInfo(logDecision) << "the catalog update adds" << added.size() << "releases";
    return {updated, added, json::write(before) != json::write(updated), failure};
}

Catalog withReleaseOf(const Goal &goal, const Catalog &catalog, const UpdateSources &sources, const Monitor &monitor)
{
    if (!goal.isFramework())
        return withAdditions(catalog, newOfNvidia(catalog, sources, monitor));

    const QList<IndexQuery> queries = queriesForGoal(goal, catalog);
    IndexReader index(sources, monitor);
    Catalog additions = withIndex({.date = catalog.date}, queries, catalog, index);
    // NVIDIA is asked only where it must be, and the index then for the wheels of what NVIDIA has.
    if (anyOf(additions.frameworks, [&](const FrameworkBuild &build) { return lacksLibrariesFor(build, catalog); }))
        additions = withIndex(newOfNvidia(catalog, sources, monitor), queries, catalog, index);
    return withAdditions(catalog, additions);
}

} // namespace gpuready
