#pragma once

#include "core/diagnose/Diagnose.h"

namespace gpuready {

// A snapshot, judged for a goal.
struct Assessment
{
    Snapshot snapshot;
    Goal goal;
    QList<Finding> findings;
    // True only when every test that the goal needs passed; false on an error or a failed test; otherwise nothing.
    std::optional<bool> ready;
    Message verdict;
};

Assessment assess(Snapshot snapshot, const Goal &goal, const Catalog &catalog);

} // namespace gpuready
