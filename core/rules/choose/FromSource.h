#pragma once

#include "core/model/catalog/Catalog.h"

namespace gpuready {

// A TensorFlow built for a card that its wheel leaves out.
struct FromSource
{
    SourceBuild tools;
    FrameworkBuild build;
    Capability gpu;
    JSON_FIELDS(tools, build, gpu)

    // From 2.18 on, Bazel fetches CUDA and cuDNN by itself.
    bool needsToolkit() const { return tools.release < Version{2, 18}; }
};

// Nothing unless the goal names a release whose wheel is of no use, while its CUDA and cuDNN do run on the card.
std::optional<FromSource> fromSource(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog);

} // namespace gpuready
