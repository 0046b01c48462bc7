#pragma once

#include "core/model/catalog/Frameworks.h"
#include "core/model/diagnosis/Layer.h"
#include "core/model/selftest/TestResult.h"
#include "core/model/snapshot/Part.h"

#include <functional>

namespace gpuready {

enum class Depth {
    Check, // what takes about a second, and the goal's framework
    Full,  // also nvcc, training, and OpenCL on a CPU
    Deep   // also the maths libraries and the memory, and all of it on every GPU
};

// All about one self-test but its code, which is in core/system/vendor or, for a framework, in kernels/frameworks.
struct TestKind
{
    TestId id = TestId::CudaVectorAdd;
    QString name;                   // its public id
    std::function<QString()> label; // in the current language
    Layer layer = Layer::Cuda;      // that is broken if it fails
    QList<Layer> proves;
    Depth depth = Depth::Check;   // the least that runs it
    std::optional<Part> part;     // of the toolkit, whose library it calls
    QString libraries = "cudart"; // how the names of those that it uses begin, besides the driver's
    bool trains = false;
    bool isListedWithoutGpu = true; // a row of skips says no more than the first few
};

// In the order in which they run.
const QList<TestKind> &allTestKinds();
const TestKind &kindOf(TestId id);

// The test that shows it working.
TestId provingTest(Workload workload);
// The framework whose script a test runs, which must be one in Python.
const Framework &frameworkTestedBy(TestId id);

inline bool runsInPython(TestId id)
{
    return kindOf(id).layer == Layer::Framework;
}

inline bool trains(TestId id)
{
    return kindOf(id).trains;
}

} // namespace gpuready
