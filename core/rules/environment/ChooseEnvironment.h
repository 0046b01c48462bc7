#pragma once

#include "core/model/python/ProjectPins.h"
#include "core/rules/choose/Recommendation.h"

namespace gpuready {

// What the user has said of the new environment, besides its goal.
struct EnvironmentWish
{
    Route route = Route::Own;
    bool mustBeNew = false; // even where another has the framework
    std::optional<ProjectPins> project;
    std::optional<BundleContents> bundle; // all that there is to choose from
};

// The same as recommendToInstall, with a recipe. With a project, the goal's framework, if any, is added to its own.
Recommendation recommendEnvironment(const Goal &goal, const EnvironmentWish &wish, const Snapshot &snapshot,
                                    const Catalog &catalog);

// Everything that following the recommendation would fetch. One package stands for a framework with all it depends on.
QList<Download> downloadsOf(const Recommendation &recommendation, Os os);
Download pythonDownload(const Version &version, Os os, qint64 size);

enum class License { Cuda, Cudnn, Python, VisualCpp };
JSON_NAMES(License, "cuda", "cudnn", "python", "visual-cpp")
// Of what gpuready itself asks for by name.
QList<License> licensesOf(const QList<Download> &downloads);

} // namespace gpuready
