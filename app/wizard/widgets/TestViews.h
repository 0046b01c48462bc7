#pragma once

#include "core/base/Paths.h"
#include "core/model/selftest/TestResult.h"

#include <QWidget>

namespace gpuready::wizard {

// A row to each test, with bars for bandwidth and a curve for training.
QWidget *testsCard(const QList<TestResult> &results, Os os);

} // namespace gpuready::wizard
