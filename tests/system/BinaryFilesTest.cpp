#include "core/system/io/BinaryFiles.h"
#include "core/system/platform/Host.h"
#include "tests/support/Files.h"
#include "tests/support/pure/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace gpuready::tests {

// The headers of real binaries, whole and damaged.
class BinaryFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void readsOwnPrograms()
    {
        const BinaryInfo info = readBinaryFile(platform::consoleProgram()).value_or(BinaryInfo());
        QVERIFY(info.os == platform::hostOs() && info.processor != Processor::Unknown && !info.isTruncated);
        if (!onWindows())
            return;
        for (const char *program : {"/gpuready.exe", "/gpuready-wizard.exe"}) {
            const BinaryInfo exe
                = readBinaryFile(QCoreApplication::applicationDirPath() + program).value_or(BinaryInfo());
            QCOMPARE(exe.fileVersion.first(3).toString(), GPUREADY_VERSION);
            QCOMPARE(exe.dependentLoadFlags, 0x800);
            QVERIFY(exe.imports.contains("kernel32.dll", Qt::CaseInsensitive));
            QCOMPARE(exe.imports.filter(
                         QRegularExpression("^(lib|zlib|opencl|nv|cu)", QRegularExpression::CaseInsensitiveOption)),
                     QStringList());
        }
    }

    void cutBinariesAreSeenAsCut()
    {
        const QByteArray whole = standIn("cudnn7");
        QRandomGenerator random(1);
        for (int round = 0; round < 200; ++round) {
            const QByteArray cut = whole.left(random.bounded(8192));
            const std::optional<BinaryInfo> info = readBinary(cut);
            QVERIFY2(!info || info->isTruncated, qPrintable(QString::number(cut.size())));
        }
    }

    void scrambledBinariesAreReadSafely()
    {
        const QByteArray whole = standIn("importer");
        QRandomGenerator random(2);
        int stillRead = 0;
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes = whole;
            for (int flips = 0; flips < 12; ++flips)
                bytes[random.bounded(1024)] = static_cast<char>(random.bounded(2) == 0 ? 0xff : random.bounded(256));
            const std::optional<BinaryInfo> info = readBinary(bytes);
            stillRead += info ? 1 : 0;
            QVERIFY(!info || info->imports.size() <= 2048);
        }
        QVERIFY(stillRead > 1000);
    }
};

ADD_SUITE(BinaryFilesTest)

} // namespace gpuready::tests

#include "BinaryFilesTest.moc"
