#pragma once

#include "core/model/plan/Outcome.h"
#include "core/model/report/Report.h"

// The program's own latest failures, kept beside the user's journal for a report to carry.
namespace gpuready {

// False for what the user declined or mistyped.
bool isWorthLogging(const Message &failure);
// Neither throws: a log must not become a failure of its own.
void logFailure(const Message &failure);
void logFailures(const Outcome &outcome);
// Oldest first.
QList<LoggedFailure> loggedFailures();

} // namespace gpuready
