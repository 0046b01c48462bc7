#include "core/rules/plan/ShellFiles.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/probe/Survey.h"
#include "tests/support/Fixing.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/RealLoading.h"

namespace gpuready::tests {

// Whose libraries: what the real loader gives each program after a change.
class BindingTest : public QObject
{
    Q_OBJECT

    static CliResult install(const Sandbox &pc, const Version &cudnn, const QString &toolkit,
                             const QStringList &more = {})
    {
        const Version cuda = Version::parse(toolkit.section('-', -1));
        makeFolders(pc.path("mirror"));
        return Sandbox::run(Sandbox::installArguments(addLoadableCudnn(pc, cudnn, cuda), toolkit)
                            + QStringList("--no-selftest") + more
                            + (more.contains("--for") ? QStringList{"--mirror", pc.path("mirror")} : QStringList()));
    }

    static QStringList forTensorFlow(const QString &release, const QString &python)
    {
        return {"--for", "tensorflow==" + release, "--python", python};
    }

    static CliResult makeMove(int move, const Sandbox &pc, const Version &cudnn, const QString &toolkit,
                              const QStringList &goal)
    {
        if (move < 3 || move == 4)
            return install(pc, cudnn, toolkit, goal);
        if (move == 5)
            return Sandbox::run({"use", toolkit, "--yes"});
        return Sandbox::run(QStringList{move == 7 ? "undo" : "fix", "--yes"} + goal);
    }

    // As the first release did it.
    static QString putOnAccountPath(const QString &toolkit)
    {
        Proposal proposal{.plan = {.toolkit = toolkit}};
        const Settings settings{toolkit, toolkit, {toolkit + "/bin"}, {toolkit + "/lib64"}};
        for (const Action &action : planShellFiles(proposal, settings, std::nullopt, surveyShells(Scope::User)))
            proposal.plan.steps.append({action});
        return endingOf(applyPlan(proposal.plan, {}));
    }

private slots:
    void aToolkitsCudnnHidesNoWheel()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString toolkit = addLoadableToolkit(pc, {12, 4});
        QCOMPARE(install(pc, {9, 5, 1}, toolkit).exitCode, 0);
        QVERIFY(QFile::exists(toolkit + "/lib64/libcudnn.so.9"));
        QCOMPARE(savedValue("LD_LIBRARY_PATH"), "unset");
        QCOMPARE(savedValue("NVCC_APPEND_FLAGS"), " -Xlinker -rpath=" + toolkit + "/lib64");
        QCOMPARE(loadedBy({addLoadingPyTorch(pc.path("made-later"))}), QStringList("cudnn-9.1.0"));
    }

    void norDoesItWhereTheUserHasPutTheToolkitOnThePath()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString toolkit = addLoadableToolkit(pc, {12, 4});
        planting::putOnLibraryPath(toolkit + "/lib64");
        QVERIFY(install(pc, {9, 5, 1}, toolkit).findingIds().contains("cudnn-kept-off-path"));
        QVERIFY(QFile::exists(savedValue("CUDNN_PATH") + "/lib/libcudnn.so.9"));
        QCOMPARE(loadedBy({addLoadingPyTorch(pc.path("made-later"))}), QStringList("cudnn-9.1.0"));
    }

    void linksHideAWheelOnlyWhileTheUsersOwnPathDoes()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString toolkit = addLoadableToolkit(pc, {12, 4});
        const auto isLinkedBeside = [&](const QString &folder) {
            QFile::remove(pc.home() + "/.bashrc");
            writeFile(pc.home() + "/.profile", "export LD_LIBRARY_PATH=" + folder.toUtf8() + "/lib64\n");
            install(pc, {9, 5, 1}, toolkit);
            return QFile::exists(platform::librariesFolder(Scope::User) + "/links/libcublas.so.12");
        };
        // It shares cuSOLVER's name.
        QVERIFY(!isLinkedBeside(addLoadableToolkit(pc, {11, 8})));
        QVERIFY(isLinkedBeside(addLoadableToolkit(pc, {12, 1})));
        QVERIFY(!isLinkedBeside(pc.home()));
    }

    void aFrameworkBesideTheTargetKeepsItsWheels()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString python = addLoadingPyTorch(pc.path("venv"));
        addLoadingTensorFlow(pc.path("venv"), {2, 18, 0}, {12, 5}, 9);
        QCOMPARE(install(pc, {9, 5, 1}, addLoadableToolkit(pc, {12, 5}), forTensorFlow("2.18", python)).exitCode, 0);
        QCOMPARE(loadedBy({python}), QStringList("cuda-12.5 cudnn-9.1.0"));
    }

    void aSharedFoldersBindingIsForOnePython()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString python = addLoadingTensorFlow(pc.path("venv"), {2, 13, 0}, {11, 8}, 8);
        QCOMPARE(install(pc, {8, 6, 0}, addLoadableToolkit(pc, {11, 8}), forTensorFlow("2.13", python)).exitCode, 0);
        const QString list = foldersIn(pc.path("venv/lib")).value(0) + "/site-packages/gpuready-binding.json";
        writeFile(list, readFile(list).replace(R"("prefix": "")", R"("prefix": "/usr")"));
        QCOMPARE(loadedBy({python}), QStringList("fails"));
        QCOMPARE(Sandbox::run(QStringList{"check", "--quick"} + forTensorFlow("2.13", python)).exitCode, 1);
    }

    void onlyOldLibrariesAreLinkedOntoThePath()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        QCOMPARE(install(pc, {7, 6, 5}, addLoadableToolkit(pc, {10, 1})).exitCode, 0);
        QCOMPARE(fileNamesIn(savedValue("LD_LIBRARY_PATH"), {"*"}).join(' '),
                 "libcublas.so.10 libcublasLt.so.10 libcudart.so.10.1 libcudnn.so.7 libcupti.so.10.1 libcusolver.so.10 "
                 "libcusparse.so.10 libnvrtc.so.10.1");
    }

    void aReplacedCudnnIsKeptForWhoeverUsesIt()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString toolkit = addLoadableToolkit(pc, {11, 8});
        const QStringList both{addLoadingTensorFlow(pc.home() + "/venvs/it's 道具", {2, 13, 0}, {11, 8}, 8),
                               addLoadingTensorFlow(pc.home() + "/venvs/b", {2, 12, 0}, {11, 8}, 8)};
        QCOMPARE(install(pc, {8, 6, 0}, toolkit, forTensorFlow("2.13", both[0])).exitCode, 0);
        QCOMPARE(loadedBy(both).join(", "), "cuda-11.8 cudnn-8.6.0, fails");
        const QMap<QString, QString> before = treeOf(pc.home());

        QVERIFY(
            install(pc, {8, 9, 7}, toolkit, forTensorFlow("2.12", both[1])).findingIds().contains("other-python-kept"));
        QCOMPARE(loadedBy(both).join(", "), "cuda-11.8 cudnn-8.6.0, cuda-11.8 cudnn-8.9.7");
        QVERIFY(!Sandbox::run(QStringList{"check", "--quick"} + forTensorFlow("2.13", both[0]))
                     .findingIds()
                     .join(' ')
                     .contains("cudnn"));
        QCOMPARE(undoNow(), "done");
        QCOMPARE(differences(before, treeOf(pc.home())), "");
    }

    void askingWhetherAFrameworkExistsLoadsNothing()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString python = addLoadingTensorFlow(pc.path("venv"), {2, 13, 0}, {11, 8}, 8);
        QCOMPARE(install(pc, {8, 6, 0}, addLoadableToolkit(pc, {11, 8}), forTensorFlow("2.13", python)).exitCode, 0);
        const QString count = "; print('libcudnn' in open('/proc/self/maps').read())";
        QCOMPARE(lastLineFrom(python, {"-I", "-c", "import importlib.util as u; u.find_spec('tensorflow')" + count}),
                 "False");
        QCOMPARE(lastLineFrom(python, {"-I", "-c", "import tensorflow" + count}), "True");
    }

    void theSelectedToolkitIsNotLeftForOneWithoutACompiler()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString full = addLoadableToolkit(pc, {12, 4});
        const QString bare = addLoadableToolkit(pc, {11, 8});
        QFile::remove(bare + "/bin/nvcc");
        const QString python = addLoadingTensorFlow(pc.path("venv"), {2, 10, 0}, {11, 8}, 8);
        QCOMPARE(install(pc, {9, 5, 1}, full).exitCode, 0);
        QVERIFY(install(pc, {8, 6, 0}, bare, forTensorFlow("2.10", python))
                    .findingIds()
                    .contains("toolkit-stays-selected"));
        QCOMPARE(savedValue("CUDA_PATH"), full);
        QCOMPARE(loadedBy({python}), QStringList("cuda-11.8 cudnn-8.6.0"));
    }

    void anOldToolkitBesideTheSelectedOneIsFoundAndJudged()
    {
        REQUIRE_REAL_LOADING();
        Sandbox pc;
        pc.addDriver();
        const QString full = addLoadableToolkit(pc, {12, 4});
        QCOMPARE(install(pc, {9, 5, 1}, full).exitCode, 0);
        const auto installBeside = [&](const QString &name) {
            QFile::remove(Sandbox::addToolkit(pc.path(name), {10, 1}) + "/bin/nvcc");
            return Sandbox::run(Sandbox::installArguments(pc.path(cudnn7ArchiveName()), pc.path(name)));
        };
        pc.addArchive(cudnn7ArchiveName(), cudnn7Items());
        const CliResult first = installBeside("first");
        QVERIFY2(first.json["ready"] == true && first.output.contains("toolkit-stays-selected"),
                 qPrintable(first.findingIds().join(' ')));
        QCOMPARE(first.test("cudnn-conv")["libraryVersion"], "7.6.5");
        QCOMPARE(savedValue("CUDA_PATH"), full);

        // The name is taken, and its users keep what they have.
        QCOMPARE(installBeside("second").json["ready"], false);
        QCOMPARE(platform::inspect(platform::librariesFolder(Scope::User) + "/links/libcudnn.so.7").linkTarget,
                 pc.path("first/lib64/libcudnn.so.7"));
    }

    void anAccountWidePathBecomesBindings()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString toolkit = addLoadableToolkit(pc, {11, 8});
        const QStringList both{addLoadingTensorFlow(pc.home() + "/venvs/tf", {2, 13, 0}, {11, 8}, 8),
                               addLoadingPyTorch(pc.home() + "/venvs/torch")};
        for (const Version &cudnn : {Version{9, 5, 1}, Version{8, 6, 0}})
            QCOMPARE(install(pc, cudnn, toolkit).exitCode, 0);
        QCOMPARE(putOnAccountPath(toolkit), "done");
        QCOMPARE(loadedBy(both).join(", "), "cuda-11.8 cudnn-8.6.0, cudnn-9.5.1");
        const QMap<QString, QString> before = pc.state();

        QVERIFY(Sandbox::run({"check", "--quick"}).findingIds().contains("account-wide-library-path"));
        QCOMPARE(Sandbox::run({"fix", "552", "--yes"}).exitCode, 0);
        QCOMPARE(savedValue("LD_LIBRARY_PATH"), "unset");
        QCOMPARE(loadedBy(both).join(", "), "cuda-11.8 cudnn-8.6.0, cudnn-9.1.0");
        QCOMPARE(undoNow(), "done");
        QCOMPARE(differences(before, pc.state()), "");
    }

    void runGivesOneCommandItsLibraries()
    {
        REQUIRE_REAL_LOADING();
        const Sandbox pc;
        const QString toolkit = addLoadableToolkit(pc, {11, 8});
        Sandbox::setVariable("CUDA_PATH", toolkit);
        const CliResult result
            = Sandbox::runPlain({"run", "--", "sh", "-c", R"(echo "$LD_LIBRARY_PATH $0"; exit 7)", "--json"});
        QCOMPARE(result.output, toolkit + "/lib64 --json\n");
        QCOMPARE(result.exitCode, 7);
        QCOMPARE(Sandbox::runPlain({"run", "--", "no-such-program"}).exitCode, 2);
    }

    void whatOthersLoadNeverChanges_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(isSanitized() ? 1 : 2, qEnvironmentVariableIntValue("GPUREADY_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void whatOthersLoadNeverChanges()
    {
        REQUIRE_REAL_LOADING();
        QFETCH(const int, seed);
        QRandomGenerator random(seed);
        const Sandbox pc;
        const auto oneOf = [&](const auto &list) { return list[random.bounded(int(list.size()))]; };
        const QList<QStringList> toolkits{{addLoadableToolkit(pc, {10, 1})},
                                          {addLoadableToolkit(pc, {11, 7}), addLoadableToolkit(pc, {11, 8})},
                                          {addLoadableToolkit(pc, {12, 4})}};
        const QList<QList<Version>> cudnn{
            {{7, 6, 4}, {7, 6, 5}}, {{8, 6, 0}, {8, 8, 1}, {8, 9, 7}}, {{9, 2, 1}, {9, 5, 1}}};
        const QStringList releases{"2.2", "2.3", "2.10", "2.11"};
        QStringList pythons;
        for (const QString &release : releases) {
            const bool isOld = release.size() == 3;
            pythons << addLoadingTensorFlow(pc.home() + "/venvs/" + release, Version::parse(release + ".0"),
                                            isOld ? Version{10, 1} : Version{11, 8}, isOld ? 7 : 8);
        }
        pythons << addLoadingPyTorch(pc.home() + "/venvs/torch");
        // Every other PC has a blog post's line.
        if (seed % 2 == 1)
            writeFile(pc.home() + "/.profile",
                      "export LD_LIBRARY_PATH=" + oneOf(oneOf(toolkits)).toUtf8() + "/lib64\n");

        QList<QStringList> history{loadedBy(pythons)};
        QStringList done;
        for (int round = 0; round < 12; ++round) {
            const int move = random.bounded(8);
            const int target = move < 4 ? random.bounded(4) : -1;
            const int generation = target < 0 ? random.bounded(3) : target / 2;
            const QString toolkit = oneOf(toolkits[generation]);
            const QStringList goal = target < 0 ? QStringList() : forTensorFlow(releases[target], pythons[target]);
            const CliResult result = makeMove(move, pc, oneOf(cudnn[generation]), toolkit, goal);
            const QStringList now = loadedBy(pythons);
            done << QString("%1 %2 %3: %4").arg(move).arg(target).arg(fileNameOf(toolkit), now.join(", "));
            if (move == 7 && result.json["changed"].toBool())
                history.removeLast();
            for (int index = 0; index < pythons.size(); ++index) {
                const QString before = history.last().value(index);
                QVERIFY2(index == target || before == "fails" || now.value(index) == before,
                         qPrintable(done.join('\n')));
            }
            QVERIFY2(move > 2 || (result.exitCode == 0 && now[target] != "fails"),
                     qPrintable(done.join('\n') + result.output));
            if (move != 7 && result.json["changed"].toBool())
                history << now;
        }
    }
};

ADD_SUITE(BindingTest)

} // namespace gpuready::tests

#include "BindingTest.moc"
