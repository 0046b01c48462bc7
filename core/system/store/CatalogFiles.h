#pragma once

#include "core/model/catalog/Catalog.h"

namespace gpuready {

// The built-in catalog, with the tables of the administrator's file and then of the user's in place of its own. The
// user's may be empty. Throws, naming the file.
Catalog loadCatalog(const QString &usersFile);

QString administratorsCatalogFile();

} // namespace gpuready
