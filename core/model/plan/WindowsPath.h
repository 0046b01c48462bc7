#pragma once

#include "core/model/snapshot/Environment.h"

// Editing Windows' Path. Entries that are not ours keep their place and their exact spelling.
namespace gpuready {

// What cmd can hold.
inline constexpr qsizetype longestPathVariable = 8191;

// Moves or adds the folders to the front.
StoredValue withFoldersFirst(const std::optional<StoredValue> &path, const QStringList &folders);

// Takes that back from `current`, keeping what others have done to it since.
std::optional<StoredValue> withoutFoldersFirst(const std::optional<StoredValue> &current,
                                               const std::optional<StoredValue> &original, const QStringList &folders);

// Adds at the end those that it lacks, where they hide nothing.
std::optional<StoredValue> withFoldersLast(const std::optional<StoredValue> &path, const QStringList &folders);
// Nothing if no entry is left.
std::optional<StoredValue> withoutFolders(const std::optional<StoredValue> &path, const QStringList &folders);

// The entries of one store's Path, expanded.
QStringList expandedEntries(const Registry &registry, Scope scope);
// The positions of those that a new process would already have met, in this store or the machine's.
QList<int> repeatedEntries(const Registry &registry, Scope scope);

std::optional<StoredValue> withoutEntries(const std::optional<StoredValue> &path, const QList<int> &positions);
// Takes that back from `current`, keeping what others have done to it since.
std::optional<StoredValue> withEntriesBack(const std::optional<StoredValue> &current,
                                           const std::optional<StoredValue> &original, const QList<int> &positions);

} // namespace gpuready
