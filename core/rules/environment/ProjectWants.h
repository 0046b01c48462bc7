#pragma once

#include "core/model/catalog/Catalog.h"
#include "core/model/python/ProjectPins.h"

// What a project's pins mean for its frameworks.
namespace gpuready {

// One framework that a project needs, and what its pins leave of it.
struct Want
{
    Workload workload = allFrameworks().first();
    QList<Requirement> pins; // its own and its add-ons'
    VersionRange versions;
    QString variant;

    bool allows(const FrameworkBuild &build) const;
};

// Those of the project's lines that hold for that system and Python.
QList<Requirement> requirementsFor(const ProjectPins &project, Os os, const Version &python);
// Those that need NVIDIA's libraries beside them come first.
QList<Want> wantsAmong(const QList<Requirement> &requirements);
// The project's pin that the build cannot live with, and what the build needs instead.
std::optional<std::pair<Requirement, QString>> clashWith(const FrameworkBuild &build,
                                                         const QList<Requirement> &requirements);
// The pin that rules this Python out, if one does.
std::optional<Requirement> pinAgainst(const Version &python, const ProjectPins &project,
                                      const QList<Requirement> &requirements, const Catalog &catalog);
// Whether it names the framework or an add-on of it.
bool isOfFramework(const Requirement &requirement, Workload workload);
// Whether the line is replaced by our own choice of a build, or of NVIDIA's libraries.
bool isChosenByUs(const Requirement &requirement, const QList<Want> &wants);

} // namespace gpuready
