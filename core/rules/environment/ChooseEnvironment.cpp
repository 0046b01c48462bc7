#include "core/rules/environment/ChooseEnvironment.h"

#include "core/base/Lists.h"
#include "core/rules/choose/Needs.h"
#include "core/rules/environment/ProjectChoice.h"
#include "core/rules/environment/Recipes.h"

namespace gpuready {

namespace {

constexpr const char *pythonComponent = "python";
constexpr const char *frameworkComponent = "framework";

// The bundle only narrows the catalog, so nothing that it names reaches a command unless the catalog names it too.
Catalog catalogWithin(const BundleContents &bundle, Catalog catalog)
{
    catalog.frameworks.removeIf([&](const FrameworkBuild &build) {
        return !anyOf(bundle.builds, [&](const FrameworkBuild &held) {
            return held.workload == build.workload && held.from == build.from && held.variant == build.variant;
        });
    });
    catalog.libraryPackages.removeIf([&](const Download &library) {
        return !anyOf(bundle.libraries, [&](const Download &held) {
            return held.requirement() == library.requirement() && held.release == library.release
                   && held.cuda == library.cuda;
        });
    });
    catalog.pythons.removeIf([&](const PythonRelease &release) { return release.version != bundle.python; });
    return catalog;
}

// Leaves only the frameworks that make a new environment needless, and the Pythons that one may be made from.
Snapshot withoutWhatWillNotDo(Snapshot pc, const Goal &goal, const EnvironmentWish &wish, const Catalog &catalog)
{
    const Snapshot whole = pc;
    for (Python &python : pc.pythons) {
        const bool lacksLibraries = wish.route == Route::Own && goal.isFramework() && packageOf(goal.workload, python)
                                    && needsOf({goal.workload, {}, true, python.path}, whole, catalog).usesToolkit;
        if (wish.mustBeNew || wish.project || python.isStranger || lacksLibraries)
            python.packages.clear();
        if (wish.bundle && python.version != wish.bundle->python)
            python.lacksVenv = true;
    }
    return pc;
}

Recommendation recommendForGoal(const Goal &goal, Route route, const Snapshot &pc, const Catalog &catalog)
{
    Recommendation answer = recommendOnRoute(goal, route, pc, catalog);
    if (!answer.recipe)
        return answer;
    const FrameworkBuild build = answer.recipe->builds.first();
    const QList<Version> versions = pythonsToChooseFrom(goal.python, pc, catalog);
    if (const Version *python
        = findIn(versions, [&](const Version &each) { return each.isWithin(build.pythonFrom, build.pythonTo); }))
        settlePython(answer, *python, goal.python, pc, catalog);
    else
        answer.recipe.reset();
    return answer;
}

} // namespace

Recommendation recommendEnvironment(const Goal &goal, const EnvironmentWish &wish, const Snapshot &snapshot,
                                    const Catalog &catalog)
{
    if (!goal.isFramework() && !wish.project)
        return recommendToInstall(goal, snapshot, catalog);
    const Catalog offered = wish.bundle ? catalogWithin(*wish.bundle, catalog) : catalog;
    const Snapshot pc = withoutWhatWillNotDo(snapshot, goal, wish, catalog);
    if (wish.project)
        return recommendForProject(*wish.project, goal, wish.route, pc, offered);
    return recommendForGoal(goal, wish.route, pc, offered);
}

QList<Download> downloadsOf(const Recommendation &recommendation, Os os)
{
    if (!recommendation.fits() || !recommendation.selection)
        return {};
    if (!recommendation.recipe)
        return recommendation.selection->downloads;

    const Recipe &recipe = *recommendation.recipe;
    QList<Download> downloads
        = recipe.route == Route::WholePc ? recommendation.selection->downloads : QList<Download>();
    if (!recipe.base)
        downloads << pythonDownload(recipe.python, os, recipe.pythonSize);
    downloads.append({.component = frameworkComponent, .os = os, .size = recipe.packagesSize, .package = recipe.title});
    return downloads + recipe.libraries;
}

Download pythonDownload(const Version &version, Os os, qint64 size)
{
    return {.component = pythonComponent,
            .version = version,
            .os = os,
            .size = size,
            .package = pythonComponent,
            .channel = Channel::CondaForge};
}

QList<License> licensesOf(const QList<Download> &downloads)
{
    QList<License> licenses;
    for (const Download &download : downloads) {
        if (download.component == pythonComponent) {
            licenses << License::Python;
            if (download.os == Os::Windows)
                licenses << License::VisualCpp;
        } else if (download.component != frameworkComponent) {
            licenses << (download.isCudnn() ? License::Cudnn : License::Cuda);
        }
    }
    std::sort(licenses.begin(), licenses.end());
    licenses.erase(std::unique(licenses.begin(), licenses.end()), licenses.end());
    return licenses;
}

} // namespace gpuready
