#include "core/base/Lists.h"
#include "core/model/catalog/Components.h"
#include "core/model/catalog/GpuNames.h"
#include "core/rules/choose/OtherPc.h"
#include "core/text/AdviceText.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/Suite.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace gpuready::tests {

class RecommendTest : public QObject
{
    Q_OBJECT

    static Recommendation answerFor(const QString &goal, const PcDescription &pc)
    {
        return recommend(Goal::parse(goal), pc.asBarePc(Os::Linux, Catalog::builtIn()), Catalog::builtIn());
    }

    // In the table's notation.
    static QStringList rowOf(const Recommendation &answer)
    {
        const Selection now = answer.fits() ? answer.selection.value_or(Selection()) : Selection();
        const bool isNumbered
            = QList{workloadNamed("tensorflow"), workloadNamed("pytorch"), workloadNamed("onnxruntime")}.contains(
                now.goal.workload);
        const auto minor = [](const Version &version) { return version.isKnown() ? version.first(2).toString() : "-"; };
        QString framework = !now.build ? "-" : isNumbered ? minor(now.goal.version) : "*";
        if (now.build && !now.build->variant.isEmpty())
            framework += '+' + now.build->variant;
        return {nameOf(answer.prospect).replace("administrator", "admin"), framework, minor(now.cuda),
                minor(now.cudnn)};
    }

    static QString faultInToolkit(const Selection &selection, const Snapshot &pc)
    {
        const Catalog &catalog = Catalog::builtIn();
        const Capability gpu = pc.gpus.first().capability;
        const CudaRange *range = catalog.cudaRange(selection.cuda);
        if (!range || gpu < range->lowest || gpu > range->highest)
            return "the toolkit does not target the GPU";
        if (pc.driver.version.isKnown() && pc.driver.version < range->minimumDriver.value(nameOf(pc.os)))
            return "the driver is too old";
        if (selection.build && !selection.cuda.isWithin(selection.build->cudaFrom, selection.build->cudaTo))
            return "the framework asks for other library names";
        if (selection.installer())
            return pc.os == Os::Windows && !pc.isAdministrator ? "an installer with no administrator" : "";
        // NVIDIA's names for these are in no source, so the answer is their download page.
        if (selection.needsToolkitByHand())
            return selection.cuda < Version{pc.os == Os::Windows ? 8 : 6} || selection.cuda.startsWith({9, 1})
                       ? ""
                       : "no download";
        for (const Part part : selection.parts) {
            if (!anyOf(selection.downloads,
                       [&](const Download &d) { return componentsOf(part).contains(d.component); }))
                return "no download of " + nameOf(part);
        }
        return {};
    }

    static QString faultInCudnn(const Selection &selection, Capability gpu)
    {
        const Download *download = selection.cudnnDownload();
        const Version needed = selection.build ? selection.build->cudnn : Version();
        if (!download)
            return needed.isKnown() || (!selection.build && gpu.major >= 3 && selection.cuda >= Version{6, 5})
                       ? "no cuDNN"
                       : "";
        const CudnnRange *range = Catalog::builtIn().cudnnRange(download->version);
        const auto fits = [&](const CudnnBuild &build) {
            return build.cuda == download->cuda && selection.cuda.isWithin(build.from, build.to) && gpu >= build.lowest;
        };
        if (!range || !anyOf(range->builds, fits))
            return "cuDNN is for another CUDA or GPU";
        return needed.isKnown() && (download->version.major() != needed.major() || download->version < needed)
                   ? "the framework refuses this cuDNN"
                   : "";
    }

    static QString faultIn(const Recommendation &answer, const Snapshot &pc)
    {
        if (answer.reasons.isEmpty())
            return "no reason";
        if (!answer.fits() || !answer.selection)
            return {};
        const Selection &selection = *answer.selection;
        const Capability gpu = pc.gpus.first().capability;
        const auto isBad = [&](const Download &d) {
            return d.os != pc.os || !d.wholeUrl().startsWith("https://developer.")
                   || (d.url.contains("/redist/") && (d.size == 0 || d.sha256.size() != 64));
        };
        if (anyOf(selection.downloads, isBad))
            return "a bad download";
        if (selection.build && (gpu < selection.build->oldestGpu() || selection.build->os.value_or(pc.os) != pc.os))
            return "the wheel is not for this PC";
        if (answer.goal.version.isKnown()
            && !(selection.build ? selection.goal.version : selection.cuda).startsWith(answer.goal.version))
            return "not what was asked for";
        if (pc.driver.version.isKnown() && pc.driver.version < selection.driver)
            return "the driver is too old";
        if (selection.build && selection.build->bringsCuda)
            return selection.downloads.isEmpty() && !answer.pipArguments.isEmpty() ? "" : "wheels need no download";
        return faultInToolkit(selection, pc) + faultInCudnn(selection, gpu);
    }

private slots:
    void everyPythonThatIsAdvisedHasAWheel()
    {
        QList<QStringList> wheels;
        for (const QString &line :
             QString::fromUtf8(sourceFile("tests/data/wheel-tags.tsv")).split('\n', Qt::SkipEmptyParts))
            wheels << line.split('\t');
        for (const FrameworkBuild &build : Catalog::builtIn().frameworks) {
            for (const Os os : build.package.isEmpty() || !build.index.isEmpty() ? QList<Os>()
                               : build.os                                        ? QList{*build.os}
                                                                                 : QList{Os::Linux, Os::Windows}) {
                for (const Version &python : {build.pythonFrom, build.pythonTo}) {
                    const auto serves = [&](const QStringList &wheel) {
                        return wheel[0] == build.package && wheel[2] == nameOf(os)
                               && build.includes(Version::parse(wheel[1]))
                               && (wheel[3] == "any" || wheel[3].split(' ').contains(python.toString()));
                    };
                    QVERIFY2(anyOf(wheels, serves),
                             qPrintable(build.package + ' ' + build.from.toString() + ' ' + python.toString()));
                }
            }
        }
    }

    void aGoalIsTakenAsItIsTyped()
    {
        QCOMPARE(Goal::parse("tf2.10").toString(), "tensorflow==2.10");
        QCOMPARE(Goal::parse("tensorflow[and-cuda]~=2.15.1").toString(), "tensorflow==2.15");
        const PcDescription pc{"rtx3060", Os::Linux, {550, 90}};
        QCOMPARE(rowOf(answerFor("torch==2.1.0+cu118", pc))[1], "2.1+cu118");
        QCOMPARE(rowOf(answerFor("torch>=1.0", pc)), rowOf(answerFor("pytorch", pc)));
        QCOMPARE(rowOf(answerFor("cuda~=11.7", pc))[2], "11.8");
        QVERIFY(!answerFor("tensorflow>=2.17", {"gtx970", Os::Linux}).fits());
    }

    void aWheelMustHoldCodeThatThisPcCanRun()
    {
        const auto lacks = [](const Recommendation &answer, const QString &release) {
            return answer.fits() && !answer.selection->build->includes(Version::parse(release));
        };
        QVERIFY(lacks(answerFor("ctranslate2", {"h100", Os::Linux, {550, 90}}), "4.9"));
        QVERIFY(!lacks(answerFor("ctranslate2", {"h100", Os::Linux, {570, 86}}), "4.9"));
        QVERIFY(lacks(answerFor("onnxruntime", {"b200", Os::Linux}), "1.31"));
        Snapshot recent = PcDescription{"rtx3060"}.asBarePc(Os::Linux, Catalog::builtIn());
        recent.system.glibc = {2, 41};

        QVERIFY(!recommend(Goal::parse("ctranslate2==4.5"), recent, Catalog::builtIn()).fits());
        const Message why = answerFor("tensorflow", {"rtx5070", Os::Linux}).reasons.first();
        QCOMPARE(why.name() + ' ' + why.arguments.first(), "rejected-only-ptx TensorFlow 2.22");
    }
    void table_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QString &line : QString::fromUtf8(sourceFile("tests/data/recommendations.tsv")).split('\n')) {
            if (const QStringList row = line.split('\t'); !line.isEmpty() && !line.startsWith('#'))
                QTest::newRow(qPrintable(row.first(5).join(' '))) << row;
        }
    }
    void table()
    {
        QFETCH(const QStringList, row);
        const PcDescription pc{row[1], enumFromName<Os>(row[2]), Version::parse(row[3]), row[4] == "no"};
        QCOMPARE(rowOf(answerFor(row[0], pc)).join(' '), row.mid(5, 4).join(' '));
    }

    // Every goal, capability and system, each with the newest driver and with a random one.
    void noRecommendationBreaksAConstraint()
    {
        if (onWindows() || isSanitized())
            QSKIP("The plain Linux run covers both systems, and here it would take minutes.");
        const Catalog &catalog = Catalog::builtIn();
        QList<Goal> goals;
        for (const Workload workload : allFrameworks() + QList{Workload::Cuda}) {
            for (const Version &release : catalog.releasesOf(workload) + QList{Version()})
                goals.append({workload, release});
        }
        QMap<Capability, bool> capabilities;
        for (const GpuChip &chip : catalog.chips)
            capabilities[chip.capability] = true;
        QRandomGenerator random(4);
        int fitting = 0;
        for (const Goal &goal : std::as_const(goals)) {
            for (const Capability gpu : capabilities.keys()) {
                for (int round = 0; round < 4; ++round) {
                    Snapshot pc{.os = round % 2 == 0 ? Os::Linux : Os::Windows,
                                .isAdministrator = random.bounded(3) > 0};
                    pc.gpus = {{.vendor = Vendor::Nvidia, .capability = gpu}};
                    pc.driver.version = round < 2 ? Version() : Version{random.bounded(380, 625), random.bounded(100)};
                    const Recommendation answer = recommend(goal, pc, catalog);
                    const QString fault = faultIn(answer, pc);
                    QVERIFY2(fault.isEmpty(), qPrintable(fault + ": " + goal.toString() + " on " + gpu.toString() + ' '
                                                         + nameOf(pc.os) + ' ' + pc.driver.version.toString()));
                    fitting += answer.fits() ? 1 : 0;
                }
            }
        }
        QVERIFY(fitting > 2000);
    }

    void pipLines()
    {
        const auto line = [](const QString &goal, const QString &gpu, Os os) {
            return pipLine(answerFor(goal, {gpu, os}), os);
        };
        QCOMPARE(line("pytorch", "gtx1060", Os::Linux),
                 "python -m pip install 'torch==2.14.*' --index-url https://download.pytorch.org/whl/cu126");
        QCOMPARE(line("tensorflow", "rtx3060", Os::Windows),
                 "python -m pip install \"tensorflow==2.10.*\" \"numpy<2\"");
        QCOMPARE(line("jax", "gtx1080", Os::Linux),
                 "python -m pip install 'jax[cuda12]>=0.11.2' 'nvidia-cudnn-cu12<9.11'");
        QCOMPARE(line("ctranslate2==4.6", "T4", Os::Linux), "python -m pip install 'ctranslate2==4.6.*,>=4.6.3'");
    }

    void whatDoesNotFitHasAWayForward()
    {
        const auto alternative
            = [](const Recommendation &answer) { return answer.alternative.value_or(Goal()).toString(); };
        const Recommendation tooNew = answerFor("tensorflow==2.15", {"rtx3060", Os::Windows});
        QCOMPARE(tooNew.reasons.first().name(), "tensorflow-native-windows");
        QCOMPARE(alternative(tooNew), "tensorflow==2.10");

        const PcDescription laptop{"GTX 1650 laptop", Os::Windows, {457, 30}, true};
        const Recommendation blocked = answerFor("cuda==12.4", laptop);
        QCOMPARE(alternative(blocked), "cuda==11.8");
        const QString request = requestToAdministrator(blocked, laptop.asBarePc(Os::Windows, Catalog::builtIn()));
        QVERIFY2(request.contains("527.41") && request.contains("GTX 1650") && request.contains("457.30"),
                 qPrintable(request));
        QCOMPARE(nameOf(answerFor("pytorch==9.1", {"T4"}).prospect), "unknown");
        QCOMPARE(nameOf(answerFor("cuda", {"10de:ffff"}).prospect), "unknown");
    }

    void whatIsInstalledIsReused()
    {
        Snapshot pc = barePc(Os::Linux);
        addCudnn(pc, addToolkit(pc, "/cuda", {11, 8, 0}).libraryFolder, {8, 6, 0});
        pc.toolkits[0].parts = allParts();
        const auto toInstall = [&](const char *goal) {
            const Selection selection
                = recommend(Goal::parse(goal), pc, Catalog::builtIn()).selection.value_or(Selection());
            return selection.cudaToInstall().toString() + '/' + selection.cudnnToInstall().toString();
        };
        QCOMPARE(toInstall("tensorflow==2.10"), "/");
        QCOMPARE(toInstall("tensorflow==2.14"), "/8.7.0.84");
        QCOMPARE(toInstall("tensorflow==2.2"), "10.1.243/7.6.5.32");
        pc.toolkits[0].parts.removeAll(Part::Solver);
        QCOMPARE(toInstall("tensorflow==2.10"), "11.8.0/8.9.7.29");
        pc.pythons = {{.path = "/env/bin/python",
                       .packages = {{"tensorflow", {2, 18, 1}}, {"nvidia-cuda-runtime-cu12", {12, 5}}}}};
        QCOMPARE(toInstall("tensorflow"), "/");
    }

    void gpuNames_data()
    {
        QTest::addColumn<QString>("expected");
        for (const char *name :
             {"rtx3060", "GeForce RTX 3060 Laptop GPU", "ＲＴＸ　３０６０", "3060ti", "NVIDIA RTX A4000", "10DE:2504",
              R"(PCI\VEN_10DE&DEV_2504&SUBSYS_1)", "GeForce RTX 3080 Ti Laptop GPU", "NVIDIA A10"})
            QTest::newRow(name) << "8.6";
        QTest::newRow("GeForce GTX 1650 with Max-Q Design") << "7.5";
        QTest::newRow("NVIDIA A100-SXM4-40GB") << "8.0";
        QTest::newRow("NVIDIA H100 80GB HBM3") << "9.0";
        QTest::newRow("Tesla V100-SXM2-16GB") << "7.0";
        QTest::newRow("RTX 6000 Ada Generation") << "8.9";
        QTest::newRow("GTX 760") << "3.0";
        for (const char *name : {"GT 730", "gtx860m", "rtx"})
            QTest::newRow(name) << "ambiguous-gpu";
        for (const char *name : {"RTX 9999", "nvidia", "../"})
            QTest::newRow(name) << "unknown-gpu";
    }
    void gpuNames()
    {
        QFETCH(const QString, expected);
        QString found;
        const QString error
            = errorOf([&] { found = gpuNamed(QTest::currentDataTag(), Catalog::builtIn()).capability.toString(); });
        QCOMPARE(error == "none" ? found : error, expected);
    }

    void goalsAsPeopleTypeThem()
    {
        for (const char *text :
             {"tensorflow==2.2", "TensorFlow 2.2", "ｔｅｎｓｏｒｆｌｏｗ＝＝２．２", "tensorflow-gpu == 2.2.*"})
            QCOMPARE(Goal::parse(text).toString(), "tensorflow==2.2");
        QCOMPARE(Goal::parse("torch").toString(), "pytorch");
        QCOMPARE(Goal::parse("CTranslate2").toString(), "ctranslate2");
        for (const char *text : {"", "cuda==", "cuda==x", "opencl==1", "cuda<11", "11.8"})
            QCOMPARE(errorOf([&] { Goal::parse(text); }), "unknown-goal");
    }
};

ADD_SUITE(RecommendTest)

} // namespace gpuready::tests

#include "RecommendTest.moc"
