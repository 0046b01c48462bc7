#pragma once

#include "core/model/report/Report.h"
#include "core/rules/diagnose/Assessment.h"

namespace gpuready {

// A check of this PC with its recent history and log, masked. The language is the one that its user reads.
Report reportOnThisPc(const Assessment &assessment, Language language);

} // namespace gpuready
