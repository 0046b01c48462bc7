#pragma once

#include "core/rules/findings/Rule.h"

// The toolkit's and cuDNN's libraries that would fail to load.
namespace gpuready::findings {

// The case's `cudnn` must be known.
QList<LoadFault> findLoadFaults(const Case &pc);
QList<LoadFault> loadFaultsOf(const Case &pc, LoadFault::Kind kind);

// Not cut short, for another processor, or misnamed.
bool isSoundCopy(const Case &pc, const LibraryCopy &copy);
// "a → b → leaf"
QString chainOf(const Case &pc, const LibraryImport &import);

Finding withRemediesForBadCopy(const Case &pc, const LoadFault &fault, Finding finding);

// For a fault that has a copy.
template<class Values>
Finding forBadCopy(const Case &pc, const LoadFault &fault, const Values &values)
{
    return withRemediesForBadCopy(pc, fault, found(fault.severity, fault.layer, values, fault.evidence));
}

} // namespace gpuready::findings
