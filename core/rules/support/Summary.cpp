#include "core/rules/support/Summary.h"

#include "core/model/snapshot/Lookup.h"
#include "core/rules/diagnose/Stack.h"
#include "core/rules/findings/AllRules.h"
#include "core/rules/support/LikelyCause.h"

namespace gpuready {

Summary Summary::of(const Assessment &assessment)
{
    const Snapshot &snapshot = assessment.snapshot;
    const Gpu *gpu = defaultCudaGpu(snapshot);
    Summary summary{.gpu = gpu ? gpu->name : snapshot.gpus.value(0).name,
                    .driver = snapshot.driver.version,
                    .goal = assessment.goal,
                    .ready = assessment.ready};
    for (const StackBlock &block : stackOf(assessment)) {
        if (block.layer == Layer::Gpu && !block.value.isEmpty())
            summary.gpu = block.value;
        else if (block.layer == Layer::Cuda)
            summary.cuda = Version::parse(block.value);
        else if (block.layer == Layer::Cudnn)
            summary.cudnn = Version::parse(block.value);
    }
    const auto add = [&](MessageId id) {
        if (!summary.faults.contains(id))
            summary.faults << id;
    };
    summary.likelyCause = gpuready::likelyCause(assessment);
    const std::optional<MessageId> &likely = summary.likelyCause;
    for (const Finding &finding : faultsAmong(assessment.findings)) {
        if (likely && isUnexplainedFailure(finding))
            add(*likely);
        add(finding.message.id);
    }
    if (likely)
        add(*likely);
    for (const TestResult &test : snapshot.selftest) {
        if (test.hasFailed() && test.reason)
            add(test.reason->id);
    }
    for (const Finding &note : notesAmong(assessment.findings)) {
        const MessageId id = note.message.id;
        if (ruleOf(id)->guide && !summary.faults.contains(id) && !summary.notes.contains(id))
            summary.notes << id;
    }
    return summary;
}

} // namespace gpuready
