#pragma once

#include "core/model/python/ProjectPins.h"

namespace gpuready {

// From that file, or from the first in that folder that names a framework. It only reads. Throws Msg::NotAProject.
ProjectPins readProject(const QString &fileOrFolder);

} // namespace gpuready
