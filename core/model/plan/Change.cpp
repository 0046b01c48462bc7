#include "core/model/plan/Change.h"

namespace gpuready {

Plan Change::duePlan() const
{
    Plan due = plan;
    due.steps.clear();
    for (int index = 0; index < plan.steps.size(); ++index) {
        if (isDue(index))
            due.steps << plan.steps[index];
    }
    return due;
}

bool Change::finishRemoving()
{
    // Publishing is done again after each part.
    const auto publishes = [](const Step &step) { return std::holds_alternative<PublishSettings>(step.action); };
    for (int index = 0; index < plan.steps.size(); ++index) {
        if (isDue(index) && !publishes(plan.steps[index]))
            removed << index;
    }
    removing.clear();
    const QList<Step> left = duePlan().steps;
    return !std::all_of(left.begin(), left.end(), publishes);
}

Backups &Backups::operator+=(const Backups &other)
{
    return *this = {files + other.files, bytes + other.bytes, needsPrivilege || other.needsPrivilege};
}

} // namespace gpuready
