#pragma once

#include "core/flows/Checkup.h"
#include "core/flows/Supplies.h"

namespace gpuready {

// The one install sequence, which both programs drive:
//
//     gathered → planned → (review and apply `due`) → advanced → planned → … → runCheckup(`checkup`)
//
// It is a value, so that each of those can run on another thread. None of them changes the PC.
struct Installation
{
    // NVIDIA's installer comes only where there are no archives, and a Python environment only if it is wanted.
    enum class Stage { Installer, Files, Python, Test };

    Catalog catalog;
    Snapshot snapshot;
    Recommendation recommendation;
    Selection selection;
    Destination destination;
    ProbeOptions probeOptions;
    bool onlySwitches = false; // to the installed toolkit
    bool offersVenv = false;   // it is planned even while it is not wanted
    bool wantsVenv = false;
    Supplies supplies;

    Stage stage = Stage::Files;
    Proposal proposal;              // the installer's, then that of the files and settings
    std::optional<Plan> pythonPlan; // nothing when the framework is there already, or no Python suits it

    // What this stage is to apply.
    Proposal due() const;
    bool areFilesDone() const { return stage > Stage::Files; }
    bool makesVenv() const { return wantsVenv && pythonPlan; }
    QString newInterpreter() const;
    QString newShortcut() const;
    // Every test, in a new terminal's environment, on the files that were just placed.
    CheckupOptions checkup() const;
};

// With the downloads checked and unpacked. `cudnnFile`, if any, replaces cuDNN's.
Installation gathered(Installation work, const Source &source, const QString &cudnnFile, const Monitor &monitor);
// With this stage planned afresh.
Installation planned(Installation work, const Monitor &monitor);
// At the next stage, once what was due has been applied.
Installation advanced(Installation work);

} // namespace gpuready
