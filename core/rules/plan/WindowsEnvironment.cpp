#include "core/base/Lists.h"
#include "core/model/plan/WindowsPath.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/plan/Planners.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

constexpr Os windows = Os::Windows;

class RegistryPlanner
{
public:
    RegistryPlanner(const Settings &settings, const Snapshot &snapshot, const Plan &plan)
        : m_snapshot(snapshot), m_registry(snapshot.registry), m_settings(settings), m_plan(plan)
    {
        // cuDNN's own folder, if it has one, then the toolkit's in the installer's order.
        m_folders
            = filtered(settings.libraryFolders, [&](const QString &f) { return !settings.programFolders.contains(f); })
              + settings.programFolders;
    }

    const QStringList &folders() const { return m_folders; }

    // The entry of the machine's Path that would come before anything in the user's.
    QString machineRival() const
    {
        QStringList path = pathOf(m_registry.withoutUser());
        return rivalIn(path += m_folders);
    }

    QList<Step> stepsFor(Scope scope) const
    {
        QList<Step> steps;
        for (const auto &[name, root] : variables())
            planVariable(steps, scope, name, root);
        if (m_settings.cudnnRoot.isEmpty())
            dropOtherCudnnPath(steps, scope);

        // For all users, the machine's Path must do by itself.
        const QStringList path = pathOf(scope == Scope::User ? m_registry : m_registry.withoutUser());
        const bool isComplete = !anyOf(m_folders, [&](const QString &folder) { return positionIn(path, folder) < 0; });
        const std::optional<StoredValue> before = storedValueIn(m_registry.of(scope), "Path");
        if ((!isComplete || !rivalIn(path).isEmpty()) && before != withFoldersFirst(before, m_folders)) {
            requireRoom(scope, withFoldersFirst(before, m_folders));
            steps.append({PrependPath{scope, m_folders, before}, scope == Scope::System});
        }
        return steps;
    }

private:
    static QStringList pathOf(const Registry &registry) { return registry.forNewProcess().folders("PATH"); }

    static qsizetype positionIn(const QStringList &path, const QString &folder)
    {
        const QString *entry = findIn(path, [&](const QString &one) { return isSamePath(windows, one, folder); });
        return entry ? entry - path.constData() : -1;
    }

    QList<std::pair<QString, QString>> variables() const
    {
        QList<std::pair<QString, QString>> list{{"CUDA_PATH", m_settings.cudaRoot}};
        if (m_plan.cuda.partCount() > 1)
            list.append(
                {QString("CUDA_PATH_V%1_%2").arg(m_plan.cuda.major()).arg(m_plan.cuda.minor()), m_settings.cudaRoot});
        // NVIDIA does not set this one, but build tools prefer it where someone has.
        if (m_registry.machine.contains("CUDA_HOME") || m_registry.user.contains("CUDA_HOME"))
            list.append({"CUDA_HOME", m_settings.cudaRoot});
        if (!m_settings.cudnnRoot.isEmpty())
            list.append({"CUDNN_PATH", m_settings.cudnnRoot});
        return list;
    }

    // Another toolkit's folder, or one with its own nvcc, runtime or cuDNN.
    bool isRival(const QString &folder) const
    {
        static const QRegularExpression contested("^(cudart|cublas|cudnn)", QRegularExpression::CaseInsensitiveOption);
        const auto isHere = [&](const QString &file) { return isSamePath(windows, folderOf(file), folder); };
        return positionIn(m_folders, folder) < 0
               && (anyOf(m_snapshot.nvccCopies, isHere)
                   || anyOf(m_snapshot.toolkits,
                            [&](const Toolkit &other) { return positionIn(other.programFolders, folder) >= 0; })
                   || anyOf(m_snapshot.libraries, [&](const LibraryCopy &copy) {
                          return !copy.isSystemWide && isHere(copy.path) && fileNameOf(copy.path).contains(contested);
                      }));
    }

    // The first rival that comes before one of our folders.
    QString rivalIn(const QStringList &path) const
    {
        qsizetype last = 0;
        for (const QString &folder : m_folders)
            last = std::max(last, positionIn(path, folder));
        const QStringList earlier = path.first(last);
        const QString *rival = findIn(earlier, [&](const QString &entry) { return isRival(entry); });
        return rival ? *rival : QString();
    }

    void planVariable(QList<Step> &steps, Scope scope, const QString &name, const QString &root) const
    {
        const auto isRight = [&](Scope where) {
            const QString folder = m_registry.expanded(where, m_registry.of(where).value(name));
            const Toolkit *named = toolkitAt(m_snapshot, folder);
            return isSamePath(windows, named ? named->path : folder, root);
        };
        const auto set = [&](Scope where) {
            const std::optional<StoredValue> before = storedValueIn(m_registry.of(where), name);
            const StoredValue after{nativePath(windows, root), before && before->expands};
            steps.append({SetVariable{where, name, before, after}, where == Scope::System});
        };
        if (scope == Scope::System && !isRight(Scope::System))
            set(Scope::System);
        // The user's value hides the machine's, so a wrong one is corrected in either scope.
        if (m_registry.user.contains(name) ? !isRight(Scope::User) : scope == Scope::User && !isRight(Scope::System))
            set(Scope::User);
    }

    void dropOtherCudnnPath(QList<Step> &steps, Scope scope) const
    {
        const QList<Scope> stores = scope == Scope::System ? QList{Scope::System, Scope::User} : QList{Scope::User};
        for (const Scope where : stores) {
            const StoredValue value = m_registry.of(where).value("CUDNN_PATH");
            const Toolkit *named = toolkitAt(m_snapshot, m_registry.expanded(where, value));
            if (named && named->path != m_settings.cudaRoot)
                steps.append({RemoveVariable{where, "CUDNN_PATH", value}, where == Scope::System});
        }
    }

    void requireRoom(Scope scope, const StoredValue &after) const
    {
        Registry changed = m_registry;
        changed.of(scope)["PATH"] = after;
        const qsizetype length = changed.forNewProcess().value("PATH").size();
        if (length > longestPathVariable && length > m_registry.forNewProcess().value("PATH").size())
            throw Error(Msg::PathTooLong, {QString::number(length)});
    }

    const Snapshot &m_snapshot;
    const Registry &m_registry;
    const Settings &m_settings;
    const Plan &m_plan;
    QStringList m_folders;
};

} // namespace

void planWindowsAddition(Proposal &proposal, const QStringList &folders, const Snapshot &snapshot)
{
    const Environment environment = snapshot.registry.forNewProcess();
    const QStringList path = environment.folders("PATH");
    const EditPath edit{
        .before = storedValueIn(snapshot.registry.user, "Path"),
        .last = filtered(folders, [&](const QString &folder) { return !path.contains(folder, Qt::CaseInsensitive); })};
    if (edit.last.isEmpty())
        return;
    if (const qsizetype length = environment.value("PATH").size() + 1 + edit.last.join(';').size();
        length > longestPathVariable)
        throw Error(Msg::PathTooLong, {QString::number(length)});
    proposal.plan.steps += QList<Step>{{edit}, {PublishSettings{windows}}};
}

void planWindowsEnvironment(Proposal &proposal, const Settings &settings, std::optional<Scope> scope,
                            const Snapshot &snapshot, const InstallOnDisk &disk)
{
    const RegistryPlanner planner(settings, snapshot, proposal.plan);
    const QString rival = nativePath(windows, planner.machineRival());
    if (!rival.isEmpty() && scope != Scope::System)
        proposal.notes.append({scope ? Msg::UserPathCannotWin : Msg::SystemScopeChosen, {rival}});

    proposal.scope = scope.value_or(rival.isEmpty() ? Scope::User : Scope::System);
    QList<Step> steps = planner.stepsFor(proposal.scope);
    const bool changesMachinePath = anyOf(
        steps, [](const Step &step) { return step.privileged && std::holds_alternative<PrependPath>(step.action); });
    const QString *open
        = findIn(planner.folders(), [&](const QString &folder) { return disk.openFolders.contains(folder); });
    if (changesMachinePath && open)
        proposal.notes.append({Msg::WritableFolderOnSystemPath, {nativePath(windows, *open)}});
    if (!steps.isEmpty())
        steps.append({PublishSettings{windows}, false});
    proposal.plan.steps += steps;
}

} // namespace gpuready
