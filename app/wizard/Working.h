#pragma once

#include "app/wizard/Session.h"
#include "core/flows/Removal.h"
#include "core/flows/Working.h"

namespace gpuready::wizard {

struct WorkState
{
    MakePythonEnvironment venv;
    std::optional<ProcessResult> sampleRun;
    Screen cameFrom = homePage;
    Plan jupyter; // while it is under review
    bool hasOpenedJupyter = false;

    std::optional<ItemRemoval> removal;
    std::optional<Outcome> outcome; // of either
};

// Drives what is done with an installed item: working in an environment, and removing.
class Working
{
public:
    explicit Working(Session &session) : m_session(session) {}

    const WorkState &state() const { return m_state; }
    void open(const QString &path);
    void openTerminal(const MakePythonEnvironment &venv);
    void runSample(const MakePythonEnvironment &venv);
    // By way of a review, if it has to be installed first.
    void openJupyter(const MakePythonEnvironment &venv);
    void installJupyter();

    void reviewRemoval(const QString &path);
    void remove();

private:
    void take(const MakePythonEnvironment &venv);
    void startJupyter();

    Session &m_session;
    WorkState m_state;
};

} // namespace gpuready::wizard
