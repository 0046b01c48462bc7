#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/catalog/Goal.h"
#include "core/model/selftest/Request.h"
#include "core/model/selftest/TestKinds.h"

// Which tests a goal calls for on a PC, and what their results come to. Nothing here runs one.
namespace gpuready {

struct PlannedTest
{
    RunTest request;
    std::optional<Message> obstacle; // why it is skipped
    bool hasFailed = false;          // the obstacle is its failure, which the probe has already met

    bool operator==(const PlannedTest &) const = default;
};

// Tests for one child, in order.
struct TestLane
{
    Environment environment;
    QList<PlannedTest> tests;
    bool runsAlone = false; // after the others, since it takes much of a GPU or measures it

    bool operator==(const TestLane &) const = default;
};

// The first lane is that of CUDA's default GPU.
QList<TestLane> planTests(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog, Depth depth,
                          std::chrono::seconds timeLimit);
// What only the whole picture can add to a child's result.
TestResult judgeTest(TestResult result, const Snapshot &snapshot, const Goal &goal, const Catalog &catalog);
Message reasonForNoAnswer(Answer answer, std::chrono::seconds timeLimit);

} // namespace gpuready
