#include "core/model/catalog/MergeGpus.h"
#include "core/model/snapshot/WindowsDevice.h"
#include "core/rules/choose/CudnnFit.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/Suite.h"

namespace gpuready::tests {

// Naming GPUs, and matching cuDNN and toolkits to them.
class ChooseTest : public QObject
{
    Q_OBJECT

private slots:
    // Each row: cuDNN, the CUDA that it is for, the toolkit, the GPU.
    void fit_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("7.6.5 10.1 10.1.243 7.5") << "";
        QTest::newRow("7.6.5 10.2 10.1.243 7.5") << "cudnn-wrong-cuda-major";
        QTest::newRow("7.6.5 10.1 10.1.243 8.6") << "cudnn-does-not-fit-gpu";
        QTest::newRow("7.6.5 10 10.1.243 7.5") << "fit-unknown-cuda";
        QTest::newRow("7.6.5 ? 10.1.243 7.5") << "fit-unknown-cuda";
        QTest::newRow("7.6.5 ? 12.4 7.5") << "cudnn-wrong-cuda-major";
        QTest::newRow("7.6.5 10.1 ? 7.5") << "fit-unknown-toolkit";
        QTest::newRow("7.6.5 10.1 10.1 ?") << "fit-unknown-gpu";
        QTest::newRow("2.0.0 6.5 7.0 3.0") << "";
        QTest::newRow("8.1.1 11.2 11.8 8.6") << "";
        QTest::newRow("8.1.1 11 11.0 7.5") << "";
        QTest::newRow("8.0.5 11.0 11.1 7.5") << "cudnn-wrong-cuda-major";
        QTest::newRow("9.20.0 13 10.1 ?") << "cudnn-wrong-cuda-major";
        QTest::newRow("9.20.0 12 12.9 6.1") << "cudnn-does-not-fit-gpu";
        QTest::newRow("9.10.2 12 12.9 6.1") << "";
        QTest::newRow("10.0.0 14 14.1 15.0") << "fit-unknown-release";
        QTest::newRow("10.0.0 14 13.0 9.0") << "cudnn-wrong-cuda-major";
    }
    void fit()
    {
        const QStringList row = QString(QTest::currentDataTag()).split(' ');
        const Fit fit = checkFit({Os::Linux, Processor::X64, Version::parse(row[0]), Version::parse(row[1])},
                                 {.version = Version::parse(row[2])}, barePc(Os::Linux, Capability::parse(row[3])),
                                 Catalog::builtIn());
        QStringList ids;
        for (const Message &message : fit.refusal ? QList{*fit.refusal} : fit.doubts)
            ids << message.name();
        QTEST(ids.join(' ') + "", "expected");
    }

    void otherSystemsAreRefused()
    {
        for (const CudnnIdentity &cudnn :
             {CudnnIdentity{Os::Windows, Processor::X64}, CudnnIdentity{Os::Linux, Processor::Arm64}})
            QCOMPARE(checkFit(cudnn, {}, barePc(Os::Linux), Catalog::builtIn()).refusal.value_or(Message()).name(),
                     "archive-for-other-system");
    }

    void saysWhichWouldFit()
    {
        const auto advice = [](const Version &cuda, Capability gpu) {
            return describeFittingCudnn({.version = cuda}, barePc(Os::Linux, gpu), Catalog::builtIn());
        };
        QCOMPARE(advice({10, 1, 243}, {7, 5}).arguments, QStringList({"8.0.5, 7.6.5", "10.1"}));
        QCOMPARE(advice({12, 6}, {6, 1}).arguments.first(), "9.10.2, 8.9.7");
        QCOMPARE(advice({13, 0}, {6, 1}).name(), "no-fitting-cudnn");
    }

    void toolkitChoice()
    {
        Snapshot pc = barePc(Os::Linux);
        QCOMPARE(errorOf([&] { chooseToolkit(pc, {}, {}); }), "no-toolkit");
        addToolkit(pc, "/new", {12, 4});
        addToolkit(pc, "/old", {10, 1});
        QCOMPARE(chooseToolkit(pc, {}, {}).path, "/new");
        pc.processEnvironment.variables["CUDA_HOME"] = "/old/";
        QCOMPARE(chooseToolkit(pc, {}, {}).path, "/old");
        QCOMPARE(chooseToolkit(pc, Goal::parse("cuda==12"), {}).path, "/new");
        QCOMPARE(errorOf([&] { chooseToolkit(pc, Goal::parse("cuda==12"), "/old"); }), "toolkit-not-for-goal");
        pc.processEnvironment.variables["CUDA_PATH"] = "/gone";
        QCOMPARE(errorOf([&] { chooseToolkit(pc, {}, {}); }), "not-a-toolkit");
    }

    void laptopWithoutNvidiaDriver()
    {
        const QList<WindowsDevice> devices{
            {{R"(PCI\VEN_8086&DEV_3E9B&SUBSYS_12345678)", R"(PCI\CC_030000)"},
             "Intel(R) UHD Graphics 630",
             "igfx",
             {},
             0,
             2 << 16},
            {{R"(PCI\VEN_10DE&DEV_1F91&CC_030200)"}, "Microsoft 基本ディスプレイ アダプター", "BasicDisplay", {}, 1, 0},
            {{R"(PCI\VEN_10DE&DEV_10FA&CC_040300)"}, "High Definition Audio Controller", "HDAudBus", {}, 1, 1},
        };
        QList<Gpu> onBus;
        for (const WindowsDevice &device : devices) {
            if (const std::optional<Gpu> gpu = gpuOf(device))
                onBus << *gpu;
        }
        const QList<Gpu> gpus = mergeGpus(onBus, {}, Catalog::builtIn());
        QCOMPARE(gpus.size(), 2);
        QVERIFY2(gpus[0].name.startsWith("NVIDIA GeForce GTX 1650"), qPrintable(gpus[0].name));
        QCOMPARE(gpus[0].capability.toString(), "7.5");
        QCOMPARE(gpus[1].name, "Intel(R) UHD Graphics 630");

        const Gpu reported{.vendor = Vendor::Nvidia, .name = "GTX 1650", .pciAddress = "0000:01:00", .memoryBytes = 4};
        const QList<Gpu> withDriver = mergeGpus(onBus, {reported, reported}, Catalog::builtIn());
        QVERIFY(withDriver.size() == 2 && withDriver[0].name == "GTX 1650" && withDriver[0].memoryBytes == 4);
        QCOMPARE(nvidiaDriverVersion(Version::parse("26.21.14.2600")).toString(), "426.00");
        QCOMPARE(nvidiaDriverVersion(Version::parse("31.0.15.179")).toString(), "501.79");
    }
};

ADD_SUITE(ChooseTest)

} // namespace gpuready::tests

#include "ChooseTest.moc"
