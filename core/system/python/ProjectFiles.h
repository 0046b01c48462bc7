#pragma once

#include "core/model/python/ProjectPins.h"

namespace gpuready {

// From that file, or from those in that folder up to the first that names a framework. It only reads. Throws
// Msg::NotAProject.
ProjectPins readProject(const QString &fileOrFolder);

} // namespace gpuready
