#pragma once

#include "core/rules/support/Fleet.h"

#include <QTreeWidget>

namespace gpuready::wizard {

// The PCs under their causes. A column sorts the PCs within each cause, and the causes keep their order.
class FleetTable : public QTreeWidget
{
public:
    FleetTable(const Fleet &fleet, const QString &current);

    // Empty for a row that is no PC.
    static QString nameIn(const QTreeWidgetItem *item);
    QStringList selectedNames() const;

private:
    QTreeWidgetItem *addGroup(const QString &label, qsizetype count);
};

} // namespace gpuready::wizard
