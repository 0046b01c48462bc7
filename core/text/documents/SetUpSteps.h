#pragma once

#include "core/model/catalog/AmdArchive.h"
#include "core/rules/choose/Recommendation.h"
#include "core/text/documents/Document.h"

// The parts of setting up that only a person can do.
namespace gpuready {

// OpenCL's runtime for each GPU; the compiler that a toolkit takes; or what a build from source needs.
Document stepsBeyond(const Recommendation &recommendation, const Snapshot &snapshot, const Catalog &catalog);
// What AMD's installer would do to this PC, and the commands that run it.
Document reviewOf(const AmdArchive &archive, const Snapshot &snapshot, const Catalog &catalog);
// Empty when the PC has a compiler that the toolkit accepts.
Document compilerSteps(const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog);

} // namespace gpuready
