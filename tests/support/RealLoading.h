#pragma once

// Libraries that the real loader loads, and real Python environments whose stand-in frameworks ask for them by name.

#include "core/base/Version.h"
#include "tests/support/Sandbox.h"

namespace gpuready::tests {

// It takes Linux, a C compiler and Python.
bool canLoadForReal();

// With nvcc and every library. Returns its root.
QString addLoadableToolkit(const Sandbox &pc, const Version &cuda);
// An unpacked archive. Returns its folder.
QString addLoadableCudnn(const Sandbox &pc, const Version &cudnn, const Version &cuda);

// These return the interpreter. TensorFlow asks for the toolkit's libraries; PyTorch has cuDNN 9.1.0 in a wheel.
QString addLoadingTensorFlow(const QString &prefix, const Version &release, const Version &cuda, int cudnnMajor);
QString addLoadingPyTorch(const QString &prefix);

// For each, from a new login shell with no activation: the releases that it gets, as "cuda-11.8 cudnn-8.9.7", or
// "fails".
QStringList loadedBy(const QStringList &interpreters);

} // namespace gpuready::tests

#define REQUIRE_REAL_LOADING()                                                                                         \
    if (!canLoadForReal())                                                                                             \
    QSKIP("It needs Linux, a C compiler and Python.")
