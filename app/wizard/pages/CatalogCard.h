#pragma once

#include "app/wizard/Setup.h"
#include "app/wizard/pages/Page.h"

namespace gpuready::wizard {

// Offers an update where the catalog is old or lacks the chosen release, and says what the update brought.
void addCatalogCard(Page &page, Setup &setup);

} // namespace gpuready::wizard
