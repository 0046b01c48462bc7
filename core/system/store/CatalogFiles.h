#pragma once

#include "core/system/store/PendingCatalog.h"

namespace gpuready {

// The built-in catalog, with the tables of the administrator's file and then of the user's in place of its own. The
// user's may be empty. Throws, naming the file.
Catalog loadCatalog(const QString &usersFile);
// The same, with this user's updates. It has read every file when it returns, and goes on with the built-in catalog.
PendingCatalog startLoadingCatalog(const QString &usersFile);

QString administratorsCatalogFile();
// Throws Msg::UnreadableData if a name in it could be more than a name in a path or a command.
void requirePlainNames(const Catalog &catalog);

// What this user's updates have found. The worker never reads it. Empty if there was none; throws if it is damaged.
Catalog savedAdditions();
void saveAdditions(const Catalog &additions);
// Never throws: a damaged file adds nothing.
Catalog withSavedAdditions(const Catalog &catalog);
QString catalogAdditionsFile();

} // namespace gpuready
