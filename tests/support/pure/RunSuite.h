#pragma once

#include "tests/support/pure/Suite.h"

#include <QTest>

namespace gpuready::tests {

// Takes a class's name, then Qt Test's arguments. One class to a process, since Qt Test carries state between them.
inline int runSuite(QStringList arguments)
{
    if (!suites().contains(arguments.value(1))) {
        qWarning() << "Name one of" << suites().keys();
        return 2;
    }
    const std::unique_ptr<QObject> suite = suites()[arguments.takeAt(1)]();
    return QTest::qExec(suite.get(), arguments);
}

} // namespace gpuready::tests
