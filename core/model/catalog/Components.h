#pragma once

#include "core/base/Paths.h"
#include "core/model/snapshot/Part.h"

// What NVIDIA calls the parts of a toolkit.
namespace gpuready {

// In the version.json of a toolkit that this program assembled.
inline constexpr const char *assembledMark = "assembled_by";

QList<Part> allParts();
// The names in a manifest. A release has only some of them.
QStringList componentsOf(Part part);
// Wildcards for its main library; empty for a part that is none.
QString libraryPatternOf(Os os, Part part);
// Those of the parts that this release has at all.
QList<Part> partsIn(const Version &cuda, const QList<Part> &parts);

// The arguments that make NVIDIA's installer put just these parts in place, silently, and never its driver.
// Only Linux's takes a folder.
QStringList installerArguments(Os os, const Version &cuda, const QList<Part> &parts, const QString &root);

} // namespace gpuready
