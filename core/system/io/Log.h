#pragma once

#include <QLoggingCategory>

// What was run and decided. Write no variable's value to it, and no address with its login or query.
namespace gpuready {

Q_DECLARE_LOGGING_CATEGORY(logRun) // other programs
Q_DECLARE_LOGGING_CATEGORY(logDecision)
Q_DECLARE_LOGGING_CATEGORY(logChange)
Q_DECLARE_LOGGING_CATEGORY(logDownload)

// Collects the latest lines from now on. With `isVerbose`, also shows each on standard error.
void startLog(bool isVerbose);
// Adds them to the user's log file, now and when the program ends. A run that only looks never calls this, and so
// leaves nothing behind. Never throws.
void keepLog();
// The end of that file, and then this run's lines.
QStringList logTail(qsizetype mostLines);

} // namespace gpuready
