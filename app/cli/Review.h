#pragma once

#include "app/cli/Commands.h"
#include "core/system/apply/Changes.h"
#include "core/text/StepText.h"

// What the commands that change the PC share.
namespace gpuready::cli {

void startUnchanged(Reply &reply);
void requireGoAhead(const Options &options, Reply &reply);
// Throws while an interrupted change remains.
void offerRecovery(const Options &options, Reply &reply);
Exit recoverOne(const Change &change, const Options &options, Reply &reply);

// The review, the question, the change and its result.
Exit reviewAndRun(const Plan &plan, Direction direction, const Options &options, Reply &reply,
                  const std::function<Outcome(const ChangeOptions &)> &run);
Exit reportOutcome(const Outcome &outcome, Reply &reply);
// With its notes. An empty plan is fine.
Exit reviewAndApply(const Proposal &proposal, const Options &options, Reply &reply);

} // namespace gpuready::cli
