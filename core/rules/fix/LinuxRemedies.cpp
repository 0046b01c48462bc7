// Variables on Linux. The user's own lines are never edited: our settings are read after them.
#include "core/base/Hash.h"
#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/model/plan/FixNames.h"
#include "core/rules/fix/FixDraft.h"
#include "core/rules/plan/LibraryLinks.h"
#include "core/rules/plan/ShellFiles.h"

namespace gpuready {

namespace {

// What our files can change. Without a login shell's answer, this process's environment stands in for it.
Environment savedEnvironment(const FixDraft &draft)
{
    return draft.pc->newTerminalEnvironment.value_or(draft.pc->environment());
}

Settings &settingsOf(FixDraft &draft)
{
    return draft.settings ? *draft.settings : draft.settings.emplace(draft.disk->shells.settingsToEdit({}));
}

Fixes &fixesFor(FixDraft &draft, const QString &variable)
{
    // Nearly every profile adds to PATH, and keeps what it holds.
    if (draft.scope == Scope::System && variable != "PATH" && draft.disk->ownStartUpText.contains(variable))
        throw Error(Msg::FixNeedsOwnSettings, {variable});
    Settings &settings = settingsOf(draft);
    // What it puts right is set again at every start.
    settings.yieldsToParent = false;
    return settings.fixes;
}

void takeOffLoader(FixDraft &draft, const QString &folder)
{
    const QString resolved = draft.disk->resolvedFolders.value(folder, folder);
    bool isSearched = anyOf(draft.pc->libraries, [&](const LibraryCopy &copy) {
        return copy.isSystemWide && folderOf(copy.path) == folder;
    });
    for (const LoaderFile &loader : draft.disk->loaderFiles) {
        const QStringList lines = loader.folders.keys(resolved);
        if (lines.isEmpty())
            continue;
        if (loader.file.owner)
            throw Error(Msg::LoaderFileOwnedByPackage,
                        {loader.file.path, nameOf(*loader.file.owner),
                         commandLine(Os::Linux, {"sudoedit", loader.file.path}) + " && sudo ldconfig"});
        draft.loaderEdits[loader.file.path] += lines;
        draft.loaderEdits[loader.file.path].removeDuplicates();
        isSearched = true;
    }
    if (isSearched && isSystemFolder(Os::Linux, resolved))
        throw Error(Msg::UnsafeToChange, {folder});
    // With no file that names it, the cache is merely out of date.
    draft.refreshesCache = draft.refreshesCache || isSearched;
}

} // namespace

void draftOnLinux(FixDraft &draft, const remedies::PutOnPath &remedy)
{
    const bool isThere
        = savedEnvironment(draft).folders(remedy.variable).mid(0, remedy.folders.size()) == remedy.folders;
    if (isThere && draft.proposal.plan.toolkit.isEmpty())
        return;
    fixesFor(draft, remedy.variable).putFirst(remedy.variable, remedy.folders);
    for (const QString &folder : remedy.folders) {
        if (draft.scope == Scope::System)
            draft.noteIfOpen(folder);
    }
}

void draftOnLinux(FixDraft &draft, const remedies::TakeOffPath &remedy)
{
    // A shell compares text, so it is given each spelling that the variable has.
    const QStringList entries
        = filtered(savedEnvironment(draft).value(remedy.variable).split(':', Qt::SkipEmptyParts),
                   [&](const QString &entry) { return remedy.folders.contains(storedPath(Os::Linux, entry)); });
    if (remedy.variable == "PATH"
        && anyOf(entries, [](const QString &entry) { return isSystemFolder(Os::Linux, entry); }))
        throw Error(Msg::UnsafeToChange, {remedy.variable});
    if (!entries.isEmpty())
        fixesFor(draft, remedy.variable).drop(remedy.variable, entries);
    if (remedy.variable == "LD_LIBRARY_PATH") {
        for (const QString &folder : remedy.folders)
            takeOffLoader(draft, folder);
    }
}

void draftOnLinux(FixDraft &draft, const remedies::SetValue &remedy)
{
    const Environment saved = savedEnvironment(draft);
    if (remedy.value == (saved.has(remedy.name) ? std::optional(saved.value(remedy.name)) : std::nullopt))
        return;
    if (draft.scope == Scope::System && !(remedy.value ? mayBeSetForAllUsers : mayBeUnsetForAllUsers)(remedy.name))
        throw Error(Msg::FixNeedsOwnSettings, {remedy.name});
    if (remedy.value && draft.scope == Scope::System)
        draft.noteIfOpen(storedPath(Os::Linux, *remedy.value));
    if (remedy.value)
        fixesFor(draft, remedy.name).set(remedy.name, *remedy.value);
    else
        fixesFor(draft, remedy.name).unset(remedy.name, saved.value(remedy.name));
}

void draftRemedy(FixDraft &draft, const remedies::OfferLibraries &remedy)
{
    const QString variable = "LD_LIBRARY_PATH";
    const auto isOffered = [&](const QString &folder) { return remedy.folders.contains(folder); };
    if (const QString *odd
        = findIn(remedy.folders, [](const QString &folder) { return !canBeOnSearchPath(Os::Linux, folder); }))
        throw Error(Msg::UnusablePath, {*odd});

    const bool wasAccountWide = anyOf(draft.pc->loading.accountFolders, isOffered);
    if (wasAccountWide && draft.scope != Scope::System && !draft.disk->shells.current)
        throw Error(Msg::FixNeedsAllUsers, {variable});
    Settings &settings = settingsOf(draft);
    settings.libraryFolders.removeIf(isOffered);
    for (QMap<QString, QStringList> *lists : {&settings.fixes.first, &settings.fixes.next}) {
        (*lists)[variable].removeIf(isOffered);
        if (lists->value(variable).isEmpty())
            lists->remove(variable);
    }
    settings.boundFolders = remedy.folders + settings.boundFolders;
    settings.boundFolders.removeDuplicates();
    for (const Action &action : planLinks(settings, remedy.folders, true, {}, draft.disk->links))
        draft.add(action, draft.scope == Scope::System);
    if (wasAccountWide)
        draft.note({Msg::DesktopKeepsOldPath, {}});
    if (draft.scope == Scope::System) {
        for (const QString &folder : remedy.folders)
            draft.noteIfOpen(folder);
    }
}

void draftSwitchOnLinux(FixDraft &draft, const Plan &plan, const ShellsOnDisk &shells)
{
    // The shells' files are planned again at the end, with what other remedies have added to them.
    Settings settings = shells.current.value_or(Settings());
    for (const Step &step : plan.steps) {
        const auto *write = std::get_if<WriteSettings>(&step.action);
        if (write && write->syntax != Syntax::Loader)
            settings = write->settings;
        else if (std::holds_alternative<PublishSettings>(step.action))
            draft.refreshesCache = true;
        else if (!std::holds_alternative<AddLine>(step.action))
            draft.add(step.action, step.privileged);
    }
    if (!draft.settings)
        draft.settings = settings;
}

void finishOnLinux(FixDraft &draft)
{
    if (draft.settings) {
        Proposal shells{.plan = {.purpose = Purpose::Fix}};
        for (const Action &action : planShellFiles(shells, *draft.settings, std::nullopt, draft.disk->shells))
            draft.add(action, draft.scope == Scope::System);
        for (const Message &note : std::as_const(shells.notes))
            draft.note(note);
    }
    for (const LoaderFile &loader : draft.disk->loaderFiles) {
        const QStringList folders = draft.loaderEdits.value(loader.file.path);
        if (!folders.isEmpty())
            draft.add(EditLoaderFile{loader.file.path, loader.file.state, folders,
                                     sha256Of(withoutLoaderFolders(loader.text, folders))},
                      true);
    }
    if (draft.refreshesCache)
        draft.add(PublishSettings{Os::Linux}, true);
}

} // namespace gpuready
