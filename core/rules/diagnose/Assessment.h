#pragma once

#include "core/rules/diagnose/Diagnose.h"

namespace gpuready {

// A snapshot, judged for a goal.
struct Assessment
{
    Snapshot snapshot;
    Goal goal;
    Catalog catalog; // that it was judged by; a copy shares its tables
    QList<Finding> findings;
    // True only when the goal's own tests passed on a GPU; false only with an error among the findings; else nothing.
    std::optional<bool> ready;
    Message verdict;
};

Assessment assess(Snapshot snapshot, const Goal &goal, const Catalog &catalog);

} // namespace gpuready
