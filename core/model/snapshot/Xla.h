#pragma once

#include "core/model/snapshot/Environment.h"

// XLA_FLAGS, through which TensorFlow and JAX are told where the toolkit's compiler files are.
namespace gpuready {

QString xlaDataFolder(const Environment &environment);
// Where wheels keep those files, below a site-packages.
QStringList xlaRootsInWheels(const QString &packages);
// The variable's value with that folder in place of any other, and the remaining flags kept.
QString xlaFlagsWith(const Environment &environment, const QString &folder);

} // namespace gpuready
