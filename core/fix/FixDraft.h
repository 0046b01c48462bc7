#pragma once

#include "core/fix/FixPlan.h"

// The parts of planFix. Each throws the reason when a mend must be declined.
namespace gpuready {

// What one Python environment is to be given.
struct PythonEdit
{
    Bindings bindings;
    QStringList dllFolders;
};

// A fix while it is put together. What several mends may change is kept as a value, and becomes one step at the end.
struct FixDraft
{
    const Snapshot *pc = nullptr;
    const FixSite *site = nullptr;
    std::optional<Scope> scope;

    Proposal proposal;
    std::optional<Goal> install;
    QMap<QString, std::optional<QString>> values;
    std::optional<Settings> settings;
    QMap<QString, QStringList> loaderEdits;
    bool refreshesCache = false;
    QMap<Scope, EditPath> paths;
    QMap<QString, PythonEdit> pythons;

    // The same step twice is one step. Another for the same file or variable is a conflict.
    void add(const Action &action, bool privileged = false);
    void note(const Message &message);
    // For a folder that all users will run code from.
    void noteIfOpen(const QString &folder);
    QString shown(const QString &path) const { return nativePath(pc->os, path); }
};

void draftMend(FixDraft &draft, const mends::Relink &mend);
void draftMend(FixDraft &draft, const mends::SetAside &mend);
void draftMend(FixDraft &draft, const mends::MakeReadable &mend);
void draftMend(FixDraft &draft, const mends::RegisterOpenCl &mend);
void draftMend(FixDraft &draft, const mends::CopyBuildRules &mend);
void draftMend(FixDraft &draft, const mends::JoinGroup &mend);
void draftMend(FixDraft &draft, const mends::ReloadUvm &mend);

void draftOnLinux(FixDraft &draft, const mends::PutOnPath &mend);
void draftOnLinux(FixDraft &draft, const mends::TakeOffPath &mend);
void draftOnLinux(FixDraft &draft, const mends::SetValue &mend);
void draftMend(FixDraft &draft, const mends::OfferLibraries &mend);
void draftSwitchOnLinux(FixDraft &draft, const Plan &plan, const ShellSite &shells);
void finishOnLinux(FixDraft &draft);

void draftOnWindows(FixDraft &draft, const mends::PutOnPath &mend);
void draftOnWindows(FixDraft &draft, const mends::TakeOffPath &mend);
void draftOnWindows(FixDraft &draft, const mends::SetValue &mend);
void draftMend(FixDraft &draft, const mends::DropRepeats &mend);
void draftMend(FixDraft &draft, const mends::UsePlainTemp &mend);
void draftSwitchOnWindows(FixDraft &draft, const Plan &plan);
void finishOnWindows(FixDraft &draft);

void draftMend(FixDraft &draft, const mends::Bind &mend);
void draftMend(FixDraft &draft, const mends::AddDllFolders &mend);
void finishForPythons(FixDraft &draft);

// What to type for one open terminal to have the variables that these mends ask for. Empty if they ask for none.
QString terminalLines(const Snapshot &snapshot, const QList<Mend> &mends);

} // namespace gpuready
