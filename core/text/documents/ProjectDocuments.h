#pragma once

#include "core/rules/project/Project.h"
#include "core/text/documents/Document.h"

// A project's files and its guide, in the current language.
namespace gpuready {

// The templates of resources/projects, filled in, and the guide as README.md.
ProjectFiles filesOf(const Project &project, const Snapshot &snapshot, const Catalog &catalog);
// What it is set for.
QList<Fact> factsOf(const Project &project);
// How to build it; and for CUDA, how to add that to a project of one's own, and how to remove an old toolkit.
Document guideTo(const Project &project, const Snapshot &snapshot, const Catalog &catalog);

} // namespace gpuready
