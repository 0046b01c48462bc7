#pragma once

#include "core/model/catalog/Additions.h"
#include "core/model/catalog/Goal.h"
#include "core/model/snapshot/Snapshot.h"
#include "core/system/download/Fetch.h"

namespace gpuready {

// Where to ask for new releases. pip has its own settings.
struct UpdateSources
{
    Source nvidia;
    QList<Python> pythons; // the first with a pip is run
    // Called before a Python is fetched for the moment, where none has a pip. It throws to refuse.
    std::function<void(const QList<Download> &)> consent;
};

struct CatalogUpdate
{
    Catalog catalog;
    QList<AddedRelease> added;
    bool hasChanged = false; // also where an earlier update was corrected
    // Why only the manifests were read: with a folder for a mirror, the PC may have no network.
    std::optional<Message> indexFailure;
};

// Adds what is new to this user's catalog. `base` is the catalog without earlier updates. If it throws, nothing has
// changed.
CatalogUpdate updateCatalog(const Catalog &base, const UpdateSources &sources, const Monitor &monitor);

// The catalog with the goal's release, for this run only, if its makers have published one.
Catalog withReleaseOf(const Goal &goal, const Catalog &catalog, const UpdateSources &sources, const Monitor &monitor);

} // namespace gpuready
