#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/python/InstalledItem.h"
#include "core/system/apply/Changes.h"

namespace gpuready {

// With their sizes. The download cache comes last, if it holds anything.
QList<InstalledItem> installedItems();

// What removing some items takes, in an order that works.
struct ItemRemoval
{
    QList<InstalledItem> items;
    QList<Message> refusals; // for those that stay
    Plan plan;               // for the review, to be read backwards
    Snapshot snapshot;
};

// Each name is an item's, or its path. Throws Msg::NoSuchItem.
ItemRemoval proposeRemoval(const QStringList &names, const Catalog &catalog, const Monitor &monitor);
// Never throws. `leftovers` of a removal that is done name the folders that stay for the user's files in them.
Outcome removeItems(const ItemRemoval &removal, const ChangeOptions &options);

} // namespace gpuready
