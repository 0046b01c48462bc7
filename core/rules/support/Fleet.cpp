#include "core/rules/support/Fleet.h"

#include "core/rules/report/ReportJson.h"

namespace gpuready {

namespace {

void addToItsGroup(QList<FleetGroup> &groups, const FleetPc &pc)
{
    const QList<MessageId> &faults = pc.summary.faults;
    const FleetGroup wanted{faults.isEmpty() ? std::nullopt : std::optional(faults.first()),
                            faults.isEmpty() && pc.summary.ready == true};
    const auto group = std::find_if(groups.begin(), groups.end(), [&](const FleetGroup &each) {
        return each.cause == wanted.cause && each.isReady == wanted.isReady;
    });
    (group == groups.end() ? groups.emplace_back(wanted) : *group).pcs << pc;
}

} // namespace

QList<FleetGroup> groupedByCause(const QList<FleetPc> &pcs)
{
    QList<FleetGroup> groups;
    for (const FleetPc &pc : pcs)
        addToItsGroup(groups, pc);
    std::stable_sort(groups.begin(), groups.end(), [](const FleetGroup &a, const FleetGroup &b) {
        return std::tuple(!a.cause, a.isReady, b.pcs.size()) < std::tuple(!b.cause, b.isReady, a.pcs.size());
    });
    return groups;
}

} // namespace gpuready
