#pragma once

#include "core/rules/support/Fleet.h"

namespace gpuready {

// Each report in the folder and below it. With a goal, each PC is judged for that rather than for its own.
Fleet readFleet(const QString &folder, const std::optional<Goal> &goal, const Catalog &catalog,
                const Monitor &monitor = {});

} // namespace gpuready
