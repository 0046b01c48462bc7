// Settings for one Python environment, in files of our own that it reads when it starts.

#include "core/rules/choose/Bindings.h"
#include "core/rules/choose/Needs.h"
#include "core/rules/fix/FixDraft.h"
#include "core/rules/plan/PythonBinding.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

PythonEdit &editOf(FixDraft &draft, const QString &python)
{
    if (!draft.disk->pythons.contains(python))
        throw Error(Msg::NoPlaceInPython, {draft.shown(python)});
    return draft.pythons[python];
}

// In ASCII, since Python reads a .pth file in the local code page, and by UTF-16 unit, which it hands to Windows.
QString pythonQuoted(const QString &folder)
{
    static const QRegularExpression plain(R"([A-Za-z0-9 :._()-])");
    QString text;
    for (const QChar unit : nativePath(Os::Windows, folder)) {
        if (unit == '\\')
            text += R"(\\)";
        else if (unit.unicode() < 0x80 && QString(unit).contains(plain))
            text += unit;
        else
            text += QString::asprintf("\\u%04x", static_cast<unsigned>(unit.unicode()));
    }
    return '"' + text + '"';
}

// For extensions of any name, which no import hook could wait for.
void writeDllFolders(FixDraft &draft, const BindingOnDisk &disk, const QStringList &folders)
{
    const QString name = "gpuready-dll-folders.pth";
    const Profile file = disk.files.value(name);
    QStringList lines = file.text.split('\n', Qt::SkipEmptyParts);
    // Before 3.8 there is no such function, and Python prints the error of any line that fails.
    for (const QString &folder : folders)
        lines
            << QString(
                   R"(import os; hasattr(os, "add_dll_directory") and os.path.isdir(%1) and os.add_dll_directory(%1))")
                   .arg(pythonQuoted(folder));
    lines.removeDuplicates();
    const QString text = lines.join('\n') + '\n';
    if (text == file.text)
        return;
    for (const QString &folder : disk.missingFolders)
        draft.add(MakeFolder{folder});
    draft.add(WriteText{disk.folder + '/' + name, file.state, text,
                        "os.add_dll_directory: " + draft.shown(folders.join(", "))});
}

SwapPackages swapOf(const FixDraft &draft, const QString &interpreter, const PackageSet &set)
{
    const SwapOnDisk disk = draft.disk->swaps.value(interpreter);
    SwapPackages step{disk.sitePackages, draft.pc->os, interpreter, {}, set, disk.constraints, disk.keptIn};
    if (const Python *python = pythonFor({.python = interpreter}, *draft.pc))
        step.baseLibraries = condaLibrariesForPath(step.os, *python);
    return step;
}

} // namespace

void draftRemedy(FixDraft &draft, const remedies::Bind &remedy)
{
    Bindings &bindings = editOf(draft, remedy.python).bindings;
    if (bindings.isEmpty())
        bindings = draft.disk->pythons[remedy.python].current;
    Binding binding = remedy.binding;
    if (const Python *python = pythonFor({.python = remedy.python}, *draft.pc))
        binding = sparingOtherFrameworks(binding, remedy.module, *python, *draft.pc, *draft.catalog);
    bindings[remedy.module] = combined(bindings.value(remedy.module), binding);
}

void draftRemedy(FixDraft &draft, const remedies::AddDllFolders &remedy)
{
    editOf(draft, remedy.python).dllFolders += remedy.folders;
}

void draftRemedy(FixDraft &draft, const remedies::ReplacePackages &remedy)
{
    if (const std::optional<Message> refusal = draft.disk->swaps.value(remedy.python).refusal)
        throw Error(*refusal);
    std::optional<PackageSet> &set = draft.pythons[remedy.python].packages;
    if (!set)
        set = remedy.set;
    // pip takes one index at a time, so the other set waits for the next fix.
    if (set->index != remedy.set.index)
        throw Error(Msg::FixesConflict, {draft.shown(remedy.python)});
    set->libraries += filtered(remedy.set.libraries,
                               [&](const Download &each) { return !set->requirements.contains(each.requirement()); });
    for (const auto list : {&PackageSet::removed, &PackageSet::requirements, &PackageSet::modules}) {
        (*set).*list += remedy.set.*list;
        ((*set).*list).removeDuplicates();
    }
}

void finishForPythons(FixDraft &draft)
{
    for (const auto &[python, edit] : std::as_const(draft.pythons).asKeyValueRange()) {
        const BindingOnDisk disk = draft.disk->pythons.value(python);
        if (edit.packages)
            draft.add(swapOf(draft, python, *edit.packages));
        if (!edit.bindings.isEmpty()) {
            for (const Action &action : planBindings(draft.pc->os, edit.bindings, disk))
                draft.add(action);
        }
        if (!edit.dllFolders.isEmpty())
            writeDllFolders(draft, disk, edit.dllFolders);
    }
}

} // namespace gpuready
