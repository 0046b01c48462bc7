#include "tests/support/pure/RunSuite.h"

#include <QApplication>

int main(int argc, char **argv)
{
    if (!gpuready::tests::onWindows() && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return gpuready::tests::runSuite(QApplication::arguments());
}
