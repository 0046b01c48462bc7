#pragma once

#include "core/base/Monitor.h"
#include "core/model/catalog/Catalog.h"

#include <chrono>

namespace gpuready {

// Where files come from.
struct Source
{
    QString mirror;       // an http(s) address or a folder; empty means NVIDIA
    QString pickUpFolder; // where a browser would have saved a file that needs a login
    std::chrono::milliseconds stallLimit{30'000};

    // From what the user typed. Throws unless it is such an address, or a folder that exists.
    static Source from(const QString &mirror);
    bool isFolder() const { return !mirror.isEmpty() && !mirror.contains("://"); }
};

// A file on this PC. Where the catalog knows its hash, this is the file.
struct Fetched
{
    QString path;
    QString sha256;
    bool isInCache = false;
};

Fetched fetch(const Download &download, const Source &source, const Monitor &monitor);
// The bytes that fetching it would still add to the cache; an estimate where its size is not known.
qint64 bytesToFetch(const Download &download, const Source &source);
// That file as a browser has saved it, or an empty string.
QString pickedUpFile(const Download &download, const Source &source);
QString downloadCacheFolder();

} // namespace gpuready
