#include "core/model/snapshot/Python.h"

#include "core/base/Lists.h"

#include <QDir>
#include <QRegularExpression>

namespace gpuready {

const PythonPackage *Python::find(const QString &pattern) const
{
    // QDir::match would compile the pattern again for each package.
    QList<QRegularExpression> wildcards;
    for (const QString &each : QDir::nameFiltersFromString(pattern))
        wildcards << QRegularExpression::fromWildcard(each, Qt::CaseInsensitive);
    return findIn(packages, [&](const PythonPackage &package) {
        return anyOf(wildcards, [&](const QRegularExpression &each) { return each.match(package.name).hasMatch(); });
    });
}

} // namespace gpuready
