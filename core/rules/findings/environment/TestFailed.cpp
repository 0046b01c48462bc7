#include "core/rules/findings/Rule.h"

namespace gpuready::findings::testFailed {

namespace {

struct Values
{
    QString test;
    FINDING_VALUES(test)
};

Wording words(const Values &values)
{
    return {.title = Tr::tr("A test failed: %1").arg(values.test),
            .detail = Tr::tr("The test’s own result says what went wrong."),
            .advice = Tr::tr("Give its log to “gpuready explain”, or save a report for someone who can help.")};
}

} // namespace

// It is the verdict that raises this one, in Assessment.cpp, for a failed test that no other finding explains.
const Rule rule{.id = {553, "test-failed"}, .words = wordedBy<words>};

} // namespace gpuready::findings::testFailed
