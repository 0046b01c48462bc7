#include "core/base/Lists.h"
#include "core/rules/environment/ChooseEnvironment.h"
#include "core/rules/environment/ClientFailure.h"
#include "core/rules/environment/EnvironmentPlan.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/Suite.h"

#include <QJsonDocument>

namespace gpuready::tests {

class EnvironmentChoiceTest : public QObject
{
    Q_OBJECT

    static Recommendation answerFor(const QString &goal, const Snapshot &pc, const EnvironmentWish &wish = {})
    {
        return recommendEnvironment(goal.isEmpty() ? Goal() : Goal::parse(goal), wish, pc, Catalog::builtIn());
    }

    static QString packagesOf(const Recommendation &answer, Os os)
    {
        QStringList names;
        for (const Download &download : downloadsOf(answer, os))
            names << (download.isPackage() ? download.package : download.component);
        return names.join(", ");
    }

    static Recommendation answerForProject(const QString &requirements, const Snapshot &pc, const QString &python = {})
    {
        ProjectPins pins{.file = "/home/a/私の project/requirements.txt"};
        readRequirementsText(pins, requirements, pc.os, {});
        if (!python.isEmpty())
            pins.setPython(python, "python" + python);
        return answerFor({}, pc, {.project = pins});
    }

private slots:
    void onlyWhatItLoadsIsFetched()
    {
        Snapshot pc = barePc(Os::Windows);
        addToolkit(pc, "C:/CUDA/v12.4", {12, 4, 1});
        pc.isAdministrator = false;
        QCOMPARE(packagesOf(answerFor("faster-whisper", pc), pc.os),
                 "python, faster-whisper, nvidia-cuda-runtime-cu12, nvidia-cublas-cu12");
        const Recommendation old = answerFor("tensorflow==2.2", pc);
        QCOMPARE(packagesOf(old, pc.os), "python, TensorFlow 2.2, cudatoolkit, cudnn");
        QCOMPARE(licensesOf(downloadsOf(old, pc.os)),
                 QList({License::Cuda, License::Cudnn, License::Python, License::VisualCpp}));

        pc.isAdministrator = true;
        QCOMPARE(packagesOf(answerFor("tensorflow==2.2", pc, {Route::WholePc}), pc.os),
                 "installer, cudnn, python, TensorFlow 2.2");
    }

    void xlaGetsNoPtxasThatIsKnownToMiscompile()
    {
        const Recipe recipe = answerFor("tensorflow==2.22", barePc(Os::Linux)).recipe.value_or(Recipe());
        QCOMPARE(requirementsOf(recipe.libraries).filter("nvcc"), QStringList("nvidia-cuda-nvcc-cu12==12.6.85"));
    }

    void whatHasNoPackagesGoesToTheWholePc()
    {
        for (const QString goal : {"tensorflow==1.12", "paddlepaddle"}) {
            const Recommendation answer = answerFor(goal, barePc(Os::Linux, {6, 1}));
            QVERIFY2(
                answer.recipe && answer.recipe->route == Route::WholePc
                    && anyOf(answer.reasons, [](const Message &reason) { return reason.id == Msg::NoOwnLibraries; }),
                qPrintable(goal));
        }
    }

    void aPythonIsFetchedOnlyWhereNoneWillDo()
    {
        const auto baseWith = [](const Python &python) {
            Snapshot pc = barePc(Os::Linux);
            pc.pythons = {python};
            const Recipe recipe = answerFor("tensorflow==2.10", pc).recipe.value_or(Recipe());
            return recipe.base ? recipe.base->path : recipe.python.toString();
        };
        QCOMPARE(baseWith({.path = "/a", .version = {3, 9}}), "/a");
        QCOMPARE(baseWith({.path = "/a", .version = {3, 11}}), "3.10");
        QCOMPARE(baseWith({.path = "/a", .version = {3, 9}, .lacksVenv = true}), "3.10");
        QCOMPARE(baseWith({.path = "/a", .version = {3, 9}, .isStranger = true}), "3.10");
    }

    // Each library that the binding names must be among those that are fetched.
    void everyGoalHasItsLibrariesAndItsSize()
    {
        for (const Os os : {Os::Linux, Os::Windows}) {
            for (const Workload workload : allFrameworks()) {
                for (const Version &release : Catalog::builtIn().releasesOf(workload)) {
                    Snapshot pc = barePc(os);
                    pc.driver.version = {595, 10};
                    const Goal goal{workload, release};
                    const Recipe recipe = answerFor(goal.toString(), pc).recipe.value_or(Recipe{Route::WholePc});
                    if (recipe.route != Route::Own || recipe.builds.first().bringsCuda)
                        continue;
                    const QString names = requirementsOf(recipe.libraries).join(' ');
                    const bool hasToolkit
                        = names.contains("cudatoolkit") || (names.contains("runtime") && names.contains("cublas"));
                    QVERIFY2(hasToolkit && names.contains("cudnn") == recipe.builds.first().cudnn.isKnown()
                                 && recipe.packagesSize > 0,
                             qPrintable(goal.toString() + ' ' + nameOf(os) + ' ' + names));
                }
            }
        }
    }

    void theOwnRouteChangesNothingOutsideItsFolders()
    {
        const Recipe recipe = answerFor("onnxruntime==1.22", barePc(Os::Windows)).recipe.value_or(Recipe());
        const Plan plan = planPythonEnvironment(Os::Windows, recipe, {}, {},
                                                {"C:/g/env", false, "C:/g/python", "C:/Desktop/env.cmd"});
        for (const Step &step : plan.steps)
            QVERIFY(!step.privileged && (pathOf(step).startsWith("C:/g/") || pathOf(step) == "C:/Desktop/env.cmd"));
        QVERIFY(QJsonDocument(json::write(plan).toObject())
                    .toJson()
                    .contains("C:/g/env/Lib/site-packages/nvidia/cudnn/bin"));
    }

    void projects_data()
    {
        QTest::addColumn<QString>("requirements");
        QTest::addColumn<QString>("python");
        QTest::addColumn<QString>("expected");
        const QString index = " --extra-index-url https://download.pytorch.org/whl/";
        const QList<QStringList> rows{
            {"tensorflow==2.2.0\npandas", "", "3.8 tensorflow==2.2.0 numpy<1.20 protobuf<3.21 pandas"},
            {"tensorflow-cpu>=2.8,<2.10\nnumpy==1.19.5", "", "3.9 tensorflow>=2.9,<2.10 numpy<2 numpy==1.19.5"},
            {"onnxruntime-gpu==1.22.0\npandas==1.5.3", "", "3.11 onnxruntime-gpu==1.22.0 pandas==1.5.3"},
            {"tensorflow", "==3.7.*", "3.7 tensorflow>=2.11,<2.12 numpy<2"},
            {"onnxruntime~=1.22.0\nnvidia-cudnn-cu12==9.1.0.70", "", "3.12 onnxruntime-gpu>=1.22.0,<1.23"},
            {"torch==2.1.0+cpu\n-i https://download.pytorch.org/whl/cpu", "",
             "3.11 torch==2.1.0 numpy<2" + index + "cu118"},
            {"torchvision==0.16.0+cu118", "", "3.11 torch>=2.1,<2.2 numpy<2" + index + "cu118 torchvision==0.16.0"},
            {"faster-whisper==1.0.3\nctranslate2==4.4.0\nonnxruntime==1.18.0", "",
             "3.12 ctranslate2==4.4.0 faster-whisper==1.0.3 onnxruntime==1.18.0"},
            {"tensorflow==2.10.1; os_name == 'nt'\ntensorflow==2.15.0; os_name != 'nt'", "",
             "3.11 tensorflow==2.15.0 numpy<2"},
            {"tensorflow==2.10.0\nnumpy==2.1.0", "", "pin-in-the-way numpy==2.1.0"},
            {"tensorflow==2.2.0", ">=3.10", "pin-in-the-way python>=3.10"},
            {"tensorflow==1.12.0", "", "pin-in-the-way tensorflow==1.12.0"},
            {"torch==7.1.0", "", "not-in-catalog PyTorch 7.1.0"},
            {"torch>=7.1", "", "not-in-catalog PyTorch 7.1"},
            {"torch==2.3.0\ntorchvision==0.16.0", "", "pin-in-the-way torch==2.3.0, torchvision==0.16.0"},
            {"torch==2.8.0\ntensorflow==2.2.0", "", "pin-in-the-way tensorflow==2.2.0, torch==2.8.0"},
            {"pandas", "", "project-names-no-framework requirements.txt"}};
        for (const QStringList &row : rows)
            QTest::newRow(qPrintable(row[0].simplified() + row[1])) << row[0] << row[1] << row[2];
    }
    void projects()
    {
        QFETCH(const QString, requirements);
        QFETCH(const QString, python);
        QFETCH(const QString, expected);
        const Recommendation answer = answerForProject(requirements, barePc(Os::Linux), python);
        const Message first = answer.reasons.value(0);
        QCOMPARE(answer.recipe ? answer.recipe->python.toString() + ' ' + answer.recipe->pipArguments.join(' ')
                               : first.name() + ' ' + first.arguments.value(0),
                 expected);
        QCOMPARE(answer.fits(), answer.recipe.has_value());
    }

    void aProjectsPinIsWeighedAgainstThisPc()
    {
        Snapshot newCard = barePc(Os::Windows, {12, 0});
        newCard.driver.version = {581, 29};
        QCOMPARE(answerForProject("torch==2.3.1", newCard).reasons.value(0).name(), "pin-in-the-way");
        QCOMPARE(answerForProject("tensorflow==2.15.0", barePc(Os::Windows)).reasons.value(1).name(),
                 "tensorflow-native-windows");

        const Recipe both = answerForProject("torch\nfaster-whisper", newCard).recipe.value_or(Recipe());
        QCOMPARE(both.name, "project");
        QVERIFY(both.goals.size() == 2 && both.builds[0].cudaFrom.major() == both.builds[1].cudaFrom.major());
    }

    // EnvironmentTest provokes the others from the real clients.
    void aClientsFailureHasItsCause()
    {
        const QMap<QString, QString> causes{
            {"ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk-full"},
            {"after connection broken by 'SSLError(SSLCertVerificationError(1, '[SSL: "
             "CERTIFICATE_VERIFY_FAILED]\nERROR: No matching distribution found for a",
             "certificate-refused"},
            {"ProxyError('Cannot connect to proxy.', OSError('Tunnel connection failed: 407 Proxy Authentication "
             "Required'))",
             "proxy-needs-login"},
            {"ERROR: ResolutionImpossible: for help visit", "packages-conflict"},
            {"error: subprocess-exited-with-error", "action-failed"}};
        for (const auto &[output, cause] : causes.asKeyValueRange())
            QCOMPARE(failureOfClient("pip", output, "/a").name(), cause);
    }
};

ADD_SUITE(EnvironmentChoiceTest)

} // namespace gpuready::tests

#include "EnvironmentChoiceTest.moc"
