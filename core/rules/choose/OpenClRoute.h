#pragma once

#include "core/model/catalog/Catalog.h"

namespace gpuready {

// How one GPU gets OpenCL.
struct OpenClRoute
{
    Gpu gpu;
    OpenClRuntime runtime = OpenClRuntime::None;
    bool isListed = false;         // OpenCL has it already
    bool isGuess = false;          // the catalog lacks the card, so this is its maker's most general runtime
    bool hasLegacyPackage = false; // AMD's amdgpu-pro serves it too, on the distributions of its time
    JSON_FIELDS(gpu, runtime, isListed, isGuess, hasLegacyPackage)
};

// One for each GPU of NVIDIA's, AMD's or Intel's, a card before a built-in one.
QList<OpenClRoute> openClRoutes(const Snapshot &snapshot, const Catalog &catalog);
bool listsGpuOf(const OpenCl &openCl, Vendor vendor);

} // namespace gpuready
