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
    QString place;             // the new environment's folder, if the user has chosen one
    QString bundle;            // the folder that holds its packages, if they are not to be downloaded
    Supplies supplies;

    Stage stage = Stage::Files;
    Proposal proposal;              // the installer's, then that of the files and settings
    std::optional<Plan> pythonPlan; // nothing without a recipe

    // What this stage is to apply.
    Proposal due() const;
    // Then the environment is the whole job.
    bool isOwnRoute() const { return recommendation.recipe && recommendation.recipe->route == Route::Own; }
    bool areFilesDone() const { return stage > Stage::Files && !isOwnRoute(); }
    bool makesVenv() const { return recommendation.recipe.has_value(); }
    std::optional<MakePythonEnvironment> newVenv() const;
    // Every test, in a new terminal's environment, on the files that were just placed.
    CheckupOptions checkup() const;
};

// Where the catalog has not seen the recipe's libraries, asks their channel, and fills in their sizes. Throws
// Msg::ChannelLacksLibraries. It downloads no package.
Recommendation confirmedByChannel(Recommendation recommendation, Os os, const QString &bundle, const Monitor &monitor);

// With the downloads checked and unpacked. `cudnnFile`, if any, replaces cuDNN's.
Installation gathered(Installation work, const Source &source, const QString &cudnnFile, const Monitor &monitor);
// With this stage planned afresh.
Installation planned(Installation work, const Monitor &monitor);
// At the next stage, once what was due has been applied.
Installation advanced(Installation work);

} // namespace gpuready
