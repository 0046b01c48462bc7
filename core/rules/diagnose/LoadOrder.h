#pragma once

#include "core/model/snapshot/Loader.h"
#include "core/rules/choose/Needs.h"

namespace gpuready {

struct LoadCandidate
{
    QString path;
    Version version;
    Via via = Via::Nowhere;
    bool wins = false;
    JSON_FIELDS(path, version, via, wins)
};

// Every copy of one library in the loader's order, and then those that are on no search path.
struct LoadOrder
{
    QString name;
    QList<LoadCandidate> copies;
    JSON_FIELDS(name, copies)
};

// For the libraries that the goal would load. One that it needs is listed even if there is no copy.
QList<LoadOrder> loadOrders(const Snapshot &snapshot, const Needs &needs);

// The CUDA whose library names the goal asks for, and those of the names without which it cannot start.
Version cudaInNames(const Needs &needs);
QStringList requiredLibraries(Os os, const Needs &needs);

} // namespace gpuready
