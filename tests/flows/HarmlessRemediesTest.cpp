#include "core/base/Lists.h"
#include "core/model/snapshot/Loader.h"
#include "core/system/apply/FixPolicy.h"
#include "core/system/platform/Files.h"
#include "core/system/probe/Libraries.h"
#include "core/text/StepText.h"
#include "tests/support/Binaries.h"
#include "tests/support/Files.h"
#include "tests/support/Fixing.h"
#include "tests/support/pure/Suite.h"
#include "tests/support/pure/SystemVerdicts.h"

#include <QTemporaryDir>

namespace gpuready::tests {

// Where a remedy would harm other software or other people, it is withheld, and a command is shown if there is one.
class HarmlessRemediesTest : public QObject
{
    Q_OBJECT

    static Finding findingOf(const Snapshot &pc, const QString &goal, MessageId id)
    {
        return filtered(findingsFor(pc, goal), [&](const Finding &each) { return each.message.id == id; }).value(0);
    }

    static QString commandOf(const Snapshot &pc, const QString &goal, MessageId id)
    {
        const Finding finding = findingOf(pc, goal, id);
        return finding.remedies.isEmpty() ? finding.commands.join('\n') : "a remedy";
    }

    static Snapshot tensorFlowPc(const Version &release)
    {
        Snapshot pc = workingCudaPc(Os::Linux, {11, 8});
        pc.toolkits[0].parts = {Part::Runtime, Part::Blas, Part::Fft, Part::Rand, Part::Solver, Part::Sparse};
        pc.pythons.append(
            {.path = "/v/bin/python", .prefix = "/v", .kind = PythonKind::Venv, .packages = {{"tensorflow", release}}});
        pc.loading = {.systemFolders = {"/usr/lib"}};
        return pc;
    }

    static QString notesOf(const FixProposal &fix)
    {
        QStringList notes;
        for (const Message &note : fix.proposal.notes)
            notes << note.name();
        return notes.join(' ');
    }

private slots:
    void theProbeSeesWhatElseAFolderHolds_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<bool>("isAlone");
        const auto row = [](const char *names, bool isAlone) { QTest::newRow(names) << QString(names) << isAlone; };
        row("libcudnn.so.8 libcudnn.so libcudnn_ops_infer.so.8.9.7 libcudnn_static.a README", true);
        row("libcudnn.so.8 libamdhip64.so.6", false);
        row("libcudnn.so.8 libcudnn.so.7", false);
        row("cudnn64_8.dll cudnn_ops_infer64_8.dll cudnn.lib", true);
        row("cudnn64_8.dll Qt6Core.dll", false);
        row("cudnn64_8.dll editor.exe", false);
    }
    void theProbeSeesWhatElseAFolderHolds()
    {
        QFETCH(const QString, names);
        QFETCH(const bool, isAlone);
        const Os os = names.contains(".dll") ? Os::Windows : Os::Linux;
        if (os == Os::Linux && platform::hostOs() != os)
            QSKIP("A drive's colon would split the path.");
        const QTemporaryDir folder;
        for (const QString &name : names.split(' '))
            writeFile(folder.filePath(name), bytesOf(os, {name}));
        Snapshot pc = barePc(os);
        pc.processEnvironment.putFirst(libraryPathVariable(os), {folder.path()});
        describeLibraries(pc);
        const LibraryCopy *copy = libraryAt(pc, folder.filePath(names.section(' ', 0, 0)));
        QVERIFY(copy && copy->isAlone == isAlone);
    }

    void anOpenClLoaderInCompanyStays()
    {
        Snapshot pc = barePc(Os::Linux);
        pc.loading = {.systemFolders = {"/usr/lib"}};
        addLibrary(pc, "/opt/rocm/lib/libOpenCL.so.1");
        addLibrary(pc, "/usr/lib/libOpenCL.so.1", true);
        pc.libraries[1].version = {3, 0};
        pc.processEnvironment.putFirst("LD_LIBRARY_PATH", {"/opt/rocm/lib"});
        QCOMPARE(commandOf(pc, "opencl", findings::openclLoaderConflict::rule.id),
                 "export LD_PRELOAD='/usr/lib/libOpenCL.so.1'");
        pc.libraries[0].isAlone = true;
        QCOMPARE(commandOf(pc, "opencl", findings::openclLoaderConflict::rule.id), "a remedy");
    }

    void anotherToolkitsCudnnCountsOnlyIfItLoads()
    {
        Snapshot pc = barePc(Os::Linux);
        addToolkit(pc, "/active", {12, 4});
        addCudnn(pc, addToolkit(pc, "/other", {12, 1}).libraryFolder, {9, 1, 0});
        pc.processEnvironment.variables = {{"PATH", "/active/bin"}, {"LD_LIBRARY_PATH", "/active/lib64"}};
        QCOMPARE(verdictsFor(pc, {}), "info cudnn-missing +");
        QCOMPARE(verdictsFor(pc, "cuda"), "error cudnn-missing +");
        pc.processEnvironment.variables["LD_LIBRARY_PATH"] += ":/other/lib64";
        QCOMPARE(verdictsFor(pc, "cuda"), "");

        addLibrary(pc, "/stray/libcudnn_ops.so.9");
        pc.processEnvironment.putFirst("LD_LIBRARY_PATH", {"/stray"});
        QCOMPARE(verdictsFor(pc, "cuda"), "error cudnn-mixed-versions");
    }

    void aCutFileGoesWithItsLink()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.libraries[0].isTruncated = true;
        pc.libraries[0].resolvedPath += ".4.127";
        QStringList aside;
        for (const Remedy &remedy : findingOf(pc, "cuda", Msg::LibraryFileTruncated).remedies) {
            if (const auto *each = std::get_if<remedies::SetAside>(&remedy))
                aside << fileNameOf(each->path);
        }
        QCOMPARE(aside.join(' '), "libcudart.so.12 libcudart.so.12.4.127");
    }

    void aFileRenamedForAnotherProgramStays()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        addLibrary(pc, "/cuda/lib64/libcublas.so.11");
        pc.libraries.last().ownName = "libcublas.so.12";
        QCOMPARE(verdictsFor(pc, "cuda"), "warning cuda-runtime-version-missing");
    }

    void xlaIsNotPointedIntoAnEnvironmentForTheWholeAccount()
    {
        Snapshot pc = tensorFlowPc({2, 13, 0});
        pc.loading.libdeviceRoots = {"/v/nvcc"};
        pc.loading.ptxasFolders = {"/v/nvcc/bin"};
        const QList<Finding> findings = chosenAmong(diagnose(pc, Goal::parse("tensorflow"), Catalog::builtIn()),
                                                    {findings::libdeviceOrPtxasMissing::rule.id});
        QCOMPARE(std::get<remedies::Bind>(findings.value(0).remedies.value(0)).binding.variables.value("XLA_FLAGS"),
                 "--xla_gpu_cuda_data_dir=/v/nvcc");
    }

    void anInstallThatWouldBringNoCompilerIsNotOffered()
    {
        Snapshot pc = tensorFlowPc({2, 10, 0});
        QCOMPARE(commandOf(pc, "tensorflow", findings::libdeviceOrPtxasMissing::rule.id),
                 "/v/bin/python -m pip install nvidia-cuda-nvcc-cu11");
        pc.toolkits[0].owner = PackageManager::Dpkg;
        pc.system.distribution = Distribution::Ubuntu;
        QCOMPARE(commandOf(pc, "tensorflow", findings::libdeviceOrPtxasMissing::rule.id),
                 "sudo apt-get install cuda-nvcc-11-8");
    }

    void aFolderThatAWrongVariableLedToStaysOnPath()
    {
        const auto pathAfter = [](const QString &path) {
            Snapshot pc = workingCudaPc(Os::Windows);
            addToolkit(pc, "C:/old", {12, 1});
            pc.registry = Registry::from({{"CUDA_PATH", {R"(C:\CUDA\v12.4\bin)"}}, {"PATH", {path, true}}}, {}, {});
            pc.processEnvironment = pc.registry.forNewProcess();
            const FixProposal fix = planFix(
                pc, Catalog::builtIn(), findingsWith({{remedies::SetValue{"CUDA_PATH", R"(C:\CUDA\v12.4)"}}}), {}, {});
            for (const Step &step : fix.proposal.plan.steps) {
                if (std::holds_alternative<EditPath>(step.action))
                    return textOf(step, pc.os).after;
            }
            return declinedIn(fix);
        };
        QCOMPARE(pathAfter(R"(C:\a;%CUDA_PATH%)"), R"(C:\CUDA\v12.4\bin;C:\a;%CUDA_PATH%)");
        QCOMPARE(pathAfter(R"(%CUDA_PATH%;%CUDA_PATH%\bin)"), "");
        QCOMPARE(pathAfter(R"(C:\old\bin;%CUDA_PATH%)"), "unsafe-to-change");
    }

    void anUnprotectedToolkitForAllUsersIsPointedOut()
    {
        Snapshot pc = barePc(Os::Windows);
        pc.registry.machine["CUDA_PATH"] = {"wrong"};
        pc.processEnvironment = pc.registry.forNewProcess();
        FixOnDisk disk;
        disk.buildRules["D:/cuda"] = {{.path = "D:/cuda/CUDA 12.4.props", .sha256 = "00"}};
        disk.files["C:/VS/CUDA 12.4.props"] = {.path = "C:/VS/CUDA 12.4.props"};
        const QList<Finding> set = findingsWith({{remedies::SetValue{"CUDA_PATH", R"(D:\cuda)"}}});
        const QList<Finding> copy = findingsWith({{remedies::CopyBuildRules{"D:/cuda", "C:/VS"}}});
        QCOMPARE(notesOf(planFix(pc, Catalog::builtIn(), set + copy, {}, disk)), "");
        disk.openFolders = {"D:/cuda"};
        QCOMPARE(notesOf(planFix(pc, Catalog::builtIn(), set, {}, disk)), "writable-folder-on-system-path");
        QCOMPARE(notesOf(planFix(pc, Catalog::builtIn(), copy, {}, disk)), "writable-folder-on-system-path");
        QCOMPARE(notesOf(planFix(pc, Catalog::builtIn(), set, Scope::User, disk)), "");
    }

    void aClosedFolderIsAFaultOnlyToAGoal()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.cudnn.clear();
        pc.loading.closedFolders = {"/data"};
        QCOMPARE(verdictsFor(pc, {}), "info cudnn-unreadable +");
        QCOMPARE(verdictsFor(pc, "cuda"), "error cudnn-unreadable +");
    }

    void anotherPersonsFolderIsNotOpened()
    {
        if (platform::hostOs() != Os::Linux || !platform::isElevated())
            QSKIP("It needs to give a folder to another user.");
        const QTemporaryDir scratch;
        const QString folder = platform::resolvedPath(scratch.path());
        writeFile(folder + "/libcudnn.so.8", "cuDNN");
        const QList<Finding> findings = findingsWith({{remedies::MakeReadable{folder}}});
        const auto declined
            = [&] { return declinedIn(proposeFix(barePc(Os::Linux), Catalog::builtIn(), findings, {}, {})); };
        QVERIFY(isAllowedInFix(SetMode{folder, 0700, true}));
        QCOMPARE(declined(), "");
        QVERIFY(runProcess({"chown", {"65534", folder}}).succeeded());
        QVERIFY(!isAllowedInFix(SetMode{folder, 0700, true}));
        QCOMPARE(declined(), "unsafe-to-change");
    }

    void aDamagedWheelIsNamedExactly()
    {
        const auto commandFor = [](const QString &path) {
            Snapshot pc = barePc(Os::Linux);
            pc.pythons.append({.path = "/v/python",
                               .packageFolders = {"/site"},
                               .packages = {{"nvidia-cublas-cu11", {11, 11, 3, 6}, {}, "/site"},
                                            {"nvidia-cublas-cu12", {12, 4, 5, 8}, {}, "/site"},
                                            {"torch", {2, 5, 1}, "cu124", "/site"}}});
            pc.loading.pythons = {{"/v/python", {folderOf(path)}}};
            addLibrary(pc, path);
            pc.libraries[0].isTruncated = true;
            return commandOf(pc, "pytorch", Msg::LibraryFileTruncated);
        };
        const QString start = "/v/python -m pip install --force-reinstall --no-deps ";
        QCOMPARE(commandFor("/site/nvidia/cublas/lib/libcublasLt.so.12"), start + "nvidia-cublas-cu12==12.4.5.8");
        QCOMPARE(commandFor("/site/torch/lib/libcudnn.so.9"),
                 start + "torch==2.5.1 --index-url https://download.pytorch.org/whl/cu124");
    }

    void condaIsAskedForItsOwnPackage()
    {
        if (platform::hostOs() != Os::Linux)
            QSKIP("A drive's colon would split the path.");
        const QTemporaryDir scratch;
        const QString prefix = platform::resolvedPath(scratch.path());
        const QString path = writeFile(prefix + "/lib/libcudart.so.12", "");
        writeFile(prefix + "/conda-meta/cuda-cudart-12.4.127-he02047a_2.json", "[\"lib/libcudart.so.12\"]");
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.processEnvironment.putFirst("LD_LIBRARY_PATH", {folderOf(path)});
        describeLibraries(pc);
        QCOMPARE(commandOf(pc, "cuda", Msg::LibraryFileTruncated),
                 "conda install --prefix " + prefix + " --force-reinstall cuda-cudart=12.4.127=he02047a_2");
    }

    void windowsIsSentToTheMakers()
    {
        Snapshot pc{.os = Os::Windows, .gpus = {{.vendor = Vendor::Amd}}, .openCl = {.answer = Answer::Answered}};
        QVERIFY(commandOf(pc, "opencl", findings::openclNoPlatform::rule.id).startsWith("start https://www.amd.com/"));
        pc.gpus[0].vendor = Vendor::Intel;
        pc.openCl.answer = Answer::NoLibrary;
        QVERIFY(
            commandOf(pc, "opencl", findings::openclNoPlatform::rule.id).startsWith("start https://www.intel.com/"));

        pc = workingCudaPc(Os::Windows);
        pc.libraries[0].imports = {"libomp140.x86_64.dll"};
        QVERIFY(commandOf(pc, "cuda", findings::vcRuntimeMissing::rule.id).contains("BuildTools"));
    }
};

ADD_SUITE(HarmlessRemediesTest)

} // namespace gpuready::tests

#include "HarmlessRemediesTest.moc"
