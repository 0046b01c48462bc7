#pragma once

#include "core/snapshot/Environment.h"

// Editing Windows' Path. Entries that are not ours keep their place and their exact spelling.
namespace gpuready {

// What cmd can hold.
inline constexpr qsizetype longestPathVariable = 8191;

// Moves or adds the folders to the front.
StoredValue withFoldersFirst(const std::optional<StoredValue> &path, const QStringList &folders);

// Takes that back from `current`, keeping what others have done to it since.
std::optional<StoredValue> withoutFoldersFirst(const std::optional<StoredValue> &current,
                                               const std::optional<StoredValue> &original, const QStringList &folders);

} // namespace gpuready
