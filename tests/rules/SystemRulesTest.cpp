#include "core/model/snapshot/WindowsDevice.h"
#include "core/rules/findings/AllRules.h"
#include "core/text/Wording.h"
#include "tests/support/pure/Suite.h"
#include "tests/support/pure/SystemVerdicts.h"

namespace gpuready::tests {

// States that no test machine can be put in, as values. Each step changes one thing.
class SystemRulesTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 gibibyte = 1 << 30;

    static Compiler toolset(const Version &version, const QString &studio = "C:/VS")
    {
        return {"Visual Studio",
                studio + "/VC/Tools/MSVC/" + version.toString() + "/bin/Hostx64/x64/cl.exe",
                version,
                {},
                studio};
    }

    static Snapshot amdPc()
    {
        Snapshot pc;
        pc.gpus = {{.vendor = Vendor::Amd, .name = "Radeon RX 580", .pciId = "1002:67df"}};
        pc.openCl = {.answer = Answer::Answered,
                     .registrations = {"libamdocl64.so"},
                     .platforms = {{"AMD Accelerated Parallel Processing", {}, {{.name = "gfx803", .isGpu = true}}}},
                     .drivers = {{.library = "libamdocl64.so", .vendor = Vendor::Amd}}};
        return pc;
    }
    // It is said of every PC like that.
    static QString forOpenCl(const Snapshot &pc)
    {
        return verdictsFor(pc, "opencl").remove(QRegularExpression("(, )?info no-nvidia-gpu"));
    }

private slots:
    void anOldDriverSaysWhichIsNeeded()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.system.distribution = Distribution::Ubuntu;
        pc.driver.cudaCeiling = {11, 4};
        QCOMPARE(findingsFor(pc, {}).first().message.arguments,
                 QStringList({"11.4", "12.4", "525.60.13", "", "driver-needed"}));
        QCOMPARE(findingsFor(pc, {}).first().commands, QStringList("sudo ubuntu-drivers install"));
        pc.isWsl = true;
        QVERIFY(verdictsFor(pc, {}).startsWith("error driver-too-old/in-wsl"));
        QCOMPARE(findingsFor(pc, {}).first().commands, QStringList());
        pc.driver.devices[0].capability = {3, 5};
        QVERIFY(verdictsFor(pc, {}).startsWith("error driver-too-old/last-driver"));
    }

    void aCompatibilityLibraryIsNoMismatch()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.driver = {Answer::Answered, "/compat/libcuda.so.550.90.07", {470, 82}, {470, 82}, {12, 4}};
        QCOMPARE(verdictsFor(pc, {}), "");
        pc.driver.errorCode = Driver::forwardCompatibilityError;
        QCOMPARE(findingsFor(pc, {}).first().message.arguments.mid(0, 2), QStringList({"11.4", "12.4"}));
        pc.driver.errorCode = Driver::mismatchError;
        pc.libraries.append({"/usr/lib/libcuda.so.1", "/usr/lib/libcuda.so.470.82", Processor::X64});
        QVERIFY(verdictsFor(pc, {}).startsWith("error driver-library-mismatch/other-copy-first"));
    }

    void newerPtxWarnsOnlyWhoAsked()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.driver.cudaCeiling = {12, 2};
        QCOMPARE(verdictsFor(pc, {}), "info ptx-newer-than-driver");
        addToolkit(pc, "/older", {12, 1});
        QCOMPARE(verdictsFor(pc, "cuda"), "warning ptx-newer-than-driver +");
        QCOMPARE(verdictsFor(pc, "cuda==12.4"), "warning ptx-newer-than-driver");
    }

    void onlyTheGpuInUseMustHaveMemory()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.gpus.append(
            {.vendor = Vendor::Nvidia, .pciAddress = "0000:02:00", .memoryBytes = 8 * gibibyte, .freeMemoryBytes = 1});
        QCOMPARE(verdictsFor(pc, {}), "");
        pc.driver.devices[0].pciAddress = "0000:02:00";
        QCOMPARE(verdictsFor(pc, {}), "warning gpu-memory-exhausted");
    }

    void aHiddenGpuIsReportedBesideAMissingDriver()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.driver = {Answer::NoLibrary};
        pc.processEnvironment.variables["CUDA_VISIBLE_DEVICES"] = "0";
        QCOMPARE(verdictsFor(pc, {}), "error driver-missing");
        pc.processEnvironment.variables["CUDA_VISIBLE_DEVICES"] = "1";
        QCOMPARE(verdictsFor(pc, {}), "error driver-missing, error cuda-visible-devices-hides-gpu +");
        pc.system.isScheduledJob = pc.system.isContainer = true;
        QCOMPARE(verdictsFor(pc, {}), "error driver-missing/in-container, error cuda-visible-devices-hides-gpu");
    }

    void deniedNodesNameTheirGroup()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.driver.devices = {};
        pc.system.deviceNodes = {{"/dev/nvidia0", "660", "vglusers", false, true}, {"/dev/nvidia1"}};
        QCOMPARE(verdictsFor(pc, {}), "");
        pc.system.deviceNodes.append({"/dev/nvidiactl", "660", "vglusers", false, true});
        QCOMPARE(std::get<remedies::JoinGroup>(findingsFor(pc, {}).first().remedies.at(0)).group, "vglusers");
        pc.system.deviceNodes.last().isMember = true;
        QCOMPARE(verdictsFor(pc, {}), "error device-node-permissions/needs-new-login");
    }

    void deviceManagerGivesTheCause()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        const auto withProblem = [&](int code) {
            pc.gpus[0].problemCode
                = gpuOf({.ids = {"VEN_10DE&DEV_1F91&CC_0300"}, .problemCode = code}).value_or(Gpu()).problemCode;
            return verdictsFor(pc, {});
        };
        pc.driver.devices = {};
        QCOMPARE(withProblem(0), "");
        QCOMPARE(withProblem(43), "error driver-not-working/device-problem");
        pc.driver = {Answer::NoLibrary};
        QCOMPARE(withProblem(22), "error driver-not-working/device-disabled");
        QCOMPARE(withProblem(28), "error driver-missing");
    }

    void smiIsOnlyANote()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        pc.system.programs = {"C:/NVSMI/nvidia-smi.exe"};
        QCOMPARE(verdictsFor(pc, "cuda"), "info nvidia-smi-not-on-path +");
        pc.processEnvironment.putFirst("PATH", {"c:/nvsmi"});
        QCOMPARE(verdictsFor(pc, "cuda"), "");
    }

    void aPagingFileThatCanGrowIsEnough()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        const auto with = [&](const QStringList &settings, qint64 onDisk) {
            pc.system.paging = {10 * gibibyte, gibibyte,
                                pagingGrowth(settings, 2 * gibibyte, [=](QChar) { return onDisk; }), settings};
            return verdictsFor(pc, {});
        };
        QCOMPARE(with({"?:/pagefile.sys"}, 90 * gibibyte), "");
        QCOMPARE(with({"C:/pagefile.sys 2048 16384"}, 90 * gibibyte), "");
        QCOMPARE(with({"C:/pagefile.sys 2048 2048"}, 90 * gibibyte), "info paging-file-too-small");
        QCOMPARE(with({"C:/pagefile.sys 0 0"}, gibibyte), "info paging-file-too-small");
        QCOMPARE(with({}, 90 * gibibyte), "info paging-file-too-small");
    }

    void repeatsAreDroppedOnlyIfThatIsEnough()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        pc.processEnvironment.variables["PATH"] += QString(R"(;C:\Tool;c:\tool\)").repeated(460);
        pc.processEnvironment.variables["PATH"] += R"(;C:\Tool\bin)";
        QCOMPARE(verdictsFor(pc, {}), "warning path-too-long +");
        QVERIFY(findingsFor(pc, {}).first().evidence.join('\n').contains("×920"));
        pc.processEnvironment.variables["PATH"] += ";C:/" + QString(7600, 'x');
        QCOMPARE(verdictsFor(pc, {}), "warning path-too-long");
    }

    void aPathOf1024CharactersMayBeWhole()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        pc.registry.user["PATH"] = {QString("C:/").leftJustified(1012, 'x') + R"(;C:\Program )"};
        QCOMPARE(verdictsFor(pc, {}), "");
        pc.system.deadPathEntries = {"C:/Program "};
        QCOMPARE(verdictsFor(pc, {}), "warning path-truncated");
        pc.registry.user["PATH"].text.prepend("C:/a;");
        QCOMPARE(verdictsFor(pc, {}), "");
    }

    void aJapaneseTemporaryFolderTroublesOnlyCompilers()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        pc.system.codePage = 932;
        pc.processEnvironment.variables["TEMP"] = "C:/Users/山田/Temp";
        QCOMPARE(verdictsFor(pc, "cuda"), "warning non-ascii-path/temporary-folder +");
        QVERIFY(!verdictsFor(pc, "pytorch").contains("non-ascii-path"));
        pc.system.codePage = 1252;
        pc.processEnvironment.variables["TEMP"] = "C:/Users/José/Temp";
        QCOMPARE(verdictsFor(pc, "cuda"), "");
    }

    void versionedVariablesNameTheirOwnRelease()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        pc.processEnvironment.variables["CUDA_PATH_V12_4"] = "C:/CUDA/v12.4";
        QCOMPARE(verdictsFor(pc, "cuda"), "");
        pc.processEnvironment.variables["CUDA_PATH_V11_8"] = "C:/CUDA/v11.8";
        QCOMPARE(verdictsFor(pc, "cuda"), "info env-var-malformed +");
    }

    void msvcIsJudgedByItsToolset()
    {
        Snapshot pc = workingCudaPc(Os::Windows, {12, 1});
        pc.system.kernelRelease = "10.0.19045";
        QCOMPARE(verdictsFor(pc, {}), "info cl-not-found");
        QCOMPARE(verdictsFor(pc, "cuda"), "warning cl-not-found");
        QVERIFY(!verdictsFor(pc, "pytorch").contains("cl-not-found"));
        pc.compilers = {toolset({14, 40, 1})};
        QCOMPARE(verdictsFor(pc, "cuda"), "warning msvc-unsupported");
        pc.compilers << toolset({14, 29, 1}, "C:/VS2019");
        QCOMPARE(verdictsFor(pc, "cuda"), "info cl-not-found/not-in-this-shell");
        pc.compilers.last() = toolset({14, 29, 1});
        QCOMPARE(verdictsFor(pc, "cuda"), "warning msvc-unsupported");
        QVERIFY(findingsFor(pc, "cuda").first().commands.value(0).endsWith("-vcvars_ver=14.29"));
        pc.compilers.last() = toolset({14, 39, 1});
        QCOMPARE(verdictsFor(pc, "cuda"), "warning msvc-unsupported +");
        pc.processEnvironment.variables["VCTOOLSVERSION"] = "14.39.1";
        QCOMPARE(verdictsFor(pc, "cuda"), "info cl-not-found/not-in-this-shell");
        pc.system.programs = {pc.compilers.last().path};
        pc.processEnvironment.putFirst("PATH", {folderOf(pc.compilers.last().path)});
        QCOMPARE(verdictsFor(pc, "cuda"), "");
        pc.system.codePage = 949;
        QCOMPARE(verdictsFor(pc, "cuda"), "info code-page-mismatch");
        pc.processEnvironment.variables["NVCC_APPEND_FLAGS"] = "-Xcompiler=/utf-8";
        QCOMPARE(verdictsFor(pc, "cuda"), "");
        pc.compilers.last().oldestCuda = {12, 4};
        QCOMPARE(verdictsFor(pc, "cuda"), "warning msvc-unsupported");
    }

    void buildRulesAreNeededOnlyWhereTheCompilerFits()
    {
        Snapshot pc = workingCudaPc(Os::Windows);
        const auto alarms
            = [&] { return verdictsFor(pc, "cuda").remove(QRegularExpression("(, )?info cl-not-found.*")); };
        pc.compilers = {toolset({14, 50, 1}, "C:/VS2026"), toolset({14, 40, 1})};
        pc.system.buildRules = {{"C:/VS2026", "C:/VS2026/rules"}, {"C:/VS", "C:/VS/rules", {"CUDA 11.8.props"}}};
        QCOMPARE(alarms(), "warning vs-integration-missing/no-rules-in-toolkit");
        pc.toolkits[0].parts << Part::BuildRules;
        QCOMPARE(alarms(), "warning vs-integration-missing ++");
        pc.system.buildRules.last().files = {"CUDA 12.4.props", "CUDA 12.4.targets", "CUDA 12.4.xml"};
        QCOMPARE(alarms(), "warning env-var-malformed/root-unset +");
        pc.processEnvironment.variables["CUDA_PATH_V12_4"] = "C:/CUDA/v12.4";
        QCOMPARE(alarms(), "");
    }

    void gccIsSelectedAsThatNvccAllows()
    {
        const auto variablesFor = [](const Version &cuda) {
            Snapshot pc = workingCudaPc(Os::Linux, cuda);
            pc.driver.cudaCeiling = cuda;
            pc.compilers = {{"GCC", "/usr/bin/g++", {14, 2}, {"gcc"}}, {"GCC", "/usr/bin/g++-10", {10, 5}}};
            QStringList names;
            for (const Finding &finding : findingsFor(pc, "cuda")) {
                for (const Remedy &remedy :
                     finding.message.id == findings::gccUnsupported::rule.id ? finding.remedies : QList<Remedy>())
                    names << std::get<remedies::SetValue>(remedy).name;
            }
            return names.join(' ');
        };
        QCOMPARE(variablesFor({11, 2}), "CUDAHOSTCXX");
        QCOMPARE(variablesFor({12, 4}), "CUDAHOSTCXX NVCC_PREPEND_FLAGS");
        QCOMPARE(variablesFor({12, 6}), "CUDAHOSTCXX NVCC_CCBIN");
        QCOMPARE(variablesFor({12, 8}), "");
    }

    void mathHeadersThatClashWithGlibcAreNamed()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.compilers = {{"GCC", "/usr/bin/g++", {12, 2}, {"gcc"}}};
        pc.system.compilerLimits = {{.toolkit = "/cuda", .clashingGlibc = {2, 41}}};
        pc.system.glibc = {2, 40};
        QCOMPARE(verdictsFor(pc, "cuda"), "");
        pc.system.glibc = {2, 41};
        QVERIFY(verdictsFor(pc, "cuda").endsWith("glibc-too-new-for-toolkit"));
    }

    void aNoexecTemporaryFolderIsNamed()
    {
        Snapshot pc = workingCudaPc(Os::Linux);
        pc.system.noexecTemporary = "/tmp";
        QCOMPARE(verdictsFor(pc, {}), "info temporary-folder-noexec");
    }

    void anEmptyAmdPlatformHasOneCause()
    {
        Snapshot pc = amdPc();
        QCOMPARE(forOpenCl(pc), "");
        pc.openCl.platforms[0].devices = {};
        pc.system.rocm = {5, 7};
        pc.system.deviceNodes = {{"/dev/kfd", "660", "render", false, true}, {"/dev/dri/renderD128"}};
        QCOMPARE(forOpenCl(pc), "error render-group-missing +");
        pc.system.deviceNodes[0].isAccessible = true;
        QCOMPARE(forOpenCl(pc), "error amd-gpu-dropped +");
        pc.system.rocm = {7, 0};
        QCOMPARE(forOpenCl(pc), "error amd-gpu-dropped");
        pc.gpus[0].pciId = "1002:73bf";
        QCOMPARE(forOpenCl(pc), "error opencl-no-platform/no-devices");
        pc.openCl.platforms[0].name = "rusticl";
        QCOMPARE(forOpenCl(pc), "error opencl-no-platform/no-devices +");
        pc.openCl = {Answer::Answered};
        QCOMPARE(forOpenCl(pc), "error opencl-no-platform/no-registration");
        pc.openCl.registrations = {"libamdocl64.so"};
        pc.openCl.vendorsFolder = "/opt/vendors";
        pc.processEnvironment.variables["OCL_ICD_VENDORS"] = "/opt/vendors";
        QCOMPARE(forOpenCl(pc), "error opencl-no-platform/hidden-by-variable +");
        pc.processEnvironment.variables["OCL_ICD_VENDORS"] = "/opt/vendors/";
        QCOMPARE(forOpenCl(pc), "error opencl-no-platform");
        pc.openCl = {Answer::NoLibrary};
        QCOMPARE(forOpenCl(pc), "error opencl-no-platform/no-loader");
    }

    void anExtraPlatformMisleadsOnlyWhenFirst()
    {
        Snapshot pc = amdPc();
        pc.openCl.platforms.append({"Portable Computing Language", {}, {{.name = "cpu"}}});
        QCOMPARE(forOpenCl(pc), "");
        pc.openCl.platforms.append({"OpenCLOn12", {}, {{.name = "Radeon RX 580", .isGpu = true}}});
        QVERIFY(forOpenCl(pc).endsWith("info opencl-extra-platform"));
        pc.openCl.platforms.last() = pc.openCl.platforms.first();
        pc.openCl.platforms.first() = {"Clover"};
        QCOMPARE(forOpenCl(pc), "warning opencl-extra-platform");
    }

    void aPackagesRegistrationIsLeftAlone()
    {
        Snapshot pc = amdPc();
        pc.openCl.drivers.append({.library = "libother.so", .file = "/etc/OpenCL/vendors/other.icd", .isFound = false});
        QCOMPARE(forOpenCl(pc), "warning opencl-icd-broken +");
        pc.openCl.drivers.last().isPackaged = true;
        QCOMPARE(forOpenCl(pc), "warning opencl-icd-broken");
    }

    void anUnwellDriverExplainsItsMissingPlatform()
    {
        Snapshot pc = barePc(Os::Linux);
        pc.driver = {.answer = Answer::Answered, .errorCode = Driver::mismatchError};
        pc.openCl.answer = Answer::Answered;
        QCOMPARE(verdictsFor(pc, "opencl"), "error driver-library-mismatch");
    }

    void everyCauseChangesTheWording()
    {
        const auto textOf = [](MessageId id, const QString &last) {
            const Wording text = wordingOf({id, {"1", "2", "3", "4", last}});
            return text.title + text.detail + text.advice;
        };
        for (const QString &cause : allCauses())
            QVERIFY2(anyOf(allMessageIds(),
                           [&](MessageId id) { return id.isFinding() && textOf(id, cause) != textOf(id, "5"); }),
                     qPrintable(cause));
        QCOMPARE(textOf(Msg::FileError, "in-wsl"), textOf(Msg::FileError, "5"));
    }
};

ADD_SUITE(SystemRulesTest)

} // namespace gpuready::tests

#include "SystemRulesTest.moc"
