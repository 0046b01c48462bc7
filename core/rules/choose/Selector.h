#pragma once

#include "core/rules/choose/Recommendation.h"

namespace gpuready {

// What may be counted on.
struct Limits
{
    Capability gpu; // unknown lets every release through
    Version driver; // so does unknown here
    bool hasAdministrator = true;
    Route route = Route::WholePc;
};

// The best stack within the limits, with the reasons for it and against the newer ones; or only the latter.
struct Search
{
    std::optional<Selection> selection;
    QList<Message> reasons;
};

Search selectStack(const Goal &goal, const Limits &limits, const Snapshot &snapshot, const Catalog &catalog);

// "PyTorch 2.14 (cu126)"
QString titleOf(const Selection &selection);

} // namespace gpuready
