#include "core/rules/findings/Case.h"

#include "core/rules/findings/common/CudnnState.h"
#include "core/rules/findings/common/PythonState.h"

namespace gpuready::findings {

Case Case::of(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog)
{
    const Needs needs = needsOf(goal, snapshot, catalog);
    Case pc{snapshot, goal, catalog, needs, needs.toolkit, environmentFor(needs, snapshot)};
    pc.cudnn = findCudnnInUse(pc);
    pc.loadFaults = findLoadFaults(pc);
    pc.pythons = findJudgedPythons(pc);
    return pc;
}

Findings Case::findingsOf(const Rule &higherRule) const
{
    return filtered(findings, [&](const Finding &finding) { return finding.message.id == higherRule.id; });
}

} // namespace gpuready::findings
