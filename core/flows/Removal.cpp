#include "core/flows/Removal.h"

#include "core/base/Lists.h"
#include "core/rules/environment/Installed.h"
#include "core/system/apply/Journal.h"
#include "core/system/download/Fetch.h"
#include "core/system/io/Trees.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Probe.h"
#include "core/system/python/Client.h"

namespace gpuready {

namespace {

QStringList cacheFolders()
{
    return {downloadCacheFolder(), wheelCacheFolder(), condaCacheFolder()};
}

InstalledItem cacheItem()
{
    return {nameOf(ItemKind::Cache), ItemKind::Cache, folderOf(downloadCacheFolder())};
}

QList<InstalledItem> itemsNamed(const QStringList &names, const QList<Change> &changes)
{
    const QList<InstalledItem> all = itemsMadeBy(changes) << cacheItem();
    const auto isMeant = [](const InstalledItem &item, const QString &name) {
        return item.name.compare(name, Qt::CaseInsensitive) == 0 || isSamePath(platform::hostOs(), item.path, name);
    };
    for (const QString &name : names) {
        if (!anyOf(all, [&](const InstalledItem &item) { return isMeant(item, name); }))
            throw Error(Msg::NoSuchItem, {name});
    }
    QList<InstalledItem> items = filtered(all, [&](const InstalledItem &item) {
        return anyOf(names, [&](const QString &name) { return isMeant(item, name); });
    });
    // Within a kind the newest goes first, since its settings lie on top.
    std::reverse(items.begin(), items.end());
    std::stable_sort(items.begin(), items.end(),
                     [](const InstalledItem &a, const InstalledItem &b) { return a.kind < b.kind; });
    return items;
}

// As the journal will be once those parts are gone.
void markAsRemoved(QList<Change> &changes, const QList<Change> &parts)
{
    for (Change &change : changes) {
        if (const Change *part = findIn(parts, [&](const Change &each) { return each.id == change.id; })) {
            change = *part;
            change.state = change.finishRemoving() ? ChangeState::Applied : ChangeState::Undone;
        }
    }
}

void clearCache()
{
    // Which keeps out a copy of the program that is installing from it.
    const Journal lock(Scope::User);
    for (const QString &folder : cacheFolders())
        removeTree(folder);
    platform::removeEmptyFolder(cacheItem().path);
    // Under some names on Windows, micromamba's lies in a folder of ours outside the home.
    if (const QString plain = folderOf(condaCacheFolder()); plain != cacheItem().path) {
        platform::removeEmptyFolder(plain);
        platform::removeEmptyFolder(folderOf(plain));
    }
}

Outcome removeItem(const InstalledItem &item, const Snapshot &snapshot, const ChangeOptions &options)
{
    if (item.kind == ItemKind::Cache) {
        clearCache();
        return {};
    }
    for (const Change &part : removalOf(item, readChanges(Scope::User), snapshot)) {
        if (Outcome outcome = removeSteps(part, options); outcome.ending != Ending::Done)
            return outcome;
    }
    if (entriesIn(item.path).isEmpty())
        return {};
    return {.leftovers = {{Msg::UsersFilesKept, {nativePath(snapshot.os, item.path)}}}};
}

} // namespace

QList<InstalledItem> installedItems()
{
    QList<InstalledItem> items = itemsMadeBy(readChanges(Scope::User));
    for (InstalledItem &item : items)
        item.bytes = sizeOfTree(item.path);
    InstalledItem cache = cacheItem();
    for (const QString &folder : cacheFolders())
        cache.bytes += sizeOfTree(folder);
    if (cache.bytes > 0)
        items << cache;
    return items;
}

ItemRemoval proposeRemoval(const QStringList &names, const Catalog &catalog, const Monitor &monitor)
{
    QList<Change> changes = readChanges(Scope::User);
    const QList<InstalledItem> asked = itemsNamed(names, changes);
    ItemRemoval removal{.plan = {.os = platform::hostOs()}, .snapshot = {.os = platform::hostOs()}};
    if (anyOf(asked, [](const InstalledItem &item) {
            return item.kind == ItemKind::Python || item.kind == ItemKind::Toolkit;
        }))
        removal.snapshot = probe(catalog, {.viewpoint = Viewpoint::NewTerminal}, monitor);

    const Os os = removal.snapshot.os;
    for (const InstalledItem &item : asked) {
        QList<Change> parts;
        const std::optional<Message> refusal = attempt([&] {
            for (const QString &prefix : environmentsNeeding(item, removal.snapshot, catalog)) {
                if (!anyOf(removal.items,
                           [&](const InstalledItem &going) { return isSamePath(os, going.path, prefix); }))
                    throw Error(Msg::ItemStillNeeded, {item.name, nativePath(os, prefix)});
            }
            if (item.kind != ItemKind::Cache)
                parts = removalOf(item, changes, removal.snapshot);
        });
        if (refusal) {
            removal.refusals << *refusal;
            continue;
        }
        removal.items << item;
        if (item.kind == ItemKind::Cache)
            removal.plan.steps.append({MakeFolder{item.path}});
        // A folder above it goes only if that leaves it empty, and listing it would alarm.
        for (const Change &part : std::as_const(parts))
            removal.plan.steps += filtered(part.duePlan().steps, [](const Step &step) {
                return !std::holds_alternative<MakeFolder>(step.action);
            });
        markAsRemoved(changes, parts);
    }
    std::stable_partition(removal.plan.steps.begin(), removal.plan.steps.end(),
                          [](const Step &step) { return step.privileged; });
    return removal;
}

Outcome removeItems(const ItemRemoval &removal, const ChangeOptions &options)
{
    Outcome all;
    for (const InstalledItem &item : removal.items) {
        Outcome outcome;
        if (const std::optional<Message> failure
            = attempt([&] { outcome = removeItem(item, removal.snapshot, options); }))
            outcome = {Ending::Refused, failure, {}};
        // A refusal promises that nothing has changed.
        if (outcome.ending == Ending::Refused && &item != &removal.items.first())
            outcome.ending = Ending::Stuck;
        if (outcome.ending != Ending::Done)
            return outcome;
        all.leftovers += outcome.leftovers;
    }
    return all;
}

} // namespace gpuready
