#pragma once

#include "core/base/Json.h"

namespace gpuready {

enum class Ending {
    Done,
    Refused,    // nothing was touched
    RolledBack, // it failed or was cancelled, and all is as before
    Stuck,      // it failed, and not everything could be put back
};
JSON_NAMES(Ending, "done", "refused", "rolled-back", "stuck")

struct Outcome
{
    Ending ending = Ending::Done;
    std::optional<Message> reason;
    QList<Message> leftovers; // what could not be put back, and why
    JSON_FIELDS(ending, reason, leftovers)
};

} // namespace gpuready
