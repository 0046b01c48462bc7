#pragma once

#include "app/wizard/widgets/Blocks.h"
#include "core/text/documents/Document.h"

namespace gpuready::wizard {

// All but its title, so that the window shows just what is saved or printed.
QWidget *documentView(const Document &document);

} // namespace gpuready::wizard
