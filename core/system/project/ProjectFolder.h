#pragma once

#include "core/base/Monitor.h"
#include "core/rules/project/Project.h"

namespace gpuready {

// Into a folder that is new or empty. Throws.
void writeProject(const QString &folder, const ProjectFiles &files);

struct ProjectRun
{
    std::optional<Message> failure;
    QString output; // the program's; or, if it did not come to that, the build's
    JSON_FIELDS(failure, output)
};

// Builds a starter as it now is on the disk, and runs it; of a build script, runs only the checks. The folder is left
// as it was. Throws when cancelled.
ProjectRun runProject(const QString &folder, const Project &project, const Snapshot &snapshot,
                      const Monitor &monitor = {});

} // namespace gpuready
