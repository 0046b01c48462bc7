#include "core/flows/CudnnArchive.h"
#include "core/rules/choose/ToolkitChoice.h"
#include "core/system/apply/Changes.h"
#include "core/system/apply/SafeFiles.h"
#include "core/system/apply/WorkerPolicy.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Sha256.h"
#include "tests/support/Fixing.h"
#include "tests/support/Sandbox.h"

#include <QRandomGenerator>

namespace gpuready::tests {

// Transactions, on a toolkit that holds an older cuDNN 7 beside things that must stay.
class ApplyTest : public QObject
{
    Q_OBJECT

    // Passes through every handler, and so leaves the disk as a killed process would.
    struct Crash
    {
    };

    void prepare()
    {
        const Toolkit toolkit = chooseToolkit(m_snapshot, {}, m_toolkit);
        m_archive = openArchive(m_pc->path(cudnn7ArchiveName()), toolkit, m_snapshot, Catalog::builtIn(), {});
        m_plan = proposeInstall(m_snapshot, Catalog::builtIn(), toolkit, &m_archive, {}, {}).plan;
    }

    // Applies the plan, and does something just before its step number `step`.
    Outcome applyWith(int step, const std::function<bool()> &interfere)
    {
        ChangeOptions options;
        int reached = 0;
        options.monitor.isCancelled = [&] { return unfinishedChange() && reached++ == step && interfere(); };
        return applyPlan(m_plan, options);
    }

    QString crashAt(int step)
    {
        try {
            applyWith(step, []() -> bool { throw Crash(); });
        } catch (const Crash &) {
        }
        return unfinishedChange().value_or(Change()).id;
    }

    static QString undoLatest() { return describe(undoChange(undoableChange().value_or(Change()).id, {})); }
    static QString describe(const Outcome &outcome)
    {
        return nameOf(outcome.ending) + (outcome.reason ? ' ' + outcome.reason->name() : "");
    }
    // Later releases add keys, and change none.
    static bool includes(const QJsonValue &now, const QJsonValue &stored)
    {
        if (stored.isArray()) {
            const QJsonArray items = stored.toArray();
            const QJsonArray others = now.toArray();
            return std::equal(others.begin(), others.end(), items.begin(), items.end(), includes);
        }
        const QStringList keys = stored.toObject().keys();
        const auto isKept = [&](const QString &key) { return includes(now[key], stored[key]); };
        return stored.isObject() ? std::all_of(keys.begin(), keys.end(), isKept) : now == stored;
    }
    QString changedPaths() const { return differences(m_before, m_pc->state()); }
    QString header() const { return m_toolkit + "/include/cudnn.h"; }

    std::unique_ptr<Sandbox> m_pc;
    QString m_toolkit;
    Snapshot m_snapshot;
    OpenedArchive m_archive;
    Plan m_plan;
    QMap<QString, QString> m_before;

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
        m_toolkit = Sandbox::addToolkit(m_pc->path("cuda"), {10, 1});
        m_pc->addArchive(cudnn7ArchiveName(), cudnn7Items());
        const QString libraries = Sandbox::libraryFolder(m_toolkit);
        QFile::setPermissions(writeFile(header(), versionHeader({7, 5, 0})), QFile::ReadOwner);
        writeFile(m_toolkit + "/include/cudnn_helper.h", "the user's own");
        if (onWindows()) {
            writeFile(libraries + "/CUDNN64_7.DLL", "old");
            writeFile(m_toolkit + "/lib/cudnn.lib", "old");
            writeFile(libraries + "/cudnn64_8.dll", "another major");
        } else {
            writeFile(libraries + "/libcudnn.so.7.5.0", "old");
            writeFile(libraries + "/libcudnn.so", "a copy, where a link belongs");
            platform::makeLink(libraries + "/libcudnn.so.7", "libcudnn.so.7.5.0");
            writeFile(libraries + "/libcudnn.so.8", "another major");
            writeFile(m_pc->home() + "/dotfiles/bashrc", "\xef\xbb\xbf# \xff no line break at the end");
            platform::makeLink(m_pc->home() + "/.bashrc", "dotfiles/bashrc");
        }
        m_snapshot = probe(Catalog::builtIn(), {.quick = true, .extraToolkits = {m_toolkit}});
        m_snapshot.gpus.clear();
        m_before = m_pc->state();
        prepare();
    }

    void cleanup()
    {
        m_archive = {};
        m_pc.reset();
    }

    void theOldSetIsReplacedWholeAndComesBack()
    {
        QCOMPARE(describe(applyPlan(m_plan, {})), "done");
        QCOMPARE(treeOf(m_toolkit).keys().filter("cudnn", Qt::CaseInsensitive).join(' ').toLower(),
                 onWindows() ? "nvidia_sla_cudnn_support.txt bin/cudnn64_7.dll bin/cudnn64_8.dll include/cudnn.h "
                               "include/cudnn_helper.h lib/x64/cudnn.lib"
                             : "nvidia_sla_cudnn_support.txt include/cudnn.h include/cudnn_helper.h lib64/libcudnn.so "
                               "lib64/libcudnn.so.7 "
                               "lib64/libcudnn.so.7.6.5 lib64/libcudnn.so.8 lib64/libcudnn_static.a");
        QCOMPARE(readFile(header()), versionHeader({7, 6, 5}));
        QVERIFY(platform::inspect(header()).readableByAll);

        prepare();
        QCOMPARE(m_plan.steps.size(), 0);
        QCOMPARE(describe(applyPlan(m_plan, {})), "done");
        QCOMPARE(readChanges(Scope::User).size(), 1);
        QCOMPARE(undoLatest(), "done");
        QCOMPARE(changedPaths(), "");
    }

    void cancellingAtAnyStepChangesNothing()
    {
        for (int step = 0; step < m_plan.steps.size(); step += isSanitized() ? 7 : 1) {
            QCOMPARE(describe(applyWith(step, [] { return true; })), "rolled-back cancelled");
            QCOMPARE(changedPaths(), "");
            prepare();
        }
        // So those were all the moments at which it asks.
        QCOMPARE(describe(applyWith(int(m_plan.steps.size()), [] { return true; })), "done");
    }

    void aCrashAtAnyStepEndsInTheOldStateOrTheNew()
    {
        QCOMPARE(describe(applyPlan(m_plan, {})), "done");
        const QMap<QString, QString> installed = m_pc->state();
        QCOMPARE(undoLatest(), "done");
        for (int step = 1; step < m_plan.steps.size(); step += isSanitized() ? 7 : 1) {
            prepare();
            QCOMPARE(describe(recoverChange(crashAt(step), Recovery::RollBack, {})), "done");
            QCOMPARE(changedPaths(), "");

            prepare();
            const QString id = crashAt(step);
            QCOMPARE(describe(applyPlan(m_plan, {})), "refused recover-first");
            QCOMPARE(describe(recoverChange(id, Recovery::Finish, {})), "done");
            QCOMPARE(differences(installed, m_pc->state()), "");
            QCOMPARE(undoLatest(), "done");
        }
        QCOMPARE(changedPaths(), "");
    }

    void theCommandLineReportsAndRecoversACrash()
    {
        QVERIFY(!crashAt(3).isEmpty());
        const CliResult check = Sandbox::run({"check", "--quick"});
        QVERIFY(check.exitCode == 1 && check.findingIds().contains("unfinished-change"));
        QCOMPARE(Sandbox::run({"undo", "--yes"}).findingIds(), QStringList("recover-first"));
        QCOMPARE(Sandbox::run({"recover"}).exitCode, 2);
        QCOMPARE(Sandbox::run({"recover", "--yes"}).exitCode, 0);
        QCOMPARE(changedPaths(), "");
    }

    void finishingWithoutTheStagedFilesRollsBack()
    {
        const QString id = crashAt(1);
        m_archive = {};
        QCOMPARE(nameOf(recoverChange(id, Recovery::Finish, {}).ending), "rolled-back");
        QCOMPARE(changedPaths(), "");
    }

    void aFileThatChangedAfterTheReviewIsLeftAlone()
    {
        const QString license = m_toolkit + "/NVIDIA_SLA_cuDNN_Support.txt";
        QCOMPARE(describe(applyWith(1, [&] { return writeFile(license, "theirs").isEmpty(); })),
                 "rolled-back changed-since-review");
        QCOMPARE(changedPaths(), "cuda/NVIDIA_SLA_cuDNN_Support.txt");
        QCOMPARE(describe(applyPlan(m_plan, {})), "refused changed-since-review");
        QCOMPARE(readFile(license), "theirs");
    }

    void aFolderSwappedForALinkIsNotFollowed()
    {
        if (onWindows())
            QSKIP("Wine makes no links.");
        QVERIFY(QDir().rename(m_toolkit + "/include", m_pc->path("elsewhere")));
        platform::makeLink(m_toolkit + "/include", m_pc->path("elsewhere"));
        const QMap<QString, QString> elsewhere = treeOf(m_pc->path("elsewhere"));
        QVERIFY(applyPlan(m_plan, {}).ending != Ending::Done);
        QCOMPARE(differences(elsewhere, treeOf(m_pc->path("elsewhere"))), "");
    }

    void undoDestroysNoLaterWork()
    {
        QCOMPARE(describe(applyPlan(m_plan, {})), "done");
        writeFile(header(), "patched");
        const QMap<QString, QString> patched = m_pc->state();
        QCOMPARE(undoLatest(), "refused changed-since-install");
        QCOMPARE(differences(patched, m_pc->state()), "");
        QFile::remove(header());
        QCOMPARE(undoLatest(), "done");
        QCOMPARE(changedPaths(), "");
    }

    void undoKeepsLaterEditsToProfiles()
    {
        if (onWindows())
            QSKIP("Windows has no shell profiles.");
        const QString bashrc = m_pc->home() + "/.bashrc";
        const QByteArray original = readFile(bashrc);
        QCOMPARE(describe(applyPlan(m_plan, {})), "done");
        writeFile(bashrc, "first\n" + readFile(bashrc) + "last\n");
        QCOMPARE(undoLatest(), "done");
        QCOMPARE(readFile(bashrc), "first\n" + original + "\nlast\n");
        QCOMPARE(changedPaths(), "home/dotfiles/bashrc");
    }

    void undoCopesWithAnUninstalledToolkit()
    {
        QCOMPARE(describe(applyPlan(m_plan, {})), "done");
        QVERIFY(QDir(m_toolkit).removeRecursively());
        QCOMPARE(undoLatest(), "refused folder-out-of-sight");
        QCOMPARE(describe(undoChange(undoableChange().value_or(Change()).id, {.givesUpOnMissing = true})), "done");
        QCOMPARE(changedPaths().split('\n').filter(QRegularExpression("^(?!cuda)")), QStringList());
    }

    void aChangeThatCannotBeRecoveredCanBeAbandoned()
    {
        const QString id = crashAt(static_cast<int>(m_plan.steps.size()) - 1);
        QVERIFY(QDir(platform::journalFolder(Scope::User) + "/changes/" + id + "/backup").removeRecursively());
        const QMap<QString, QString> halfChanged = m_pc->state();
        QCOMPARE(describe(recoverChange(id, Recovery::RollBack, {})), "refused backup-missing");
        QCOMPARE(Sandbox::run({"recover", "--abandon", "--yes"}).exitCode, 0);
        QVERIFY(!unfinishedChange().has_value());
        QCOMPARE(differences(halfChanged, m_pc->state()), "");
    }

    void onlyOneCopyChangesThePc()
    {
        const Journal other(Scope::User);
        QCOMPARE(describe(applyPlan(m_plan, {})), "refused another-copy-running");
    }

    void theWorkerAcceptsOnlyItsOwnKindOfStep()
    {
        const auto verdict = [&](const Action &action, const QString &toolkit = {}) {
            return errorOf([&] {
                requireAllowedForWorker(
                    {.toolkit = toolkit.isEmpty() ? m_toolkit : toolkit, .steps = {{action, true}}});
            });
        };
        const QString source = m_archive.cudnn.mainLibrary;
        const QString outside = m_pc->path("outside");
        QCOMPARE(verdict(PlaceFile{header(), {}, source}), "none");
        QCOMPARE(verdict(PlaceFile{outside + "/cudnn.h", {}, source}, m_pc->path({}).chopped(1)), "worker-refused");
        const QString keptCudnn = folderOf(
            folderOf(writeFile(m_pc->path(onWindows() ? "kept/bin/cudnn64_9.dll" : "kept/lib/libcudnn.so.9"), "x")));
        QCOMPARE(verdict(SetVariable{Scope::System, "CUDNN_PATH", {}, {keptCudnn}}), "none");
        const QList<Action> refused{
            PlaceFile{m_toolkit + "/bin/nvcc", {}, source},
            PlaceFile{outside + "/cudnn.h", {}, source},
            PlaceFile{m_toolkit + "/../outside/cudnn.h", {}, source},
            PlaceLink{header(), {}, "../../outside/cudnn.h"},
            RemoveFile{m_toolkit + "/version.txt"},
            MakeFolder{outside},
            AddLine{header(), {}, "anything"},
            WriteSettings{outside, {}, Syntax::Sh, {m_toolkit}},
            WriteSettings{systemSettingsPath(Syntax::Sh), {}, Syntax::Sh, {m_toolkit, {}, {outside}}},
            SetVariable{Scope::System, "ComSpec", {}, {m_toolkit}},
            SetVariable{Scope::System, "CUDA_PATH", {}, {outside}},
            SetVariable{Scope::User, "CUDA_PATH", {}, {m_toolkit}},
            PrependPath{Scope::System, {m_toolkit + "/bin;" + outside}},
        };
        for (const Action &action : refused)
            QVERIFY2(verdict(action) == "worker-refused", json::toLine(json::write(action).toObject()));
    }

    void theWorkerAcceptsOnlyNarrowFixes()
    {
        const auto verdict = [&](const Action &action, Purpose purpose = Purpose::Fix) {
            const QString toolkit = purpose == Purpose::Fix ? QString() : m_toolkit;
            return errorOf([&] {
                requireAllowedForWorker({.toolkit = toolkit, .steps = {{action, true}}, .purpose = purpose});
            });
        };
        const Os os = platform::hostOs();
        const QString outside = folderOf(writeFile(m_pc->path("outside/secret"), "x"));
        const QString stray
            = writeFile(m_pc->path(onWindows() ? "stray/cudart64_12.dll" : "stray/libcudart.so.12"), "x");
        const QString driver = writeFile(m_pc->path("driver/libcuda.so.1"), QByteArray(2 << 20, 'x'));
        const QString rule = m_toolkit + "/extras/visual_studio_integration/MSBuildExtensions/CUDA 10.1.props";
        const QString rules = outside + "/MSBuild/VC/BuildCustomizations";
        const QString icd = "/etc/OpenCL/vendors/new.icd";
        const StoredValue path{R"(C:\Windows;C:\Tools;C:\Tools)"};
        const auto holding = [](const Fixes &fixes) {
            return WriteSettings{systemSettingsPath(Syntax::Sh), {}, Syntax::Sh, {.fixes = fixes}};
        };

        QList<Action> allowed{RemoveFile{stray}, SetMode{header()}, CopyBuildRule{rules + "/CUDA 10.1.props", rule},
                              SetVariable{Scope::System, "VCTOOLSVERSION", {}, {"14.39.33519"}},
                              RemoveVariable{Scope::System, "CUDA_VISIBLE_DEVICES"}};
        if (onWindows())
            allowed << EditPath{Scope::System, path, {2}, {folderOf(stray)}};
        else
            allowed << WriteIcd{icd, "libnvidia-opencl.so.1"} << ReloadModule();
        for (const Action &action : std::as_const(allowed)) {
            QVERIFY2(verdict(action) == "none", json::toLine(json::write(action).toObject()));
            QCOMPARE(verdict(action, Purpose::Settings), "worker-refused");
        }
        if (!onWindows())
            QCOMPARE(verdict(holding({.first = {{"LD_LIBRARY_PATH", {folderOf(stray)}}}})), "none");

        const QList<Action> refused{
            RemoveFile{outside + "/secret"},
            RemoveFile{outside + "/other.icd"},
            RemoveFile{onWindows() ? "C:/Windows/System32/nvcuda.dll" : driver},
            PlaceFile{header(), {}, stray},
            PlaceLink{header(), {}, "libcudnn.so.7"},
            PlaceLink{Sandbox::libraryFolder(m_toolkit) + "/libcudnn.so.7", {}, outside + "/libcudnn.so.7.5.0"},
            SetMode{outside + "/secret"},
            SetMode{outside, 0700, true},
            SetMode{"/root", 0700, true},
            EditLoaderFile{outside + "/secret", {}, {folderOf(stray)}},
            EditLoaderFile{"/etc/ld.so.conf", {}, {"/usr/lib"}},
            WriteIcd{outside + "/new.icd", "libnvidia-opencl.so.1"},
            WriteIcd{"/etc/OpenCL/vendors/../../new.icd", "libnvidia-opencl.so.1"},
            WriteIcd{icd, "libother.so"},
            WriteIcd{icd, "libother.so\nlibpocl.so.2"},
            WriteIcd{icd, "./libpocl.so.2"},
            WriteText{icd, {}, "libpocl.so.2"},
            CopyBuildRule{outside + "/CUDA 10.1.props", rule},
            CopyBuildRule{rules + "/CUDA 10.1.props", outside + "/CUDA 10.1.props"},
            CopyBuildRule{rules + "/masm.props", folderOf(rule) + "/masm.props"},
            AddToGroup{"root", "root"},
            AddToGroup{"nobody", "video"},
            ReloadModule{"other"},
            MakeFolder{outside + "/new"},
            SetVariable{Scope::System, "XLA_FLAGS", {}, {"any"}},
            SetVariable{Scope::System, "TEMP", {}, {outside}},
            SetVariable{Scope::System, "VCTOOLSVERSION", {}, {R"(..\..\x)"}},
            SetVariable{Scope::System, "CUDAHOSTCXX", {}, {outside + "/secret"}},
            RemoveVariable{Scope::System, "Path"},
            EditPath{Scope::System, path, {0}},
            EditPath{Scope::System, path, {1, 2}},
            EditPath{Scope::System, path, {}, {outside}},
            EditPath{Scope::System, path, {}, {folderOf(stray) + listSeparator(os) + outside}},
            holding({.values = {{"LD_PRELOAD", "x"}}}),
            holding({.values = {{"A;reboot", ""}}}),
            holding({.values = {{"NVCC_PREPEND_FLAGS", "x"}}}),
            holding({.unwanted = {{"HOME", "/root"}}}),
            holding({.first = {{"PATH", {outside}}}}),
            holding({.next = {{"PYTHONPATH", {folderOf(stray)}}}}),
            holding({.dropped = {{"PATH", {"/usr/bin"}}}}),
        };
        for (const Action &action : refused)
            QVERIFY2(verdict(action) == "worker-refused", json::toLine(json::write(action).toObject()));
    }

    void storedJournalsStillOpen()
    {
        const QByteArray stored = readFile(GPUREADY_SOURCE "/tests/data/journal-format-1.json");
        const QString path = platform::journalFolder(Scope::User) + "/changes/20261225-120000-abcdef/journal.json";
        for (const QByteArray &journal :
             {stored, readFile(GPUREADY_SOURCE "/tests/data/journal-format-2.json"),
              sourceFile("tests/data/journal-format-3.json"), sourceFile("tests/data/journal-format-4.json")}) {
            writeFile(path, journal);
            QVERIFY(includes(json::write(readChanges(Scope::User).value(0)), json::parseObject(journal)));
        }

        writeFile(path, QByteArray(stored).replace("\"format\": 1", "\"format\": 99"));
        QCOMPARE(describe(applyPlan(m_plan, {})), "refused newer-format");
        writeFile(path, stored.left(200));
        QCOMPARE(describe(applyPlan(m_plan, {})), "done");
    }

    void whatIsStagedEarlyCountsOnlyForTheRightToolkit()
    {
        const QString path
            = m_pc->addArchive("both.tgz", moved(cudnn7Items(), "^cuda/(bin|include|lib)(64)?/", "v9.1/\\1/10.1/")
                                               + moved(cudnn9Items(), "^top/(bin|include|lib)/", "v9.1/\\1/12.6/"));
        const Toolkit chosen = chooseToolkit(m_snapshot, {}, m_toolkit);
        Toolkit other = chosen;
        other.version = {12, 6};
        const auto stagedAfter = [&](const std::function<Toolkit()> &guess, const Toolkit &toolkit) {
            return EarlyStaging(path, guess, {}).takeFor(toolkit).cudnn.identity.version.toString();
        };
        const QStringList before = foldersIn(platform::cacheFolder(), "staging-*");
        QCOMPARE(stagedAfter([&] { return other; }, other), "9.1.0");
        QCOMPARE(stagedAfter([&] { return other; }, chosen), "7.6.5");
        QCOMPARE(stagedAfter([]() -> Toolkit { throw Error(Msg::NoToolkit); }, chosen), "7.6.5");
        std::optional<EarlyStaging>(
            std::in_place, path, [&] { return other; }, Monitor())
            .reset();
        QCOMPARE(foldersIn(platform::cacheFolder(), "staging-*"), before);
    }

    // Large ones go past the cache, in whole blocks only.
    void aCopyIsExactAtAnySize()
    {
        QByteArray bytes(9 << 20, Qt::Uninitialized);
        QRandomGenerator(1).fillRange(reinterpret_cast<quint32 *>(bytes.data()), bytes.size() / 4);
        const QString copy = m_pc->path("copy");
        for (const qsizetype size : {0, 4095, 4 << 20, (4 << 20) + 1, (9 << 20) - 4097}) {
            const QString source = writeFile(m_pc->path("source"), bytes.first(size));
            QCOMPARE(copyToDraft(source, copy, {}), platform::Sha256::of(bytes.first(size)));
            QVERIFY(readFile(draftOf(copy)) == bytes.first(size));
        }
    }
};

ADD_SUITE(ApplyTest)

} // namespace gpuready::tests

#include "ApplyTest.moc"
