#include "core/model/selftest/TestKinds.h"
#include "core/rules/findings/AllRules.h"
#include "core/rules/findings/common/Phrases.h"
#include "core/rules/support/LikelyCause.h"
#include "core/text/Handbook.h"
#include "core/text/PlainReport.h"
#include "core/text/SupportText.h"
#include "core/text/documents/ReportDocuments.h"
#include "core/text/documents/SupportDocuments.h"
#include "tests/support/pure/Suite.h"
#include "tests/support/pure/SystemVerdicts.h"

namespace gpuready::tests {

struct Caller
{
    Snapshot pc;
    QString goal;          // empty where the user has chosen none
    bool getsCode = false; // else the call must end in steps
};

// The commonest failures, each taken from the user's screen to its fix with no file sent.
class PhoneCallTest : public QObject
{
    Q_OBJECT

    static constexpr qint64 gibibyte = 1 << 30;

    static void addPython(Snapshot &pc, const QString &name, const QStringList &packages)
    {
        const QString root = (pc.os == Os::Windows ? "C:/envs/" : "/envs/") + name;
        pc.pythons << venvWith(root, "python", packages);
    }

    static Snapshot pcWith(const QStringList &packages, Capability gpu = {7, 5}, Os os = Os::Windows)
    {
        Snapshot pc = barePc(os, gpu);
        pc.driver.version = {580, 95};
        pc.driver.cudaCeiling = {13, 0};
        addPython(pc, "work", packages);
        return pc;
    }

    // As a check does it, which makes the goal's environment the Target.
    static Assessment checked(Snapshot pc, const std::optional<Goal> &goal)
    {
        const Python *python = goal && goal->isFramework() ? pythonFor(*goal, pc) : nullptr;
        if (python && !pc.target)
            pc.target = Target{.root = python->prefix, .python = python->path};
        return assess(pc, goal.value_or(Goal::assumedFor(pc)), Catalog::builtIn());
    }

    static void call(const char *name, Os os, const QString &goal, bool getsCode,
                     const std::function<void(Snapshot &)> &spoil)
    {
        Snapshot pc = workingCudaPc(os);
        spoil(pc);
        QTest::newRow(name) << Caller{pc, goal, getsCode};
    }

    static void addFrameworkCalls()
    {
        const auto torch = [](const char *name, const Snapshot &pc, bool getsCode) {
            QTest::newRow(name) << Caller{pc, "pytorch", getsCode};
        };
        torch("addon-built-for-other-torch", pcWith({"torch 2.7.1 cu126", "torchvision 0.21.0 cu126 ==2.6.0"}), true);
        torch("addon-built-for-other-torch, with no wheels",
              pcWith({"torch 2.7.1 cu126", "flash-attn 2.8.3 cu12 ==2.9.*"}), false);
        torch("cpu-only-build", pcWith({"torch 2.7.1 cpu"}), true);
        QTest::newRow("cpu-only-build, with no goal") << Caller{pcWith({"torch 2.7.1 cpu"}), {}, false};
        torch("gpu-too-new-for-framework", pcWith({"torch 2.5.1 cu124"}, {12, 0}), true);
        torch("rocm-build-without-its-driver", pcWith({"torch 2.7.1 rocm6"}, {7, 5}, Os::Linux), true);
        torch("framework-not-found", pcWith({}), true);

        Snapshot pc = pcWith({"torch 2.7.1 cu126", "triton-windows 3.3.1"});
        torch("triton-cannot-compile", pc, false);
        pc = pcWith({"torch 2.7.1 cu126"});
        const QString python = pc.pythons.first().path;
        pc.target = Target{.kind = TargetKind::App, .path = "C:/app", .root = "C:/app", .python = python};
        torch("precision-unsupported-on-gpu", pc, false);
    }

    static void addDriverCalls()
    {
        call("driver-too-old", Os::Windows, "cuda", false, [](Snapshot &pc) { pc.driver.cudaCeiling = {11, 4}; });
        call("driver-library-mismatch", Os::Linux, {}, false, [](Snapshot &pc) {
            pc.driver = {Answer::Answered, "/usr/lib/libcuda.so.550.90.07", {550, 90}, {535, 54}, {12, 4}};
            pc.driver.errorCode = Driver::mismatchError;
        });
        call("container-gpu-not-passed", Os::Linux, "cuda", false, [](Snapshot &pc) {
            pc.gpus.first().boundDriver = "nvidia";
            pc.system.isContainer = true;
            pc.driver = {.answer = Answer::NoLibrary};
        });
        call("ptx-newer-than-driver", Os::Linux, {}, false, [](Snapshot &pc) { pc.driver.cudaCeiling = {12, 2}; });
        call("paging-file-too-small", Os::Windows, {}, false, [](Snapshot &pc) {
            pc.system.paging = {10 * gibibyte, gibibyte, 0, {"C:/pagefile.sys 2048 2048"}};
        });
        call("opencl-no-platform", Os::Windows, "opencl", false,
             [](Snapshot &pc) { pc.openCl.answer = Answer::Answered; });
    }

    static void addToolkitCalls()
    {
        QTest::newRow("cuda-runtime-version-missing") << Caller{barePc(Os::Windows), "cuda==11.8", true};
        QTest::newRow("cuda-runtime-version-missing, with no goal") << Caller{barePc(Os::Linux), {}, true};
        QTest::newRow("cuda-runtime-version-missing, for a framework")
            << Caller{pcWith({"tensorflow 2.10.1"}), "tensorflow==2.10", true};
        call("wrong-toolkit-selected", Os::Linux, "cuda==11.8", true, [](Snapshot &pc) {
            addCudnn(pc, addToolkit(pc, "/cuda-11.8", {11, 8}).libraryFolder, {8, 9, 7});
        });
        call("gpu-too-new-for-toolkit", Os::Linux, "cuda", true, [](Snapshot &pc) {
            pc.gpus[0].capability = pc.driver.devices[0].capability = {12, 0};
            pc.driver.version = {580, 95};
            pc.driver.cudaCeiling = {13, 0};
        });
        const auto addStudio = [](Snapshot &pc, const Version &toolset) {
            pc.system.kernelRelease = "10.0.19045";
            pc.compilers = {{"Visual Studio", "C:/VS/cl.exe", toolset, {}, "C:/VS"}};
        };
        call("msvc-unsupported", Os::Windows, "cuda", false, [&](Snapshot &pc) { addStudio(pc, {14, 50, 1}); });
        call("vs-integration-missing", Os::Windows, "cuda", true, [&](Snapshot &pc) {
            addStudio(pc, {14, 40, 1});
            pc.system.buildRules = {{"C:/VS", "C:/VS/rules"}};
            pc.toolkits[0].parts << Part::BuildRules;
        });
    }

    static void addLibraryCalls()
    {
        const auto dropCudnn = [](Snapshot &pc) {
            pc.cudnn.clear();
            pc.libraries.resize(1);
        };
        call("cudnn-missing", Os::Windows, "cuda", true, dropCudnn);
        call("cudnn-not-on-search-path", Os::Windows, "cuda", true, [&](Snapshot &pc) {
            dropCudnn(pc);
            addCudnn(pc, "C:/CUDNN/bin/12.6", {9, 3});
        });
        call("cudnn-version-mismatch", Os::Linux, "cuda", true, [](Snapshot &pc) {
            addCudnn(pc, "/old", {9, 0, 0});
            pc.processEnvironment.putFirst("LD_LIBRARY_PATH", {"/old"});
        });
        call("zlibwapi-missing", Os::Windows, "cuda", true, [&](Snapshot &pc) {
            dropCudnn(pc);
            addCudnn(pc, pc.toolkits[0].libraryFolder, {8, 9, 2});
            pc.cudnn[0].needsZlibwapi = true;
        });
        call("vc-runtime-missing", Os::Windows, "cuda", false, [](Snapshot &pc) {
            pc.loading.systemFolders = {"C:/Windows/System32"};
            pc.libraries[0].imports = {"vcruntime140_1.dll"};
        });
    }

    static QString valueOn(const QList<Fact> &card, const QString &name)
    {
        const Fact *fact = findIn(card, [&](const Fact &each) { return each.name == name; });
        return fact ? fact->value : QString();
    }

    static bool needsFixButton(const GuideStep &step)
    {
        return step.action == phrase::fix().action || step.action == phrase::fixProgram().action;
    }

    static void takeCall(const Caller &caller, MessageId kind)
    {
        const auto goalNamed = [](const QString &name) {
            return name.isEmpty() || name == Tr::tr("Not specified") ? std::nullopt : std::optional(Goal::parse(name));
        };
        const Assessment onScreen = checked(caller.pc, goalNamed(caller.goal));
        const QString number = QString::number(kind.code());
        QVERIFY2(plainText(onScreen).contains(' ' + number + "] "), qPrintable(plainText(onScreen)));
        QVERIFY(toPlainText(reportPage(reportOf(onScreen.snapshot, onScreen.goal), Catalog::builtIn()))
                    .contains(' ' + number + "] "));

        // The user reads the card aloud, and support staff know nothing else.
        const QList<Fact> card = spokenCard(Summary::of(onScreen));
        const QList<MessageId> heard = listedInQuery(valueOn(card, Tr::tr("Problem numbers")))
                                       + listedInQuery(valueOn(card, labelOf(Severity::Info)));
        QVERIFY2(heard.contains(kind), qPrintable(numbersOf(heard)));
        QCOMPARE(numbersOf(searchHandbook(number)), number);
        QVERIFY(toPlainText(handbookSheet({kind}, {})).contains("■ " + number + ' '));

        QList<Finding> fixable;
        if (const auto given = FixCode::forNumbers(goalNamed(valueOn(card, Tr::tr("What to run"))), {kind})) {
            const FixCode typed = FixCode::parse(given->toString());
            fixable = typed.findingsIn(checked(caller.pc, typed.goal));
        }
        QCOMPARE(!fixable.isEmpty(), caller.getsCode);
        if (caller.getsCode)
            return;
        const QList<GuideStep> steps = HandbookEntry::of(kind, caller.pc.os).steps;
        QVERIFY(anyOf(steps, [](const GuideStep &step) {
            return !needsFixButton(step) && step.action != phrase::reopen().action && !step.result.isEmpty();
        }));
    }

private slots:
    void cleanup() { setLanguage(Language::English); }

    void aCallEndsInAFixOrItsSteps_data()
    {
        QTest::addColumn<Caller>("caller");
        addFrameworkCalls();
        addDriverCalls();
        addToolkitCalls();
        addLibraryCalls();
    }
    void aCallEndsInAFixOrItsSteps()
    {
        QFETCH(const Caller, caller);
        const std::optional<MessageId> kind = messageIdNamed(QString(QTest::currentDataTag()).section(',', 0, 0));
        QVERIFY(kind);
        for (const Language language : allLanguages()) {
            setLanguage(language);
            takeCall(caller, kind.value_or(Msg::InternalError));
            if (QTest::currentTestFailed())
                return;
        }
    }

    void aCodeChangesPackagesOnlyWhereItLeavesNoDoubt()
    {
        Snapshot pc = pcWith({"torch 2.7.1 cpu"});
        addPython(pc, "other", {"torch 2.6.0 cpu"});
        const Goal any = Goal::parse("pytorch");
        QVERIFY((FixCode{any, {findings::cpuOnlyBuild::rule.id}}).findingsIn(checked(pc, any)).isEmpty());

        // A report tells which one it is, even one that was saved with no goal.
        const Assessment reported = assess(reportOf(pc, Goal::assumedFor(pc)), Catalog::builtIn(), {any});
        const FixCode exact = FixCode::forFixable(reported).value_or(FixCode());
        QCOMPARE(exact.goal.value_or(Goal()).toString(), "pytorch==2.7.1");
        QCOMPARE(exact.findingsIn(checked(pc, exact.goal)).value(0).python, "C:/envs/work/python");
        pc.pythons.first().isStranger = true;
        QVERIFY(!exact.namesOneEnvironment(pc));
    }

    void aFrameworkIsOfferedOnlyWhereANewEnvironmentWouldHelp()
    {
        const auto isOffered = [](const Snapshot &pc, const Goal &goal) {
            const Assessment assessment = assess(pc, goal, Catalog::builtIn());
            return !fixableAmong(chosenAmong(assessment.findings, {findings::frameworkNotFound::rule.id})).isEmpty();
        };
        Goal goal = Goal::parse("pytorch");
        QVERIFY(isOffered(pcWith({}), goal));
        QVERIFY(!isOffered({}, goal));
        QVERIFY(!isOffered(pcWith({}, {2, 0}), goal));
        goal.python = "C:/envs/work/python";
        QVERIFY(!isOffered(pcWith({}), goal));
        QVERIFY(!FixCode::forNumbers({}, {findings::frameworkNotFound::rule.id}));
    }

    void aFailedTestsLogLeadsToItsCause()
    {
        Snapshot pc = pcWith({"torch 2.7.1 cu126"});
        const QString noise = "  File \"loader.py\", line 1, in load\n";
        const QString log = noise.repeated(25)
                            + "OSError: [WinError 1455] The paging file is too small for this "
                              "operation to complete.";
        const Goal goal = Goal::parse("pytorch");
        pc.selftest = {{.id = provingTest(goal.workload),
                        .status = TestStatus::Fail,
                        .reason = Message{Msg::FrameworkStopped, {}},
                        .log = log,
                        .python = pc.pythons.first().path}};
        const Assessment assessment = checked(pc, goal);
        const QString text = plainText(assessment);
        QVERIFY2(text.startsWith("Not ready\n") && text.indexOf("[Likely 502]") == text.indexOf('[')
                     && text.contains("[Failed 1410]") && text.contains("WinError 1455") && !text.contains("loader.py"),
                 qPrintable(text));
        QCOMPARE(plainText(assessment, LogLength::Whole).count("loader.py"), 25);
        QVERIFY(nextCommand(assessment).endsWith(" lookup 502"));
        QCOMPARE(numbersOf(Summary::of(assessment).faults), "502 · 553 · 1410");

        pc.pythons.first().packages.first().variant = "cpu";
        pc.selftest.first().log = "AssertionError: Torch not compiled with CUDA enabled";
        QVERIFY(!likelyCause(checked(pc, goal)));
    }

    void everyNumberIsInTheHandbook()
    {
        for (const Language language : allLanguages()) {
            setLanguage(language);
            const QString book = toMarkdown(handbook());
            for (const MessageId id : allMessageIds()) {
                const QString number = QString::number(id.code());
                QVERIFY2(book.contains("\n## " + number + ' ') && !HandbookEntry::of(id, Os::Linux).name.isEmpty()
                             && plainText(Finding{{id, {}}}).contains(' ' + number + "] ")
                             && numbersOf(searchHandbook(number)) == number,
                         qPrintable(number));
            }
        }
    }
};

ADD_SUITE(PhoneCallTest)

} // namespace gpuready::tests

#include "PhoneCallTest.moc"
