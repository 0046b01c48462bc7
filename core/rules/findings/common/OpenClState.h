#pragma once

#include "core/rules/findings/Case.h"

// Why OpenCL lists no GPU.
namespace gpuready::findings {

// The goal is OpenCL, and it has none.
bool wantsOpenClGpu(const Case &pc);
bool isNvidiasDriverAtFault(const Case &pc);
// It wants one, and no driver, permission or registration accounts for that.
bool isOpenClUnexplained(const Case &pc);
// A fault here is nothing to CUDA, and no more than a warning while OpenCL has another GPU.
Severity openClSeverity(const Case &pc);

QList<OpenClDriver> brokenDrivers(const Case &pc);
QList<OpenClDriver> driversToRegister(const Case &pc);
QStringList openClDeviceNames(const OpenCl &openCl);
// One with no device whose name holds this, or null.
const OpenClPlatform *emptyPlatform(const Case &pc, const QString &name);

// Mesa's Rusticl hides every GPU until it is told which of these drivers to use.
QStringList rusticlDrivers(const Snapshot &snapshot);
const OpenClPlatform *switchedOffRusticl(const Case &pc);

} // namespace gpuready::findings
