#pragma once

#include "core/model/plan/Outcome.h"
#include "core/model/plan/Plan.h"

// The program and its worker talk over a local socket, a line at a time:
//   to the worker:   a WorkerRequest, whose hash is on its command line; later at most "cancel" and "revert"
//   from the worker: a greeting; then {"progress": ...} any number of times, then {"outcome": ...}, for the request and
//   for "revert"
namespace gpuready {

enum class WorkerVerb {
    Apply,
    Finish,   // an interrupted change
    RollBack, // an interrupted change, which the worker may never have begun
    Undo,
    ClearBackups,
};
JSON_NAMES(WorkerVerb, "apply", "finish", "roll-back", "undo", "clear-backups")

struct WorkerRequest
{
    WorkerVerb verb = WorkerVerb::Apply;
    QString id;
    Plan plan;       // used only for a change that is not yet in the worker's own journal
    QStringList ids; // whose backups are to go
    QList<int> only; // the steps to undo; empty means all
    JSON_FIELDS(verb, id, plan, ids, only)
};

inline constexpr const char *greetingLine = "gpuready\n";
inline constexpr const char *cancelLine = "cancel\n";
inline constexpr const char *revertLine = "revert\n";

} // namespace gpuready
