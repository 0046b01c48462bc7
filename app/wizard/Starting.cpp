#include "app/wizard/Starting.h"

#include "core/text/documents/ProjectDocuments.h"

#include <QDir>

namespace gpuready::wizard {

void Starting::begin(const std::optional<Goal> &goal)
{
    m_state = {};
    m_session.examine(projectPage, {}, [this, goal](const Assessment &found) {
        m_state.snapshot = found.snapshot;
        chooseGoal(goal.value_or(Goal::assumedFor(m_state.snapshot)));
    });
}

void Starting::chooseGoal(const Goal &goal)
{
    const QString parent = m_state.folder.isEmpty() ? QDir::homePath() : folderOf(m_state.folder);
    m_state = {.snapshot = m_state.snapshot, .goal = goal};
    m_state.obstacle = attempt([&] { m_state.project = projectFor(goal, m_state.snapshot, m_session.catalog()); });
    chooseParent(parent);
}

void Starting::chooseParent(const QString &parent)
{
    const QString first
        = QDir(parent).filePath(nameOf(m_state.goal.workload) + (m_state.goal.isFramework() ? "-build" : "-starter"));
    m_state.folder = first;
    for (int number = 2; QFileInfo::exists(m_state.folder); ++number)
        m_state.folder = first + '-' + QString::number(number);
    m_session.show(projectPage);
}

void Starting::write()
{
    if (!m_state.project)
        return;
    m_session.job().run(
        [folder = m_state.folder,
         files = filesOf(*m_state.project, m_state.snapshot, m_session.catalog())](const Monitor &) {
            writeProject(folder, files);
            return true;
        },
        [this](bool isWritten) { m_state.isWritten = isWritten; });
}

void Starting::run()
{
    if (!m_state.project)
        return;
    m_state.run.reset();
    m_session.job().run(
        [state = m_state, project = *m_state.project](const Monitor &monitor) {
            return runProject(state.folder, project, state.snapshot, monitor);
        },
        [this](ProjectRun run) { m_state.run = std::move(run); });
}

} // namespace gpuready::wizard
