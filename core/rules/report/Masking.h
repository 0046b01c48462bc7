#pragma once

#include "core/model/report/Report.h"
#include "core/rules/report/PrivateWords.h"

namespace gpuready {

// Replaces these words, and those that the report itself gives away, each by the same stand-in everywhere. A stand-in
// has the length and the kinds of character of its word, since findings depend on both.
Report masked(Report report, PrivateWords words);

} // namespace gpuready
