#include "core/model/binary/BinaryInfo.h"
#include "core/model/catalog/ArchiveNames.h"
#include "core/model/catalog/Goal.h"
#include "core/model/catalog/LibraryNames.h"
#include "tests/support/pure/Suite.h"

#include <QRandomGenerator>

namespace gpuready::tests {

// Goals, and the names of NVIDIA's files.
class NamesTest : public QObject
{
    Q_OBJECT

private slots:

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
};

ADD_SUITE(NamesTest)

} // namespace gpuready::tests

#include "NamesTest.moc"
#include "core/model/catalog/Components.h"
