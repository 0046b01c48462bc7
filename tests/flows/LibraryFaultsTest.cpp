#include "tests/support/LibraryFaults.h"
#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Wheels.h"
#include "core/rules/diagnose/Diagnose.h"
#include "core/rules/diagnose/LoadOrder.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Probe.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/pure/Reports.h"

namespace gpuready::tests {

class LibraryFaultsTest : public QObject
{
    Q_OBJECT

    // The kinds that are this suite's business.
    static QList<Finding> findingsFor(const QString &goal)
    {
        QStringList kinds{"toolkit-not-on-path", "library-not-loaded", "cudnn-does-not-fit-gpu"};
        for (const PlantedFault &fault : libraryFaults())
            kinds << fault.id;
        return filtered(diagnoseLiveAndReported(probe(Catalog::builtIn(), {.quick = true}),
                                                goal.isEmpty() ? Goal{Workload::OpenCl, {}, false} : Goal::parse(goal)),
                        [&](const Finding &finding) { return kinds.contains(finding.message.name()); });
    }

    static QString idsFor(const QString &goal)
    {
        QStringList ids;
        for (const Finding &finding : findingsFor(goal)) {
            if (finding.severity != Severity::Info || finding.message.name().startsWith("archive"))
                ids << finding.message.name();
        }
        return ids.join(' ');
    }

    static void addFaultRows()
    {
        QTest::addColumn<PlantedFault>("fault");
        for (const PlantedFault &fault : libraryFaults())
            QTest::newRow(qPrintable(fault.id + ' ' + fault.variant)) << fault;
    }

    static void plant(Sandbox &pc, const QString &id)
    {
        const QList<PlantedFault> faults = libraryFaults();
        findIn(faults, [&](const PlantedFault &fault) { return fault.id == id; })->plant(pc);
    }

    static bool shell(const QString &script, const QStringList &arguments)
    {
        return runProcess({"sh", QStringList{"-ec", script, "sh"} + arguments, std::chrono::seconds(300)}).succeeded();
    }

    QTemporaryDir m_unpacked;

private slots:
    void isTheOnlyFinding_data() { addFaultRows(); }
    void isTheOnlyFinding()
    {
        REQUIRE_SANDBOX();
        QFETCH(const PlantedFault, fault);
        Sandbox pc;
        fault.plant(pc);
        const QString goal = fault.checkArguments.last();
        QCOMPARE(idsFor(goal), (fault.id.startsWith("archive") ? "cudnn-missing " : "") + fault.id);
        const Finding finding = filtered(findingsFor(goal), [&](const Finding &each) {
                                    return each.message.name() == fault.id;
                                }).value(0);
        const bool isOnlyAdvised = fault.variant == "Python" || fault.variant == "renamed for another program";
        QVERIFY(!finding.evidence.isEmpty());
        QVERIFY(isOnlyAdvised || !finding.remedies.isEmpty() || !finding.commands.isEmpty());
        QVERIFY(Sandbox::run(QStringList{"check", "--quick"} + fault.checkArguments).findingIds().contains(fault.id));
    }

    void itsNearMissIsSound_data() { addFaultRows(); }
    void itsNearMissIsSound()
    {
        REQUIRE_SANDBOX();
        QFETCH(const PlantedFault, fault);
        Sandbox pc;
        fault.nearMiss(pc);
        QCOMPARE(idsFor(fault.checkArguments.last()), fault.id.startsWith("archive") ? "cudnn-missing" : "");
    }

    void isReportedWithNoGpuAndNoGoal()
    {
        REQUIRE_SANDBOX();
        Sandbox pc;
        plant(pc, "cudnn-mixed-versions");
        QVERIFY(QDir(pc.path("driver")).removeRecursively());
        QCOMPARE(idsFor({}), "cudnn-mixed-versions");
        QCOMPARE(idsFor("opencl"), "");
    }

    void aShadowedWheelIsItsEnvironmentsFault()
    {
        if (onWindows())
            QSKIP("Only LD_LIBRARY_PATH does that.");
        Sandbox pc;
        plant(pc, "system-library-shadows-wheel");
        const QString python = pc.path("venv/bin/python");
        const Finding finding = findingsFor({}).value(0);
        QVERIFY(finding.severity == Severity::Warning && finding.python == python);

        const Snapshot snapshot = probe(Catalog::builtIn(), {.quick = true});
        QStringList winners;
        for (const LoadOrder &order :
             loadOrders(snapshot, needsOf(Goal::parse("pytorch"), snapshot, Catalog::builtIn()))) {
            if (order.name == "libcusparse.so.12" || order.name == "libnvJitLink.so.12")
                winners << nameOf(order.copies.value(0).via) << nameOf(order.copies.value(1).via);
        }
        QCOMPARE(winners.join(' '), "rpath ld-library-path ld-library-path runpath");

        QCOMPARE(Sandbox::run({"fix", "--yes"}).exitCode, 0);
        QCOMPARE(idsFor("pytorch"), "");
    }

    void anotherUserIsKeptOut()
    {
        if (onWindows() || !platform::isElevated()
            || !runProcess({"setpriv", {"--reuid=65534", platform::consoleProgram(), "--version"}}).succeeded())
            QSKIP("It needs to start the program as another user.");
        const Sandbox pc;
        planting::addSelectedToolkit(pc);
        const QString folder = planting::writeCudnn(pc.path("cudnn"));
        planting::putOnLibraryPath(folder);
        planting::addVenv(pc, {"onnxruntime_gpu-1.18.0"});
        const auto isKeptOut = [&](const QString &change) {
            return shell("chmod -R a+rX \"$1\"; " + change, {pc.path(""), folder})
                   && runProcess({"setpriv",
                                  {"--reuid=65534", "--regid=65534", "--clear-groups", platform::consoleProgram(),
                                   "check", "--quick", "--json", "--for", "onnxruntime"}})
                          .output.contains("cudnn-unreadable");
        };
        QVERIFY(isKeptOut("chmod 600 \"$2\"/libcudnn.so.8"));
        QVERIFY(isKeptOut("chmod 700 \"$2\"/.."));
        QVERIFY(!isKeptOut("chmod 711 \"$2\"/.."));
    }

    // In the scripts, $7 and $9 are cuDNN 7.6.5 and 9.20 as unpacked. Files are hard links, so none is written in
    // place.
    void withRealBinaries_data()
    {
        QTest::addColumn<QString>("script");
        const auto row = [](const char *ids, const QString &script) { QTest::newRow(ids) << script; };
        const QString seven = "put $7/cuda/. .; ";
        const QString nine = "rm lib64/*; put ../cuda-13.0/. .; put $9/*/lib/. lib64; put $9/*/include .; cd lib64; ";
        row(": 7.6.5", seven);
        row(": 9.20", nine);
        row("cudnn-missing", "true");
        row("cudnn-not-on-search-path", "put $7/cuda .");
        row("cudnn-symlinks-lost: copies", seven + "cd lib64; rm libcudnn.so.7; ln libcudnn.so.7.6.5 libcudnn.so.7");
        row("cudnn-symlinks-lost: absent", seven + "rm lib64/libcudnn.so.7");
        row("cudnn-version-mismatch", seven
                                          + "mkdir ../first; ln lib64/libcudnn.so.7.6.5 ../first/libcudnn.so.7.4.2;"
                                            "ln -s libcudnn.so.7.4.2 ../first/libcudnn.so.7");
        row("cudnn-wrong-cuda-major", "put $9/*/lib/. lib64");
        row("cudnn-partial-copy", nine + "rm libcudnn_ops.*");
        row("cudnn-mixed-versions",
            nine + "mv libcudnn_adv.so.9.20.0 libcudnn_adv.so.9.1.0; ln -sf libcudnn_adv.so.9.1.0 libcudnn_adv.so.9");
        row("cudnn-unreadable", nine + "cp libcudnn.so.9 x; chmod 200 x; mv x libcudnn.so.9.20.0; chmod 755 .");
        row("library-file-truncated", seven + "cd lib64; head -c 9000000 libcublasLt.so.10 >x; mv x libcublasLt.so.10");
        row("cuda-runtime-version-missing: link", seven + "ln -s libcudart.so.10.1 lib64/libcudart.so.10.0");
        row("cuda-runtime-version-missing: leaf", seven + "rm lib64/libcublasLt.*");
    }
    void withRealBinaries()
    {
        const QString real = qEnvironmentVariable("GPUREADY_REAL_ARCHIVES");
        if (onWindows() || !QFileInfo::exists(real + "/cuda-10.1"))
            QSKIP("GPUREADY_REAL_ARCHIVES names no folder of NVIDIA's files.");
        QVERIFY(shell("cd \"$1\"; test -d 9 && exit; mkdir 7 9; tar -xf \"$2\"/cudnn-10.1-*.tgz -C 7;"
                      "tar -xf \"$2\"/cudnn-linux-*_cuda13-archive.tar.xz -C 9",
                      {m_unpacked.path(), real}));
        QFETCH(const QString, script);
        const Sandbox pc;
        planting::addSelectedToolkit(pc, {13, 0});
        qunsetenv("LD_LIBRARY_PATH");
        pc.addDriver();
        const QString root = pc.path("toolkit");
        QVERIFY(shell(
            "put() { cp -alf \"$@\" 2>/dev/null || cp -a --remove-destination \"$@\"; }; put \"$2\" \"$1\"; cd \"$1\"; "
                + script,
            {root, real + "/cuda-10.1", "", "", "", "", m_unpacked.filePath("7"), "", m_unpacked.filePath("9")}));
        planting::exportVariable("CUDA_PATH", root);
        planting::putOnLibraryPath(root + "/lib64");
        planting::putOnLibraryPath(pc.path("first"));
        QCOMPARE(idsFor("cuda"), QString(QTest::currentDataTag()).section(':', 0, 0));
    }

    void knowsTheRealStubOutsideItsFolder()
    {
        const QByteArray stub = readFile("/usr/local/cuda/lib64/stubs/libcuda.so");
        if (onWindows() || stub.isEmpty())
            QSKIP("There is no toolkit in /usr/local/cuda.");
        const Sandbox pc;
        writeFile(planting::writeCudnn(planting::addSelectedToolkit(pc)) + "/libcuda.so.1", stub);
        QCOMPARE(idsFor("cuda"), "stub-libcuda-on-path");
    }
};

ADD_SUITE(LibraryFaultsTest)

} // namespace gpuready::tests

#include "LibraryFaultsTest.moc"
