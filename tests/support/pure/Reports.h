#pragma once

#include "core/model/diagnosis/Finding.h"
#include "core/model/report/Report.h"
#include "core/rules/report/PrivateWords.h"
#include "core/rules/report/WhatIf.h"

namespace gpuready::tests {

// With nothing masked.
Report reportOf(const Snapshot &pc, const Goal &goal = {});
// Masked, written and read again.
Report asReceived(const Report &report, const PrivateWords &words = {});

// The findings. The test fails unless a masked report gives the same ones, even if every word in the PC's paths is
// somebody's name, and unless each finding has a walkthrough.
QList<Finding> diagnoseLiveAndReported(const Snapshot &pc, const Goal &goal);

} // namespace gpuready::tests
