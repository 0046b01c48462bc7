#include "core/system/store/PendingGoal.h"

#include "core/system/io/FileIo.h"
#include "core/system/platform/Host.h"

#include <QFile>

namespace gpuready {

namespace {

QString pendingGoalFile()
{
    return platform::journalFolder(Scope::User) + "/pending-goal.json";
}

} // namespace

std::optional<Goal> pendingGoal()
{
    std::optional<Goal> goal;
    attempt([&] { goal = Goal::parse(json::parseObject(peekFile(pendingGoalFile())).value("goal").toString()); });
    return goal;
}

void setPendingGoal(const std::optional<Goal> &goal)
{
    if (!goal) {
        QFile::remove(pendingGoalFile());
        return;
    }
    attempt([&] {
        makeFolders(folderOf(pendingGoalFile()));
        saveFile(pendingGoalFile(), json::toLine({{"format", 1}, {"goal", goal->toString()}}));
    });
}

} // namespace gpuready
