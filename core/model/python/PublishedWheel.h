#pragma once

#include "core/base/Json.h"
#include "core/base/Paths.h"
#include "core/base/Version.h"

namespace gpuready {

// What resources/python/read_index.py is asked for.
struct IndexQuery
{
    QString package;
    QString versions; // as pip takes them
    bool readsRequirements = false;
    JSON_FIELDS(package, versions, readsRequirements)

    bool operator==(const IndexQuery &) const = default;
};

// What a package index says of one final release's wheels for one system.
struct PublishedWheel
{
    QString package;
    Version version;
    Os os = Os::Linux;
    qint64 size = 0;
    QList<Version> pythons; // oldest first; empty if one wheel serves them all
    QString requiresPython;
    QStringList requirements;
    JSON_FIELDS(package, version, os, size, pythons, requiresPython, requirements)
};

} // namespace gpuready
