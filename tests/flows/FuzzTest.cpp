#include "core/system/io/FileIo.h"
#include "tests/support/Files.h"
#include "tests/support/FuzzTargets.h"
#include "tests/support/pure/Suite.h"

namespace gpuready::tests {

// Every input that has ever broken a parser. Its name begins with its target's.
class FuzzTest : public QObject
{
    Q_OBJECT

private slots:
    void noneDoesSoAgain()
    {
        const QString folder = GPUREADY_SOURCE "/tests/data/fuzz/";
        const QStringList names = fileNamesIn(folder, {"*"});
        QVERIFY(!names.isEmpty());
        for (const QString &name : names) {
            const QString error
                = errorOf([&] { fuzzTargets().value(name.section('-', 0, 0))(readFile(folder + name)); });
            QVERIFY2(error != "internal-error", qPrintable(name));
        }
    }
};

ADD_SUITE(FuzzTest)

} // namespace gpuready::tests

#include "FuzzTest.moc"
