#include "tests/support/pure/RunSuite.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return gpuready::tests::runSuite(QCoreApplication::arguments());
}
