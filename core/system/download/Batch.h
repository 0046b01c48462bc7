#pragma once

#include "core/system/download/Fetch.h"

namespace gpuready {

// Runs on a thread of its own for each file, as soon as that file is here and checked.
using FileHandler = std::function<void(const Download &, const Fetched &, const Monitor &)>;

// Fetches several files at once, the largest first, while those that have arrived are handled. The first failure stops
// the rest, and is thrown.
void fetchAll(QList<Download> downloads, const Source &source, const FileHandler &handle, const Monitor &monitor);

// Throws Msg::NotEnoughSpace unless the cache has room for the downloads, and the folder for that many more bytes.
void requireSpace(const QList<Download> &downloads, const Source &source, const QString &folder, qint64 bytes);

} // namespace gpuready
