#include "tests/support/pure/Suite.h"

#include <QTest>

namespace gpuready::tests {

// Versions as NVIDIA and the frameworks write them.
class VersionTest : public QObject
{
    Q_OBJECT

private slots:
    void versionsCompareAsNumbers()
    {
        QVERIFY(Version::parse("9.10") > Version::parse("9.9"));
        QVERIFY(Version::parse("11.8.89").isWithin({11, 0}, {11, 8}));
        QVERIFY(!Version::parse("10.10").startsWith({10, 1}));
        QCOMPARE(Version::parse("550.90.07").toString(), "550.90.07");
        for (const char *text : {"", "1.", "v1", "1.2x", "1\n", "99999999999"})
            QVERIFY2(!Version::parse(text).isKnown(), text);
        QCOMPARE(cudnnVersionFromNumber(7605).toString(), "7.6.5");
        QCOMPARE(cudnnVersionFromNumber(91002).toString(), "9.10.2");
        QCOMPARE(cudaVersionFromNumber(10010).toString(), "10.1");
    }
};

ADD_SUITE(VersionTest)

} // namespace gpuready::tests

#include "VersionTest.moc"
