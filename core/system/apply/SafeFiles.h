#pragma once

#include "core/base/FileState.h"
#include "core/base/Monitor.h"

// Writing files such that a crash leaves the old one or the new one. All paths are resolved.
namespace gpuready {

// The name beside a file under which its successor is made.
QString draftOf(const QString &path);
void writeDraft(const QString &path, const QByteArray &bytes);
// Returns the SHA-256 of what was copied.
QString copyToDraft(const QString &source, const QString &path, const Monitor &monitor);
void commitDraft(const QString &path);

// With its owner, permissions and time, also across volumes.
void moveFile(const QString &from, const QString &to);
// Throws Msg::ChangedSinceReview.
void requireState(const QString &path, const FileState &expected);

} // namespace gpuready
