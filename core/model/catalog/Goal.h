#pragma once

#include "core/model/catalog/Frameworks.h"
#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// What the user wants to run.
struct Goal
{
    Workload workload = Workload::Cuda;
    Version version; // a prefix; unknown means any
    // False when we chose it for them. What is merely absent is then no fault.
    bool isStated = true;
    QString python;  // the interpreter to judge; empty means the first that has the framework
    QString variant; // of its builds, such as "cu118"; empty means any
    Version oldest;  // the oldest release that will do
    JSON_FIELDS(workload, version, isStated, python, variant, oldest)

    // "cuda==11.8", "TensorFlow 2.2", "tf2.10", or as pip takes it: "torch==2.1.0+cu118". Throws Msg::UnknownGoal.
    static Goal parse(const QString &text);
    // CUDA on an NVIDIA PC, else OpenCL.
    static Goal assumedFor(const Snapshot &snapshot);
    // The frameworks that this PC's Python environments hold, each release once.
    static QList<Goal> foundIn(const Snapshot &snapshot);
    // The framework that an environment is for, if it has one that can use a GPU.
    static std::optional<Goal> mainOf(const Python &python);

    bool isFramework() const { return workload != Workload::Cuda && workload != Workload::OpenCl; }
    bool usesCuda() const { return workload != Workload::OpenCl; }
    const Framework &framework() const { return frameworkOf(workload); }
    // Whether this release has no GPU code for that system any more.
    bool hasLeftWindows(Os os) const;
    // Whether this package, which is the goal's framework, is a release and a build that will do.
    bool isMetBy(const PythonPackage &package) const;
    QString toString() const;
    // As its makers write it: "TensorFlow 2.2".
    QString title() const;
};

} // namespace gpuready
