#pragma once

#include "core/model/catalog/Catalog.h"

namespace gpuready {

// The catalog with those releases of `additions` that it lacks. What it says of a release, its hashes above all,
// stays. A new toolkit or cuDNN is taken to have the limits of the one before it.
Catalog withAdditions(Catalog catalog, const Catalog &additions);

// Whether a toolkit can be assembled from archives.
bool hasArchivesOf(const Version &cuda, const Catalog &catalog);
// Whether one follows the other as releases go on: the same framework, and the same variant unless that is only a
// build's tag.
bool areOfOneLine(const FrameworkBuild &a, const FrameworkBuild &b);

struct AddedRelease
{
    QString name; // a goal's, or "cudnn"
    Version version;
    JSON_FIELDS(name, version)

    bool operator==(const AddedRelease &) const = default;
    QString title() const;
};

QList<AddedRelease> releasesAdded(const Catalog &before, const Catalog &after);

} // namespace gpuready
