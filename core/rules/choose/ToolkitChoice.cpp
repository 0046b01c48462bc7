#include "core/rules/choose/ToolkitChoice.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"

namespace gpuready {

Toolkit chooseToolkit(const Snapshot &snapshot, const Goal &goal, const QString &requestedRoot)
{
    const Environment &environment = snapshot.environment();
    const auto suitsGoal
        = [&](const Toolkit &toolkit) { return !goal.version.isKnown() || toolkit.version.startsWith(goal.version); };
    QString root = requestedRoot;
    for (const char *variable : {"CUDA_PATH", "CUDA_HOME"}) {
        if (root.isEmpty() && !goal.version.isKnown())
            root = environment.folder(variable);
    }

    const Toolkit *toolkit = root.isEmpty() ? activeToolkit(snapshot, environment) : toolkitAt(snapshot, root);
    if (!toolkit && !root.isEmpty())
        throw Error(Msg::NotAToolkit, {nativePath(snapshot.os, root)});
    if (!toolkit)
        throw Error(Msg::NoToolkit);
    if (const Toolkit *other = findIn(snapshot.toolkits, suitsGoal); other && root.isEmpty() && !suitsGoal(*toolkit))
        toolkit = other;
    if (!suitsGoal(*toolkit))
        throw Error(Msg::ToolkitNotForGoal, {nativePath(snapshot.os, toolkit->path), goal.version.toString()});
    return *toolkit;
}

Toolkit toolkitWithVersion(const Snapshot &snapshot, const Version &version)
{
    const Toolkit *active = activeToolkit(snapshot, snapshot.environment());
    const auto rank = [&](const Toolkit &toolkit) {
        return std::tuple(&toolkit == active, !toolkit.sharesPrefix, toolkit.version);
    };
    const Toolkit *best = nullptr;
    QStringList installed;
    for (const Toolkit &toolkit : snapshot.toolkits) {
        installed << toolkit.version.first(2).toString();
        if (toolkit.version.startsWith(version) && (!best || rank(toolkit) > rank(*best)))
            best = &toolkit;
    }
    if (!best)
        throw Error(Msg::ToolkitNotInstalled, {version.toString(), installed.isEmpty() ? "-" : installed.join(", ")});
    return *best;
}

} // namespace gpuready
