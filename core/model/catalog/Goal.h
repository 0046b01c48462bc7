#pragma once

#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

enum class Workload { Cuda, OpenCl, TensorFlow, PyTorch, Jax, OnnxRuntime, CuPy, CTranslate2, FasterWhisper };
JSON_NAMES(Workload, "cuda", "opencl", "tensorflow", "pytorch", "jax", "onnxruntime", "cupy", "ctranslate2",
           "faster-whisper")

QList<Workload> allFrameworks();
// The test that shows it working.
TestId provingTest(Workload workload);
// The Python module whose import loads its GPU code.
QString moduleOf(Workload framework);
// The package that is this framework in that environment, with or without GPU support; or null.
const PythonPackage *packageOf(Workload framework, const Python &python);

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

    bool isFramework() const { return workload != Workload::Cuda && workload != Workload::OpenCl; }
    bool usesCuda() const { return workload != Workload::OpenCl; }
    // Whether this package, which is the goal's framework, is a release and a build that will do.
    bool isMetBy(const PythonPackage &package) const;
    QString toString() const;
    // As its makers write it: "TensorFlow 2.2".
    QString title() const;
};

} // namespace gpuready
