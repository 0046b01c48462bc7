#pragma once

#include <QMap>
#include <QStringList>

namespace gpuready::platform {

// The folders that the loader searches with no variable set, in its order.
QStringList defaultLibraryFolders();
// Linux's loader cache: for each name, its entries for this processor in order. The files need not exist.
QMap<QString, QStringList> loaderCache();

} // namespace gpuready::platform
