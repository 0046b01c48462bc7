#include "core/rules/support/LikelyCause.h"

#include "core/model/selftest/TestKinds.h"
#include "core/rules/explain/Explain.h"
#include "core/rules/findings/Rule.h"

namespace gpuready {

std::optional<MessageId> likelyCause(const Assessment &assessment)
{
    for (const TestResult &test : assessment.snapshot.selftest) {
        if (!test.hasFailed() || !runsInPython(test.id))
            continue;
        LogReading reading = explainLog(test.log);
        confirmAgainst(reading, assessment);
        if (reading.kinds.isEmpty())
            continue;
        // The other kinds may be no more than alternatives to one that is confirmed. A note explains no failure.
        const Explanation &first = reading.kinds.first();
        if (!first.finding || first.finding->severity == Severity::Info)
            return first.kind;
    }
    return std::nullopt;
}

bool isUnexplainedFailure(const Finding &finding)
{
    return finding.message.id == findings::testFailed::rule.id;
}

} // namespace gpuready
