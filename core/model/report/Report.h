#pragma once

#include "core/model/catalog/Goal.h"
#include "core/model/plan/Change.h"
#include "core/model/plan/Plan.h"
#include "core/model/report/Language.h"

namespace gpuready {

struct LoggedFailure
{
    QString time; // ISO 8601, UTC
    Message message;
    JSON_FIELDS(time, message)
};

// A change in the history, without its steps.
struct PastChange
{
    QString time;
    ChangeState state = ChangeState::Applied;
    Purpose purpose = Purpose::Settings;
    QString subject;
    QString toolkit;
    Version cuda;
    Version cudnn;
    JSON_FIELDS(time, state, purpose, subject, toolkit, cuda, cudnn)

    Plan asPlan(Os os) const { return {os, toolkit, cuda, cudnn, {}, purpose, subject}; }
};

// One PC, for someone who is not at it. A stored format: see docs/formats.md.
struct Report
{
    static constexpr int currentFormat = 1;

    int format = currentFormat;
    QString writtenBy; // the release
    QString time;      // ISO 8601, UTC
    Language language = Language::English;
    QString home;
    Goal goal;
    Snapshot snapshot;
    QList<PastChange> history;
    QList<LoggedFailure> log;
    QStringList activity; // the last lines of the log of what was run and decided
    JSON_FIELDS(format, writtenBy, time, language, home, goal, snapshot, history, log, activity)
};

} // namespace gpuready
