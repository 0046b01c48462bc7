#pragma once

#include "core/base/Paths.h"
#include "core/model/diagnosis/Guide.h"

namespace gpuready {

// Nothing for an id that has no guide. A kind that only one system has gives that system's steps.
std::optional<Guide> guideOf(MessageId kind, Os os);
// For whatever a log can show: a finding that is no such kind has only its own wording, which then needs no values.
Guide guideForLog(MessageId id, Os os);
// The findings that have a guide, by code.
QList<MessageId> allKinds();

} // namespace gpuready
