#pragma once

#include "core/model/catalog/Catalog.h"

namespace gpuready {

// The card that a PCI id, or a name as people type it, stands for. Throws Msg::UnknownGpu, or Msg::AmbiguousGpu with
// the candidates when they differ in what they can run.
Gpu gpuNamed(const QString &text, const Catalog &catalog);

} // namespace gpuready
