#pragma once

#include "app/wizard/Session.h"
#include "core/system/project/ProjectFolder.h"

namespace gpuready::wizard {

struct StartState
{
    Snapshot snapshot;
    Goal goal;
    QString folder;
    std::optional<Project> project;
    std::optional<Message> obstacle; // why there is none
    bool isWritten = false;
    std::optional<ProjectRun> run;
};

// Drives the page that starts a project.
class Starting
{
public:
    explicit Starting(Session &session) : m_session(session) {}

    const StartState &state() const { return m_state; }
    void begin(const std::optional<Goal> &goal = {});
    void chooseGoal(const Goal &goal);
    // The project gets a new folder in there.
    void chooseParent(const QString &parent);
    void write();
    void run();

private:
    Session &m_session;
    StartState m_state;
};

} // namespace gpuready::wizard
