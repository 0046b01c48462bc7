#pragma once

// Giving a toolkit's libraries to its own programs on Linux, without hiding those that a wheel brings.

#include "core/model/plan/OnDisk.h"
#include "core/model/plan/Plan.h"

namespace gpuready {

// A name that programs ask for, of a library of the toolkit's or cuDNN's.
bool isLinkable(const QString &name);

// The libraries that the steps bring: their paths.
QStringList librariesPlacedBy(const QList<Step> &steps);

// Links to those of the folders' libraries that no wheel carries under the same name, and to those that the user's own
// library path would take from elsewhere, where nothing else can win. Adds the folder of links to the settings.
// A toolkit that is not the selected one takes no name from another.
QList<Action> planLinks(Settings &settings, const QStringList &folders, bool isSelected, const QStringList &placed,
                        const LinksOnDisk &disk);

} // namespace gpuready
