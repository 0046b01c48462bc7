#include "tests/support/Suite.h"

#include <QApplication>

// Usage: gpuready-tests CLASS [Qt Test's arguments]. One class to a process, since Qt Test carries state between them.
int main(int argc, char **argv)
{
    using namespace gpuready;
    if (!tests::onWindows() && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    if (!tests::suites().contains(arguments.value(1))) {
        qWarning() << "Name one of" << tests::suites().keys();
        return 2;
    }
    const std::unique_ptr<QObject> suite = tests::suites()[arguments.takeAt(1)]();
    return QTest::qExec(suite.get(), arguments);
}
