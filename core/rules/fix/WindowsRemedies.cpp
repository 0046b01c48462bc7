// Variables on Windows, each edited in the store that holds it.
#include "core/base/Lists.h"
#include "core/model/plan/FixNames.h"
#include "core/model/plan/WindowsPath.h"
#include "core/rules/fix/FixDraft.h"

namespace gpuready {

namespace {

EditPath &pathEditFor(FixDraft &draft, Scope scope)
{
    if (scope == Scope::System && draft.scope == Scope::User)
        throw Error(Msg::FixNeedsAllUsers, {"Path"});
    if (!draft.paths.contains(scope))
        draft.paths[scope] = {scope, storedValueIn(draft.pc->registry.of(scope), "Path")};
    return draft.paths[scope];
}

void dropFromPath(FixDraft &draft, Scope scope, const QList<int> &positions)
{
    for (const int position : positions) {
        if (QList<int> &dropped = pathEditFor(draft, scope).dropped; !dropped.contains(position))
            dropped << position;
    }
}

void putFirstOnPath(FixDraft &draft, Scope scope, const QStringList &folders)
{
    QStringList &first = pathEditFor(draft, scope).folders;
    first = folders + first;
    first.removeDuplicates();
}

// With Path as the remedies so far would leave it.
Registry draftedRegistry(const FixDraft &draft)
{
    Registry registry = draft.pc->registry;
    for (const EditPath &edit : draft.paths)
        registry.of(edit.scope)["PATH"] = edit.after().value_or(StoredValue());
    return registry;
}

// The first entry before the folder, or in all of a path that lacks it, with a file of the same name as one in it.
QString entryThatWinsOver(const Snapshot &pc, const Registry &registry, const QString &folder)
{
    QStringList files = pc.nvccCopies;
    for (const LibraryCopy &copy : filtered(pc.libraries, [](const LibraryCopy &each) { return !each.isSystemWide; }))
        files << copy.path;
    for (const QString &entry : registry.forNewProcess().folders("PATH")) {
        if (isSamePath(Os::Windows, entry, folder))
            break;
        const auto isContested = [&](const QString &file) {
            return isSamePath(Os::Windows, folderOf(file), entry)
                   && files.contains(folder + '/' + fileNameOf(file), Qt::CaseInsensitive);
        };
        if (anyOf(files, isContested))
            return entry;
    }
    return {};
}

std::optional<QString> valueIn(const Environment &environment, const QString &name)
{
    return environment.has(name) ? std::optional(environment.value(name)) : std::nullopt;
}

void setStored(FixDraft &draft, Scope scope, const QString &name, const QString &value)
{
    const std::optional<StoredValue> before = storedValueIn(draft.pc->registry.of(scope), name);
    StoredValue after{value, before && before->expands};
    // Flags are added to, and what was there keeps its references.
    if (const QString old = draft.pc->registry.expanded(scope, before.value_or(StoredValue()));
        before && !old.isEmpty() && value.startsWith(old + ' '))
        after.text = before->text + value.mid(old.size());
    if (before != after)
        draft.add(SetVariable{scope, name, before, after}, scope == Scope::System);
}

void removeStored(FixDraft &draft, const QString &name, const QString &unwanted)
{
    const Registry &registry = draft.pc->registry;
    for (const Scope scope : {Scope::System, Scope::User}) {
        const std::optional<StoredValue> before = storedValueIn(registry.of(scope), name);
        // Another value of the machine's, which the user's has been hiding, may well be right.
        if (!before || registry.expanded(scope, *before) != unwanted)
            continue;
        if (scope == Scope::System && draft.scope == Scope::User)
            throw Error(Msg::FixNeedsAllUsers, {name});
        draft.add(RemoveVariable{scope, name, *before}, scope == Scope::System);
    }
}

// An entry of Path such as %CUDA_PATH% may work only because the variable is wrong, so its folder is spelt out.
void keepWhatPathReached(FixDraft &draft, const remedies::SetValue &remedy, const QString &old, Scope changed)
{
    const Snapshot &pc = *draft.pc;
    const Registry before = draftedRegistry(draft);
    Registry after = before;
    if (changed == Scope::System && after.machineReferences.value(remedy.name) == old)
        after.machineReferences[remedy.name] = remedy.value.value_or(QString());
    after.userReferences[remedy.name] = remedy.value.value_or(QString());

    QStringList files = pc.nvccCopies;
    for (const LibraryCopy &copy : pc.libraries)
        files << copy.path;
    const QStringList kept = after.forNewProcess().folders("PATH");
    const auto isLost = [&](const QString &folder) {
        return !kept.contains(folder, Qt::CaseInsensitive)
               && anyOf(files, [&](const QString &file) { return isSamePath(Os::Windows, folderOf(file), folder); });
    };
    for (const Scope scope : {Scope::System, Scope::User}) {
        for (const QString &entry : expandedEntries(before, scope)) {
            const QString folder = storedPath(Os::Windows, entry);
            if (!isLost(folder))
                continue;
            // At the front, it would hide what has been winning over it.
            if (!entryThatWinsOver(pc, before, folder).isEmpty())
                throw Error(Msg::UnsafeToChange, {remedy.name});
            putFirstOnPath(draft, scope, {folder});
        }
    }
}

} // namespace

void draftOnWindows(FixDraft &draft, const remedies::PutOnPath &remedy)
{
    const Registry registry = draftedRegistry(draft);
    const QStringList path = registry.forNewProcess().folders("PATH");
    const auto loses = [&](const QString &folder) {
        return !path.contains(folder, Qt::CaseInsensitive) || !entryThatWinsOver(*draft.pc, registry, folder).isEmpty();
    };
    if (!anyOf(remedy.folders, loses))
        return;

    Scope scope = draft.scope.value_or(Scope::User);
    for (const QString &folder : remedy.folders) {
        const QString rival = draft.shown(entryThatWinsOver(*draft.pc, registry.withoutUser(), folder));
        if (rival.isEmpty() || scope == Scope::System)
            continue;
        if (draft.scope)
            throw Error(Msg::UserPathCannotWin, {rival});
        draft.note({Msg::SystemScopeChosen, {rival}});
        scope = Scope::System;
    }
    for (const QString &folder : remedy.folders) {
        if (scope == Scope::System)
            draft.noteIfOpen(folder);
    }
    putFirstOnPath(draft, scope, remedy.folders);
}

void draftOnWindows(FixDraft &draft, const remedies::TakeOffPath &remedy)
{
    for (const QString &folder : remedy.folders) {
        if (isSystemFolder(Os::Windows, folder))
            throw Error(Msg::UnsafeToChange, {draft.shown(folder)});
        for (const Scope scope : {Scope::System, Scope::User}) {
            if (draft.paths.value(scope).folders.contains(folder, Qt::CaseInsensitive))
                throw Error(Msg::FixesConflict, {draft.shown(folder)});
            const QStringList entries = expandedEntries(draft.pc->registry, scope);
            for (int position = 0; position < entries.size(); ++position) {
                if (isSamePath(Os::Windows, entries[position], folder))
                    dropFromPath(draft, scope, {position});
            }
        }
    }
}

void draftOnWindows(FixDraft &draft, const remedies::SetValue &remedy)
{
    const Registry &registry = draft.pc->registry;
    const std::optional<QString> judged = valueIn(draft.pc->environment(), remedy.name);
    const std::optional<QString> saved = valueIn(registry.forNewProcess(), remedy.name);
    if (saved == remedy.value)
        return;
    // The terminal has been given a value of its own, which would hide whatever is saved.
    if (judged && judged != saved)
        throw Error(Msg::OnlyInThisTerminal, {terminalLines(*draft.pc, {remedy})});
    if (!remedy.value) {
        keepWhatPathReached(draft, remedy, saved.value_or(QString()), Scope::System);
        return removeStored(draft, remedy.name, saved.value_or(QString()));
    }

    // The user's value hides the machine's, so setting that one always works.
    const Scope holder = registry.machine.contains(remedy.name) ? Scope::System : Scope::User;
    const bool mustBeOwn = registry.user.contains(remedy.name) || !mayBeSetForAllUsers(remedy.name);
    const Scope scope = mustBeOwn ? Scope::User : draft.scope.value_or(holder);
    keepWhatPathReached(draft, remedy, saved.value_or(QString()), scope);
    setStored(draft, scope, remedy.name, *remedy.value);
    if (scope == Scope::System)
        draft.noteIfOpen(storedPath(Os::Windows, *remedy.value));
}

void draftRemedy(FixDraft &draft, const remedies::DropRepeats & /*remedy*/)
{
    // Asked to keep to the user's settings, it does what it can there.
    const QList<int> own = repeatedEntries(draft.pc->registry, Scope::User);
    dropFromPath(draft, Scope::User, own);
    if (draft.scope != Scope::User || own.isEmpty())
        dropFromPath(draft, Scope::System, repeatedEntries(draft.pc->registry, Scope::System));
}

void draftRemedy(FixDraft &draft, const remedies::UsePlainTemp & /*remedy*/)
{
    const QString folder = draft.shown(draft.disk->plainTemp);
    if (draft.pc->os != Os::Windows || folder.isEmpty() || !isAscii(folder) || folder.contains('%'))
        throw Error(Msg::NoAutomaticFix);
    const Environment saved = draft.pc->registry.forNewProcess();
    const Environment &judged = draft.pc->environment();
    const QStringList names{"TEMP", "TMP"};
    const auto isSavedWrongly
        = [&](const QString &name) { return saved.value(name).isEmpty() || !isAscii(saved.value(name)); };
    const auto differs = [&](const QString &name) {
        return judged.has(name) && !isSamePath(Os::Windows, judged.value(name), saved.value(name));
    };
    if (!anyOf(names, isSavedWrongly) && anyOf(names, differs))
        throw Error(Msg::OnlyInThisTerminal,
                    {terminalLines(*draft.pc, {remedies::SetValue{"TEMP", saved.value("TEMP")},
                                               remedies::SetValue{"TMP", saved.value("TMP")}})});
    for (const MakeFolder &step : draft.disk->plainTempFolders)
        draft.add(step);
    for (const QString &name : names)
        setStored(draft, Scope::User, name, folder);
}

void draftSwitchOnWindows(FixDraft &draft, const Plan &plan)
{
    for (const Step &step : plan.steps) {
        if (const auto *prepend = std::get_if<PrependPath>(&step.action))
            putFirstOnPath(draft, prepend->scope, prepend->folders);
        else if (!std::holds_alternative<PublishSettings>(step.action))
            draft.add(step.action, step.privileged);
    }
}

void finishOnWindows(FixDraft &draft)
{
    const qsizetype length = draftedRegistry(draft).forNewProcess().value("PATH").size();
    if (length > longestPathVariable && length > draft.pc->registry.forNewProcess().value("PATH").size())
        throw Error(Msg::PathTooLong, {QString::number(length)});
    for (const EditPath &edit : std::as_const(draft.paths)) {
        if (edit.after() != edit.before)
            draft.add(edit, edit.scope == Scope::System);
    }
    if (anyOf(draft.proposal.plan.steps, [](const Step &step) { return json::write(step.action)["scope"].isString(); }))
        draft.add(PublishSettings{Os::Windows});
}

} // namespace gpuready
