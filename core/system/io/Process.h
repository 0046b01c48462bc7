#pragma once

#include "core/base/Monitor.h"

#include <QProcessEnvironment>

#include <chrono>

namespace gpuready {

struct Command
{
    QString program;
    QStringList arguments;
    std::chrono::seconds timeLimit{10};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QString workingFolder;
    QByteArray input;
    // Each waits for more input while the program runs. The time limit starts after the last.
    QList<std::function<QByteArray()>> laterInputs;
    // Gets each line of standard output as it comes. Answering true takes the line out of the output, and starts the
    // time limit afresh.
    std::function<bool(const QByteArray &)> takeLine;
    QString purpose;                            // for the log, where the arguments do not tell
    std::optional<QStringList> loggedArguments; // where the real ones hold a secret
};

struct ProcessResult
{
    enum class End { NotStarted, Exited, Crashed, TimedOut };

    End end = End::NotStarted;
    int exitCode = -1;
    QByteArray output;
    QByteArray errors;

    bool succeeded() const { return end == End::Exited && exitCode == 0; }
};

// Runs a program without a shell or a terminal. Past the time limit, or on cancel, it is killed with its children.
// Only the end of very long output is kept.
ProcessResult runProcess(const Command &command, const Monitor &monitor = {});

// For a program that must never be killed, not even when this one ends. Its output goes to the file. Throws if it
// cannot be started, and gives its exit code otherwise.
int runToTheEnd(const Command &command, const QString &logFile);

} // namespace gpuready
