#include "core/rules/environment/Installed.h"

#include "core/base/Error.h"
#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Needs.h"

namespace gpuready {

namespace {

bool stands(const Change &change)
{
    return change.state == ChangeState::Applied && change.plan.canBeUndone();
}

std::optional<InstalledItem> itemMadeBy(const Step &step)
{
    if (const auto *venv = std::get_if<MakePythonEnvironment>(&step.action))
        return InstalledItem{.kind = ItemKind::Environment, .path = venv->path, .python = venv->interpreter()};
    if (std::holds_alternative<MakeCondaPrefix>(step.action))
        return InstalledItem{.kind = ItemKind::Python, .path = pathOf(step)};
    if (std::holds_alternative<PlaceComponent>(step.action))
        return InstalledItem{.kind = ItemKind::Toolkit, .path = pathOf(step)};
    return std::nullopt;
}

template<class Predicate>
QList<int> dueSteps(const Change &change, Predicate predicate)
{
    QList<int> indexes;
    for (int index = 0; index < change.plan.steps.size(); ++index) {
        if (change.isDue(index) && predicate(change.plan.steps[index]))
            indexes << index;
    }
    return indexes;
}

bool isScaffolding(const Step &step)
{
    return std::holds_alternative<MakeFolder>(step.action) || std::holds_alternative<PublishSettings>(step.action);
}

// These name a toolkit from outside it, and can be taken back whatever came later.
bool pointsInto(const Step &step, const QString &folder, Os os)
{
    const auto isInFolder = [&](const QString &path) { return isInside(os, storedPath(os, path), folder); };
    return std::visit(
        Overloaded{[&](const PrependPath &path) { return anyOf(path.folders, isInFolder); },
                   [&](const PlaceLink &link) { return !link.before.exists() && isInFolder(link.target); },
                   [&](const SetVariable &variable) {
                       return variable.name.startsWith("CUDA_PATH_V") && isInFolder(variable.after.text);
                   },
                   [](const auto &) { return false; }},
        step.action);
}

// A path that a later change has written again stays, since undoing that one would bring it back.
QList<int> stepsOfItem(const InstalledItem &item, const Change &change, const QSet<QString> &writtenLater)
{
    const Os os = change.plan.os;
    const bool isAboutIt = anyOf(change.plan.steps, [&](const Step &step) {
        const bool fillsVenv = std::holds_alternative<MakePythonEnvironment>(step.action)
                               || std::holds_alternative<AddPackages>(step.action);
        return fillsVenv && pathOf(step) == item.path;
    });
    const auto belongsToIt = [&](const Step &step) {
        return isInside(os, pathOf(step), item.path) || (isAboutIt && std::holds_alternative<WriteText>(step.action))
               || (item.kind == ItemKind::Toolkit && pointsInto(step, item.path, os)
                   && !writtenLater.contains(pathOf(step)));
    };
    if (dueSteps(change, belongsToIt).isEmpty())
        return {};
    // The folders go with the last item of their change.
    const bool isLast
        = dueSteps(change, [&](const Step &step) { return !belongsToIt(step) && !isScaffolding(step); }).isEmpty();
    return dueSteps(change, [&](const Step &step) {
        return isLast || belongsToIt(step) || std::holds_alternative<PublishSettings>(step.action);
    });
}

// Whether the change set the variables for this toolkit, or for one of ours that has been removed before it.
bool servesOnlyWhatGoes(const Change &change, const InstalledItem &item, const QList<Change> &changes)
{
    const Plan &plan = change.plan;
    const auto madeIt = [&](const Change &other) {
        return other.plan.purpose == Purpose::Toolkit && other.plan.toolkit == plan.toolkit && !other.removed.isEmpty();
    };
    const bool isGone = anyOf(changes, madeIt) && !anyOf(itemsMadeBy(changes), [&](const InstalledItem &each) {
                            return each.path == plan.toolkit;
                        });
    return (plan.purpose == Purpose::Toolkit || plan.purpose == Purpose::Settings) && !change.backupsCleared
           && (isSamePath(plan.os, plan.toolkit, item.path) || isGone);
}

} // namespace

QList<InstalledItem> itemsMadeBy(const QList<Change> &changes)
{
    // A folder keeps its name for good, or removing one item would pass its name to another.
    QMap<QString, QString> names;
    QStringList taken{nameOf(ItemKind::Cache)};
    QList<InstalledItem> items;
    for (const Change &change : changes) {
        for (int index = 0; change.state != ChangeState::RolledBack && index < change.plan.steps.size(); ++index) {
            std::optional<InstalledItem> item = itemMadeBy(change.plan.steps[index]);
            if (!item)
                continue;
            QString &name = names[item->path];
            if (name.isEmpty()) {
                name = fileNameOf(item->path);
                for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
                    name = fileNameOf(item->path) + '-' + QString::number(number);
                taken << name;
            }
            item->name = name;
            const auto isSame = [&](const InstalledItem &known) { return known.path == item->path; };
            if (stands(change) && change.isDue(index) && !anyOf(items, isSame))
                items << *item;
        }
    }
    return items;
}

std::optional<MakePythonEnvironment> environmentAt(const QString &path, const QList<Change> &changes)
{
    std::optional<MakePythonEnvironment> latest;
    for (const Change &change : filtered(changes, stands)) {
        for (const Step &step : change.duePlan().steps) {
            if (const auto *venv = std::get_if<MakePythonEnvironment>(&step.action); venv && venv->path == path)
                latest = *venv;
        }
    }
    return latest;
}

QList<Change> removalOf(const InstalledItem &item, const QList<Change> &changes, const Snapshot &snapshot)
{
    QList<Change> newestFirst = filtered(changes, stands);
    std::reverse(newestFirst.begin(), newestFirst.end());
    const Toolkit *selected = activeToolkit(snapshot, snapshot.newTerminalEnvironment.value_or(snapshot.environment()));

    QList<Change> removal;
    QSet<QString> writtenLater;
    // Settings build on earlier ones, so only those on top can go back to what they were.
    bool isOnTop = item.kind == ItemKind::Toolkit;
    for (Change change : std::as_const(newestFirst)) {
        const bool goesWhole = isOnTop && servesOnlyWhatGoes(change, item, changes);
        change.removing
            = goesWhole ? dueSteps(change, [](const Step &) { return true; }) : stepsOfItem(item, change, writtenLater);
        for (int index = 0; index < change.plan.steps.size(); ++index) {
            if (const QString path = pathOf(change.plan.steps[index]);
                !path.isEmpty() && !change.removed.contains(index) && !change.removing.contains(index))
                writtenLater << path;
        }
        const Purpose purpose = change.plan.purpose;
        isOnTop = isOnTop && (goesWhole || purpose == Purpose::Python || purpose == Purpose::Jupyter);
        if (!goesWhole && removal.isEmpty() && purpose == Purpose::Toolkit && !change.removing.isEmpty() && selected
            && item.kind == ItemKind::Toolkit && isSamePath(snapshot.os, selected->path, item.path))
            throw Error(Msg::ToolkitStillSelected, {item.name});
        if (!change.removing.isEmpty())
            removal << change;
    }
    return removal;
}

QStringList environmentsNeeding(const InstalledItem &item, const Snapshot &snapshot, const Catalog &catalog)
{
    const auto isInItem = [&](const QString &path) { return isInside(snapshot.os, path, item.path); };
    QStringList prefixes;
    for (const Python &python : snapshot.pythons) {
        const auto usesIt = [&](Workload framework) {
            if (item.kind != ItemKind::Toolkit || !packageOf(framework, python) || isCpuOnly(framework, python))
                return false;
            const Toolkit *toolkit = needsOf({framework, {}, true, python.path}, snapshot, catalog).toolkit;
            return toolkit && isInItem(toolkit->path);
        };
        const auto isBoundToIt = [&](const Binding &binding) { return anyOf(binding.folders, isInItem); };
        if (!isInItem(python.prefix)
            && (isInItem(python.home) || anyOf(python.bindings.values(), isBoundToIt)
                || anyOf(allFrameworks(), usesIt)))
            prefixes << python.prefix;
    }
    return prefixes;
}

} // namespace gpuready
