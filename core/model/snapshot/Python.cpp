#include "core/model/snapshot/Python.h"

#include "core/base/Lists.h"

#include <QDir>

namespace gpuready {

const PythonPackage *Python::find(const QString &pattern) const
{
    return findIn(packages, [&](const PythonPackage &package) { return QDir::match(pattern, package.name); });
}

} // namespace gpuready
