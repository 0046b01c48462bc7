#pragma once

#include "core/model/catalog/Download.h"
#include "core/model/catalog/FrameworkBuild.h"

namespace gpuready {

// Where a new environment's NVIDIA libraries go.
enum class Route { Own, WholePc };
JSON_NAMES(Route, "own", "whole-pc")

// All that a new Python environment is made of.
struct Recipe
{
    Route route = Route::Own;
    QString name; // for its folder
    QString title;
    QList<FrameworkBuild> builds;
    QList<Goal> goals; // it is ready when all of these are

    Version python;
    std::optional<Python> base; // nothing when that Python has to be fetched
    qint64 pythonSize = 0;
    QStringList condaPackages; // a project's, which go beside a Python of its own

    QStringList pipArguments;
    QStringList laterArguments;
    QStringList lockedLines;
    qint64 packagesSize = 0; // 0 when unknown
    QList<Download> libraries;
    QString project; // its folder

    QStringList baseRequirements() const { return QStringList("python=" + python.toString()) + condaPackages; }
};

// Of a folder that `bundle` has filled with a Python and packages. A stored format: see docs/formats.md.
struct BundleContents
{
    static constexpr int currentFormat = 1;
    static constexpr const char *fileName = "gpuready-bundle.json";

    int format = currentFormat;
    Os os = Os::Linux;
    Route route = Route::Own;
    Version python;
    QList<FrameworkBuild> builds;
    QList<Download> libraries;
    JSON_FIELDS(format, os, route, python, builds, libraries)
};

} // namespace gpuready
