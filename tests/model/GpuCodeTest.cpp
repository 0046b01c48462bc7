#include "core/model/binary/GpuCode.h"
#include "core/model/catalog/LibraryNames.h"
#include "tests/support/pure/Fatbins.h"
#include "tests/support/pure/Suite.h"

#include <QRandomGenerator>
#include <QTest>
#include <set>

namespace gpuready::tests {

class GpuCodeTest : public QObject
{
    Q_OBJECT

private slots:
    void theRunRuleHolds_data()
    {
        QTest::addColumn<QString>("built");
        QTest::addColumn<QString>("gpu");
        QTest::addColumn<QString>("driver");
        QTest::addColumn<int>("fit");
        const auto row = [](const char *built, const char *gpu, const char *driver, GpuFit fit) {
            QTest::addRow("%s on %s with %s", built, gpu, driver) << built << gpu << driver << int(fit);
        };
        row("sm_80", "8.6", "12.4", GpuFit::Finished);
        row("sm_86", "8.0", "12.4", GpuFit::None);
        row("sm_80", "9.0", "13.0", GpuFit::None);
        row("sm_80 compute_80", "9.0", "13.0", GpuFit::ThroughPtx);
        row("compute_120@8.7", "9.0", "13.0", GpuFit::None);
        row("sm_90a", "9.0", "13.0", GpuFit::Finished);
        row("sm_120a", "12.1", "13.0", GpuFit::None);
        row("compute_90a", "10.0", "13.0", GpuFit::None);
        row("compute_100f@8.8", "10.3", "12.9", GpuFit::ThroughPtx);
        row("compute_100f@8.8", "12.0", "13.0", GpuFit::None);
        row("compute_80@8.7", "9.0", "12.7", GpuFit::PtxTooNew);
        row("compute_80@8.5", "9.0", "12.5", GpuFit::ThroughPtx);
        row("compute_80@9.2", "9.0", "13.0", GpuFit::PtxTooNew);
        row("compute_80@9.2", "9.0", "", GpuFit::ThroughPtx);
        row("compute_80@9.2 compute_70@7.0", "9.0", "11.0", GpuFit::ThroughPtx);
    }
    void theRunRuleHolds()
    {
        QFETCH(QString, built);
        QFETCH(QString, gpu);
        QFETCH(QString, driver);
        QTEST(int(readGpuCode(fatbinOf(built.split(' '))).fitFor(Capability::parse(gpu), Version::parse(driver))),
              "fit");
    }

    void anyRowOfContainersIsReadWhole()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 300; ++round) {
            QByteArray section;
            std::set<Capability> expected;
            for (int containers = random.bounded(1, 6); containers > 0; --containers) {
                QStringList names;
                for (int entries = random.bounded(1, 5); entries > 0; --entries) {
                    const int number = random.bounded(30, 130);
                    names << (random.bounded(2) == 0 ? "sm_" : "compute_") + QString::number(number);
                    expected.insert({number / 10, number % 10});
                }
                section += fatbinOf(names) + QByteArray(qsizetype(8) * random.bounded(3), '\0');
            }
            const GpuCode code = readGpuCode(section);
            QVERIFY(!code.isDamaged);
            QVERIFY(code.capabilities() == QList<Capability>(expected.begin(), expected.end()));
        }
    }

    void damageIsNoticedAndInventsNothing()
    {
        QRandomGenerator random(2);
        const QByteArray whole = fatbinOf({"sm_75", "compute_75"}) + fatbinOf({"sm_86"});
        for (qsizetype size = 16; size < fatbinOf({"sm_75", "compute_75"}).size(); ++size)
            QVERIFY(readGpuCode(whole.first(size)).isDamaged);
        for (int round = 0; round < 3000; ++round) {
            QByteArray spoilt = whole;
            spoilt[random.bounded(spoilt.size())] = static_cast<char>(random.bounded(256));
            QVERIFY(readGpuCode(spoilt).capabilities().size() <= 3);
        }
    }

    void anIncrementalLinksPaddingIsNoDamageButAZeroedEndIs()
    {
        const QByteArray object = fatbinOf({"sm_75"}).repeated(2000);
        const GpuCode padded = readGpuCode(object + QByteArray(object.size() / 40 * 8, '\0') + fatbinOf({"sm_86"}));
        QVERIFY(!padded.isDamaged && padded.capabilities().size() == 2);
        QVERIFY(readGpuCode(object + QByteArray(object.size(), '\0')).isDamaged);
    }

    void looseKernelsAreJudgedByName()
    {
        const GpuCode code = gpuCodeInNames({"kernel_sm_86.cubin.zst", "kernel_compute_75.ptx", "kernel_optix.ptx"});
        QCOMPARE(code.fitFor({8, 9}, {12, 4}), GpuFit::Finished);
        QCOMPARE(code.fitFor({12, 0}, {13, 0}), GpuFit::ThroughPtx);
        QCOMPARE(code.fitFor({6, 1}, {12, 4}), GpuFit::None);
    }

    void namesAreFoundAmongConstants()
    {
        const QByteArray text
            = QByteArray("libcublas.so.12|cannot load libcudnn.so.9|libz.so.1|libcublas.so.12|cublas64_11.dll")
                  .replace('|', '\0');
        QCOMPARE(libraryNamesIn(Os::Linux, text), QStringList{"libcublas.so.12"});
        QCOMPARE(libraryNamesIn(Os::Windows, text), QStringList{"cublas64_11.dll"});
        for (const char *name :
             {"nvinfer_10.dll", "libnvinfer_plugin.so.10", "nppig64_12.dll", "libcudart-9335f6a2.so.12"})
            QVERIFY2(isNvidiaLibrary(name), name);
        for (const char *name :
             {"libcurl.so.4", "libcups.so.2", "torch_cuda.dll", "libggml-cuda.so", "cuda_helper.dll"})
            QVERIFY2(!isNvidiaLibrary(name), name);
    }
};

ADD_SUITE(GpuCodeTest)

} // namespace gpuready::tests

#include "GpuCodeTest.moc"
