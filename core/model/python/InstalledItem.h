#pragma once

#include "core/base/Paths.h"

namespace gpuready {

// In the order of removal: each may need those after it.
enum class ItemKind { Environment, Python, Toolkit, Cache };
JSON_NAMES(ItemKind, "environment", "python", "toolkit", "cache")

// Something that gpuready has put on this PC, and can remove.
struct InstalledItem
{
    QString name; // as `remove` takes it
    ItemKind kind = ItemKind::Environment;
    QString path;
    qint64 bytes = 0;
    QString python; // of an environment
    JSON_FIELDS(name, kind, path, bytes, python)
};

} // namespace gpuready
