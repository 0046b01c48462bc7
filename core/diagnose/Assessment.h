#pragma once

#include "core/diagnose/Diagnose.h"

namespace gpuready {

// A snapshot, judged for a goal.
struct Assessment
{
    Snapshot snapshot;
    Goal goal;
    QList<Finding> findings;
    // True only when the goal's own tests passed on a GPU; false only with an error among the findings; else nothing.
    std::optional<bool> ready;
    Message verdict;
};

Assessment assess(Snapshot snapshot, const Goal &goal, const Catalog &catalog);

} // namespace gpuready
