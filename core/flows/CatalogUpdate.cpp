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

QList<PublishedWheel> askIndex(const QList<IndexQuery> &queries, const UpdateSources &sources, const Monitor &monitor)
{
    // An environment may name a project's own index, so the others come first.
    QList<Python> pythons = filtered(sources.pythons, [](const Python &python) {
        return !python.isStranger && !python.isEmbedded && python.version >= Version{3, 7};
    });
    std::stable_partition(pythons.begin(), pythons.end(),
                          [](const Python &python) { return python.kind != PythonKind::Venv; });
    for (const Python &python : std::as_const(pythons)) {
        if (std::optional<QList<PublishedWheel>> wheels
            = readPackageIndex({python.path, condaLibrariesForPath(platform::hostOs(), python)}, queries, monitor))
            return *wheels;
    }

    const Version version{3, 11};
    sources.consent({pythonDownload(version, platform::hostOs(), 0)});
    makeCondaCache();
    const QTemporaryDir scratch(condaCacheFolder() + "/update-XXXXXX");
    const Pip pip = temporaryPip(version, scratch.path(), monitor);
    if (std::optional<QList<PublishedWheel>> wheels = readPackageIndex(pip, queries, monitor))
        return *wheels;
    throw Error(Msg::ActionFailed, {"pip", "read_index.py"});
}

// With the frameworks that the queries find, and NVIDIA's new wheels.
Catalog withIndex(Catalog additions, const QList<IndexQuery> &queries, const Catalog &catalog,
                  const UpdateSources &sources, const Monitor &monitor)
{
    const QList<PublishedWheel> wheels = askIndex(queries + queriesForLibraries(additions, catalog), sources, monitor);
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
        found = withIndex(found, queriesForNewFrameworks(base), base, sources, monitor);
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
    Catalog additions = withIndex({.date = catalog.date}, queries, catalog, sources, monitor);
    if (anyOf(additions.frameworks, [&](const FrameworkBuild &build) { return lacksLibrariesFor(build, catalog); }))
        additions = withIndex(newOfNvidia(catalog, sources, monitor), queries, catalog, sources, monitor);
    return withAdditions(catalog, additions);
}

} // namespace gpuready
