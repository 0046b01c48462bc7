#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/plan/Change.h"
#include "core/model/python/InstalledItem.h"

// What gpuready has installed, as its journal tells, and how one item goes while the others stay.
namespace gpuready {

// The environments, Pythons and toolkits that stand, oldest first, each with a name of its own. Sizes are left at 0.
QList<InstalledItem> itemsMadeBy(const QList<Change> &changes);
// The step that made the environment at that path.
std::optional<MakePythonEnvironment> environmentAt(const QString &path, const QList<Change> &changes);

// The changes that hold the item's steps, newest first, each with those steps in `removing`. Throws
// Msg::ToolkitStillSelected for a toolkit that would go and leave the variables pointing at it.
QList<Change> removalOf(const InstalledItem &item, const QList<Change> &changes, const Snapshot &snapshot);
// The prefixes of the environments that would stop working without the item.
QStringList environmentsNeeding(const InstalledItem &item, const Snapshot &snapshot, const Catalog &catalog);

} // namespace gpuready
