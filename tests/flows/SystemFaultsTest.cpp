#include "tests/support/SystemFaults.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/rules/diagnose/Diagnose.h"
#include "core/system/platform/Inventory.h"
#include "core/system/probe/Probe.h"
#include "core/system/probe/System.h"
#include "tests/support/pure/Reports.h"

namespace gpuready::tests {

// Faults in real files and variables, found by the real probe.
class SystemFaultsTest : public QObject
{
    Q_OBJECT

    static QJsonValue findingIn(const CliResult &result, const QString &id)
    {
        for (QJsonValue finding : result.json["findings"].toArray()) {
            if (finding["id"] == id)
                return finding;
        }
        return {};
    }

    static PlantedFault faultCalled(const QString &variant)
    {
        const QList<PlantedFault> faults = systemFaults();
        return *std::find_if(faults.begin(), faults.end(),
                             [&](const PlantedFault &fault) { return fault.variant == variant; });
    }

    static QList<Remedy> remediesOf(const QString &id, const QString &goal, bool quick = true)
    {
        for (const Finding &finding :
             diagnoseLiveAndReported(probe(Catalog::builtIn(), {.quick = quick}), Goal::parse(goal))) {
            if (finding.message.name() == id)
                return finding.remedies;
        }
        return {};
    }

    static void addNvml(const Sandbox &pc)
    {
        pc.addDriver();
        writeFile(pc.path(onWindows() ? "driver/nvml.dll" : "driver/libnvidia-ml.so.1"), standIn("driver"));
    }

private slots:
    void init() { REQUIRE_SANDBOX(); }
    void cleanup() { removeSystemFaultLeftovers(); }

    void isFoundWithARemedyAndItsNearMissIsNot_data()
    {
        QTest::addColumn<PlantedFault>("fault");
        for (const PlantedFault &fault : systemFaults())
            QTest::newRow(qPrintable(fault.id + ": " + fault.variant)) << fault;
    }
    void isFoundWithARemedyAndItsNearMissIsNot()
    {
        QFETCH(const PlantedFault, fault);
        // Without NVML, only the driver knows how many GPUs there are.
        const bool quick = fault.checkArguments.last() == "cuda" && fault.variant != "no such index";
        for (const bool isPlanted : {false, true}) {
            Sandbox pc;
            (isPlanted ? fault.plant : fault.nearMiss)(pc);
            const CliResult result
                = Sandbox::run((quick ? QStringList{"check", "--quick"} : QStringList{"check"}) + fault.checkArguments);
            QVERIFY2(result.json["findings"].isArray() && result.findingIds().contains(fault.id) == isPlanted,
                     qPrintable(result.output));
            if (isPlanted)
                QVERIFY(!remediesOf(fault.id, fault.checkArguments.last(), quick).isEmpty());
        }
    }

    void theLineThatSetsABadValueIsNamed()
    {
        if (onWindows())
            QSKIP("Windows has no start-up files.");
        Sandbox pc;
        faultCalled("ends in bin").plant(pc);
        writeFile(pc.home() + "/.zshrc", "export CUDA_HOME=/elsewhere; export TOKEN=hunter2\n");
        const QJsonArray evidence
            = findingIn(Sandbox::run({"check", "--quick"}), "env-var-malformed")["evidence"].toArray();
        QCOMPARE(evidence.last(), pc.home() + "/.profile:3");
        QCOMPARE(std::get<remedies::SetValue>(remediesOf("env-var-malformed", "cuda").at(0)).value,
                 pc.path("cuda-12.4"));
        QVERIFY(!json::toLine(json::write(probe(Catalog::builtIn(), {.quick = true})).toObject()).contains("hunter2"));
    }

    void theCompilerRemedyClearsItsFinding()
    {
        if (onWindows())
            QSKIP("The stand-ins for GCC are shell scripts.");
        Sandbox pc;
        faultCalled("the default").plant(pc);
        Sandbox::setVariable("NVCC_PREPEND_FLAGS", "-O2 -ccbin gcc");
        for (const Remedy &remedy : remediesOf("gcc-unsupported", "cuda"))
            Sandbox::setVariable(std::get<remedies::SetValue>(remedy).name,
                                 std::get<remedies::SetValue>(remedy).value.value_or(""));
        QCOMPARE(qEnvironmentVariable("NVCC_PREPEND_FLAGS"), "-O2 -ccbin " + pc.path("compilers/g++-40"));
        QVERIFY(!Sandbox::run({"check", "--quick", "--for", "cuda"}).findingIds().contains("gcc-unsupported"));
    }

    void aRealHeaderGivesItsLimits()
    {
        if (!QFile::exists("/usr/local/cuda/include/crt/host_config.h"))
            QSKIP("This needs a CUDA Toolkit.");
        const CompilerLimits limits = readCompilerLimits("/usr/local/cuda");
        const QByteArray header = readFile(limits.header);
        QVERIFY(header.contains("gcc versions later than " + limits.newestGcc.toString().toUtf8() + " are not"));
        QVERIFY(limits.mscFrom >= 1700 && limits.mscTo > limits.mscFrom);
    }

    void oldHeadersGiveTheirLimits()
    {
        const QTemporaryDir toolkit;
        writeFile(toolkit.filePath("include/host_config.h"),
                  "#if __GNUC__ > 3\n#define X\n#if __GNUC__ > 4 || (__GNUC__ == 4 && __GNUC_MINOR__ > 9)\r\n\r\n"
                  "#error -- unsupported GNU version!\r\n#if _MSC_VER < 1600 || _MSC_VER > 1911\r\n\r\n"
                  "#error -- unsupported Microsoft Visual Studio version!");
        const CompilerLimits limits = readCompilerLimits(toolkit.path());
        QVERIFY(limits.newestGcc.toString() == "4.9" && limits.mscFrom == 1600 && limits.mscTo == 1911);
    }

    void aFullGpuNamesItsHolderAndNothingMore()
    {
        const Sandbox pc;
        addNvml(pc);
        QVERIFY(!Sandbox::run({"check", "--quick"}).findingIds().contains("gpu-memory-exhausted"));
        Sandbox::setVariable("STANDIN_DRIVER", "full");
        const CliResult result = Sandbox::run({"check", "--quick"});
        QCOMPARE(findingIn(result, "gpu-memory-exhausted")["evidence"], QJsonArray{"trainer (PID 4242): 7168 MiB"});
        QVERIFY(!result.output.contains("secret"));
    }

    void aValidMaskIsNotBlamedForADeadDriver()
    {
        const Sandbox pc;
        addNvml(pc);
        Sandbox::setVariable("STANDIN_DRIVER", "no-device");
        Sandbox::setVariable("CUDA_VISIBLE_DEVICES", "0");
        const QStringList ids = Sandbox::run({"check"}).findingIds();
        QVERIFY(ids.contains("driver-not-working") && !ids.contains("cuda-visible-devices-hides-gpu"));
    }

    void aLibraryThatIsThereButIsNoDriverIsFound()
    {
        if (onWindows() || platform::systemLibraries({openClLoaderName(Os::Linux)}).isEmpty())
            QSKIP("This needs Linux's OpenCL loader.");
        const Sandbox pc;
        writeFile(pc.path("vendors/a.icd"), writeFile(pc.path("liba.so"), standIn("zlibwapi")).toUtf8());
        Sandbox::setVariable("OCL_ICD_VENDORS", pc.path("vendors"));
        const CliResult result = Sandbox::run({"check", "--for", "opencl"});
        QCOMPARE(findingIn(result, "opencl-icd-broken")["arguments"], QJsonArray({pc.path("liba.so"), "unloadable"}));
    }
};

ADD_SUITE(SystemFaultsTest)

} // namespace gpuready::tests

#include "SystemFaultsTest.moc"
