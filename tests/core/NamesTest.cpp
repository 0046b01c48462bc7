#include "core/binary/BinaryInfo.h"
#include "core/catalog/ArchiveNames.h"
#include "core/catalog/Goal.h"
#include "core/catalog/LibraryNames.h"
#include "tests/support/Files.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

namespace gpuready::tests {

// Versions, file names and binaries' headers.
class NamesTest : public QObject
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

    void goals()
    {
        QCOMPARE(Goal::parse("ＣＵＤＡ == 11.8").toString(), "cuda==11.8");
        QCOMPARE(Goal::parse("torch==2.1.0+cu118").toString(), "pytorch==2.1.0+cu118");
        QCOMPARE(Goal::parse("tensorflow[and-cuda]>=2.15").toString(), "tensorflow>=2.15");
        QCOMPARE(Goal::parse("tf2.10").toString(), "tensorflow==2.10");
        for (const char *text : {"", "cuda==", "cuda==x", "opencl==1", "metal"})
            QCOMPARE(errorOf([&] { Goal::parse(text); }), "unknown-goal");
    }

    void libraryNames()
    {
        QCOMPARE(cudartName(Os::Windows, {10, 1, 243}), "cudart64_101.dll");
        QCOMPARE(cudartName(Os::Windows, {11, 8}), "cudart64_110.dll");
        QCOMPARE(cudartName(Os::Linux, {12, 4}), "libcudart.so.12");
        QCOMPARE(cublasName(Os::Windows, {10, 0}), "cublas64_100.dll");
        QCOMPARE(cublasName(Os::Linux, {10, 2}), "libcublas.so.10");
        QCOMPARE(partLibraryName(Os::Windows, Part::Nvrtc, {9, 2}), "nvrtc64_92.dll");
        QCOMPARE(partLibraryName(Os::Windows, Part::Nvrtc, {10, 1}), "nvrtc64_101_0.dll");
        QCOMPARE(cudaFromLibraryName("CUDART64_110.DLL").toString(), "11");
        QCOMPARE(cudaFromLibraryName("libcublas.so.10.2.1.243").toString(), "10");
        QCOMPARE(cudnnVersionInName("libcudnn.so.7.0").major(), 3);
        QCOMPARE(cudnnVersionInName("libcudnn.so.7.0.5").major(), 7);
        QVERIFY(!classifyCudnnFile("cudnn_frontend.h") && !classifyCudnnFile("libcudnn.so.7.bak"));
    }

    void archiveNames_data()
    {
        QTest::addColumn<QString>("identity");
        QTest::newRow("cudnn-6.5-linux-x64-v2.tgz") << "linux 2 6.5";
        QTest::newRow("cudnn-7.0-win-x64-v4.0-prod.zip") << "windows 4.0 7.0";
        QTest::newRow("cudnn-10.1-windows10-x64-v7.6.5.32 (1).zip") << "windows 7.6.5 10.1";
        QTest::newRow("cudnn-10.1-linux-x64-v8.0.4.30.solitairetheme8") << "linux 8.0.4 10.1";
        QTest::newRow("cudnn-linux-x86_64-8.4.0.27_cuda11.6-archive.tar.xz") << "linux 8.4.0 11.6";
        QTest::newRow("CUDNN-WINDOWS-X86_64-9.10.2.21_CUDA12-ARCHIVE.ZIP") << "windows 9.10.2 12";
        QTest::newRow("libcudnn8_8.8.0.121-1+cuda11.8_amd64.deb") << "linux 8.8.0 11.8";
        QTest::newRow("libcudnn9-cuda-12_9.7.0.66-1_amd64.deb") << "linux 9.7.0 12";
        QTest::newRow("cudnn-local-repo-ubuntu2204-9.7.0_1.0-1_amd64.deb") << "linux 9.7.0 ";
        QTest::newRow("nvidia_cudnn_cu12-9.1.0.70-py3-none-win_amd64.whl") << "windows 9.1.0 12";
        QTest::newRow("cudnn_jit-linux-x86_64-9.10.2.21_cuda12-archive.tar.xz") << "";
        QTest::newRow("cudnn-10.1-windows10-x64-v7.6.5.32.zip.crdownload") << "";
    }
    void archiveNames()
    {
        const std::optional<CudnnIdentity> found = identityInArchiveName(QTest::currentDataTag());
        QTEST(found && found->os ? nameOf(*found->os) + ' ' + found->version.toString() + ' ' + found->cuda.toString()
                                 : QString(""),
              "identity");
    }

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

ADD_SUITE(NamesTest)

} // namespace gpuready::tests

#include "NamesTest.moc"
#include "core/catalog/Components.h"
