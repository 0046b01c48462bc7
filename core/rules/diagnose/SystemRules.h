#pragma once

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/diagnose/Cause.h"
#include "core/rules/diagnose/Rules.h"
#include "core/rules/diagnose/SystemCommands.h"

// Shared by the rules for drivers, compilers, OpenCL and the system's settings.
namespace gpuready::rules {

inline void setCause(Finding &finding, Cause cause)
{
    finding.message.arguments << nameOf(cause);
}

inline bool isReported(const Case &pc, Msg id)
{
    return anyOf(pc.findings, [&](const Finding &finding) { return finding.message.id == id; });
}

// These frameworks build kernels on the user's PC, with the toolkit's compiler or NVRTC.
inline bool compilesAtRunTime(const Goal &goal)
{
    return goal.workload == Workload::TensorFlow || goal.workload == Workload::Jax || goal.workload == Workload::CuPy;
}

inline QString mebibytesOf(qint64 bytes)
{
    return QString::number(bytes >> 20);
}

// Each reports at most one reason why the driver cannot start, and returns whether it did.
bool checkDriverStarts(Case &pc);
bool checkKernelModule(Case &pc);
bool checkDriverVersions(Case &pc);
bool checkNvidiaNodes(Case &pc);
bool checkUvm(Case &pc);
void reportDeniedNodes(Finding &finding, const QList<DeviceNode> &nodes);

// Whether CUDA_VISIBLE_DEVICES leaves no GPU. The second reports it, once.
bool hidesEveryGpu(const Case &pc);
void checkHiddenGpus(Case &pc);
// The variable's value, and the start-up file or the registry key that gives it.
QStringList evidenceOfVariable(const Case &pc, const QString &name);

void checkWindowsSettings(Case &pc);
void checkCompilers(Case &pc);
// Registrations that are missing or broken. True if one is, so that a missing device is only its echo.
bool checkOpenClDrivers(Case &pc);

} // namespace gpuready::rules
