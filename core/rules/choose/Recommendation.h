#pragma once

#include "core/model/python/Recipe.h"
#include "core/rules/choose/FromSource.h"

namespace gpuready {

// One stack that would run the goal.
struct Selection
{
    Goal goal; // with the framework's release filled in, where the catalog names one
    std::optional<FrameworkBuild> build;
    bool hasFramework = false; // in goal.python
    Version driver;            // the oldest that will do

    Version cuda; // unknown when the goal needs no toolkit
    std::optional<Toolkit> installedToolkit;
    QList<Part> parts; // those that are still to be installed
    Version cudnn;
    std::optional<Cudnn> installedCudnn;
    QList<Download> downloads;

    const Download *installer() const;
    const Download *cudnnDownload() const;
    bool usesCudnn() const { return cuda.isKnown() ? !build || build->cudnn.isKnown() : installedToolkit.has_value(); }
    // Whether the framework, if there is one, would accept that cuDNN.
    bool isServedBy(const Version &other) const;
    // Null for what is already there, as `recommend` reports them.
    Version cudaToInstall() const { return parts.isEmpty() ? Version() : cuda; }
    Version cudnnToInstall() const { return installedCudnn ? Version() : cudnn; }
    // NVIDIA's file name is not known, so it has to be picked on their page.
    bool needsToolkitByHand() const;
};

enum class Prospect { Fits, NeedsDriver, NeedsAdministrator, NoFit, Unknown };
JSON_NAMES(Prospect, "fits", "needs-driver", "needs-administrator", "no-fit", "unknown")

struct Recommendation
{
    Goal goal;
    Prospect prospect = Prospect::Unknown;
    // What to install; or, with a driver or an administrator needed, what could then be installed.
    std::optional<Selection> selection;
    QList<Message> reasons;
    QStringList pipArguments;     // after "pip install"; empty when there is nothing to install
    std::optional<Recipe> recipe; // where a new environment was asked for, and is needed
    // When the goal does not fit: the newest release that does, as things are.
    std::optional<Goal> alternative;
    std::optional<FromSource> fromSource;

    bool fits() const { return prospect == Prospect::Fits; }
};

// Weighs the GPU, then the driver, then the framework's library names. A driver that was not asked is taken to be the
// newest that the card can have.
Recommendation recommend(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog);
// The same, but a PC with no NVIDIA GPU is taken to be waiting for one.
Recommendation recommendToInstall(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog,
                                  Route route = Route::WholePc);
// Nothing where there is a GPU to recommend for.
std::optional<Recommendation> answerWithoutGpu(const Goal &goal, const Snapshot &snapshot);
// Whether the catalog has a release that the goal means.
bool isListed(const Goal &goal, const Catalog &catalog);

// Whether a new environment can be made from it.
bool canBeBase(const Python &python);

// Adds what a PC with Visual Studio would fetch as well.
void addBuildRules(Selection &selection, Os os, const Catalog &catalog);

} // namespace gpuready
