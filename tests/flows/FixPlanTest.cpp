
#include "core/model/plan/WindowsPath.h"
#include "core/system/platform/Sha256.h"
#include "core/text/StepText.h"
#include "tests/support/Fixing.h"
#include "tests/support/Sandbox.h"
#include "tests/support/pure/Snapshots.h"

#include <QRandomGenerator>
#include <QStandardPaths>

namespace gpuready::tests {

// Planning a fix is pure, so Windows' rules run on any system. The generated text is read by the real shells.
class FixPlanTest : public QObject
{
    Q_OBJECT

    static Snapshot windowsWith(const StoredVariables &machine, const StoredVariables &user)
    {
        Snapshot pc = barePc(Os::Windows);
        pc.registry = {machine, user, {{"ROOT", R"(C:\a)"}}, {{"ROOT", R"(C:\a)"}}};
        pc.processEnvironment = pc.registry.forNewProcess();
        return pc;
    }

    // Each variable's new text, with a tilde if it expands; then the notes, and why findings are declined.
    static QString summaryOf(const Snapshot &pc, const QList<QList<Remedy>> &lists, std::optional<Scope> scope = {},
                             const FixOnDisk &disk = {})
    {
        const FixProposal fix = planFix(pc, Catalog::builtIn(), findingsWith(lists), scope, disk);
        QStringList parts;
        for (const Step &step : fix.proposal.plan.steps) {
            const QJsonValue action = json::write(step.action);
            const StepText text = textOf(step, pc.os);
            const QString mark = action["after"]["expands"].toBool() ? "~" : "";
            if (action["scope"].isString())
                parts << (step.privileged ? "system:" : "user:") + text.subject + '=' + text.after + mark;
            else if (!std::holds_alternative<PublishSettings>(step.action))
                parts << action["kind"].toString();
        }
        for (const Message &note : fix.proposal.notes)
            parts << note.name();
        return (parts.join(' ') + ' ' + declinedIn(fix)).trimmed();
    }

    static StoredValue randomPath(QRandomGenerator &random)
    {
        const QStringList entries{"",        R"(%ROOT%)",  R"(C:\a)", R"(c:\A\)",    "\"C:\\a\"",
                                  R"(C:\b)", R"(C:\道具)", " ",       R"(C:\stale)", R"(\\server\share)"};
        QStringList chosen;
        for (int count = random.bounded(10); count > 0; --count)
            chosen << entries[random.bounded(entries.size())];
        return {chosen.join(';'), random.bounded(2) == 0};
    }

    // The folders that a program would search, in order.
    static QStringList searchOrder(const Registry &registry)
    {
        QStringList folders = registry.forNewProcess().folders("PATH");
        for (QString &folder : folders)
            folder = folder.toLower();
        folders.removeDuplicates();
        return folders;
    }

    static QString hostileFolder(QRandomGenerator &random)
    {
        const QStringList pieces{"$(touch ran)", "`touch ran`", "'", "\"", "\\", " ", "$HOME", "日本語", "*",
                                 "[a]",          "!",           "#", "%1", "~",  "&", "|",     "?",      "("};
        QString folder = "/";
        for (int count = random.bounded(1, 5); count > 0; --count)
            folder += pieces[random.bounded(pieces.size())];
        return folder;
    }

private slots:
    void aValueIsEditedInTheStoreThatHoldsIt()
    {
        const QList<QList<Remedy>> set{{remedies::SetValue{"CUDA_HOME", R"(C:\cuda)"}}};
        const StoredVariables wrong{{"CUDA_HOME", {R"(%ROOT%\bin)", true}}};
        QCOMPARE(summaryOf(windowsWith(wrong, {}), set), R"(system:CUDA_HOME=C:\cuda~)");
        QCOMPARE(summaryOf(windowsWith(wrong, {}), set, Scope::User), R"(user:CUDA_HOME=C:\cuda)");
        QCOMPARE(summaryOf(windowsWith(wrong, wrong), set, Scope::System), R"(user:CUDA_HOME=C:\cuda~)");

        const QList<QList<Remedy>> unset{{remedies::SetValue{"CUDA_HOME"}}};
        QCOMPARE(summaryOf(windowsWith(wrong, wrong), unset), "system:CUDA_HOME=(not set) user:CUDA_HOME=(not set)");
        QCOMPARE(summaryOf(windowsWith({{"CUDA_HOME", {"right"}}}, wrong), unset), "user:CUDA_HOME=(not set)");
        QCOMPARE(summaryOf(windowsWith(wrong, {}), unset, Scope::User), "fix-needs-all-users");
    }

    void flagsAreTheUsersAndKeepTheirReferences()
    {
        const StoredVariables flags{{"XLA_FLAGS", {"--dump=%ROOT%", true}}};
        const QList<QList<Remedy>> set{{remedies::SetValue{"XLA_FLAGS", R"(--dump=C:\a --new)"}}};
        QCOMPARE(summaryOf(windowsWith({}, flags), set), "user:XLA_FLAGS=--dump=%ROOT% --new~");
        QCOMPARE(summaryOf(windowsWith(flags, {}), set), R"(user:XLA_FLAGS=--dump=C:\a --new)");
    }

    void whatOnlyTheTerminalHasIsDeclinedWithItsLine()
    {
        Snapshot pc = windowsWith({{"PATH", {R"(C:\a)"}}}, {});
        pc.processEnvironment.variables
            = {{"CUDA_VISIBLE_DEVICES", "-1"}, {"PATH", R"(C:\stale;C:\a)"}, {"CUDA_HOME", "x"}};
        const FixProposal fix = planFix(pc, Catalog::builtIn(),
                                        findingsWith({{remedies::SetValue{"CUDA_VISIBLE_DEVICES"}},
                                                      {remedies::TakeOffPath{"PATH", {"C:/stale"}}},
                                                      {remedies::SetValue{"CUDA_HOME", R"(C:\cuda)"}}}),
                                        {}, {});
        QCOMPARE(declinedIn(fix), "only-in-this-terminal only-in-this-terminal only-in-this-terminal");
        QCOMPARE(fix.declined[0].second.arguments.first(),
                 "\n[cmd]\nset \"CUDA_VISIBLE_DEVICES=\"\n[PowerShell]\n$env:CUDA_VISIBLE_DEVICES = $null");
        QVERIFY(fix.declined[1].second.arguments.first().contains("set \"PATH=C:\\a\""));
    }

    void aFolderGoesWhereItCanWin()
    {
        Snapshot pc = windowsWith({{"PATH", {"%ROOT%", true}}}, {{"PATH", {R"(C:\b)"}}});
        addCudnn(pc, "C:/new", {8, 9, 0});
        addCudnn(pc, "C:/b", {8, 0, 0});
        const QList<QList<Remedy>> put{{remedies::PutOnPath{"PATH", {"C:/new"}}}};
        QCOMPARE(summaryOf(pc, put), R"(user:Path=C:\new;C:\b)");
        addCudnn(pc, "C:/a", {8, 1, 0});
        QCOMPARE(summaryOf(pc, put), R"(system:Path=C:\new;%ROOT% system-scope-chosen)");
        QCOMPARE(summaryOf(pc, put, Scope::User), "user-path-cannot-win");
        QCOMPARE(summaryOf(pc, put, Scope::System, {.openFolders = {"C:/new"}}),
                 R"(system:Path=C:\new;%ROOT% writable-folder-on-system-path)");
        pc.registry.machineReferences["ROOT"] = QString(longestPathVariable - 5, 'x');
        QCOMPARE(summaryOf(pc, put), "path-too-long");
    }

    void severalRemediesMakeOneStepForEachStore()
    {
        const Snapshot pc
            = windowsWith({{"PATH", {R"(C:\a;%ROOT%;C:\stale;C:\a)", true}}}, {{"PATH", {R"(c:\stale\;C:\a;C:\b)"}}});
        QCOMPARE(summaryOf(pc, {{remedies::DropRepeats()},
                                {remedies::TakeOffPath{"PATH", {"C:/stale"}}},
                                {remedies::PutOnPath{"PATH", {"C:/new"}}},
                                {remedies::TakeOffPath{"PATH", {"C:/Windows/System32"}}}}),
                 R"(system:Path=C:\a;%ROOT% user:Path=C:\new;C:\b unsafe-to-change)");
    }

    void aFindingIsFixedWholeOrNotAtAll()
    {
        const Snapshot pc = windowsWith({}, {});
        QCOMPARE(summaryOf(pc, {{remedies::SetValue{"CUDA_HOME", "one"}},
                                {remedies::SetValue{"CUDNN_PATH", "x"}, remedies::SetValue{"CUDA_HOME", "other"}},
                                {}}),
                 "user:CUDA_HOME=one fixes-conflict no-automatic-fix");
        const FixProposal fix = planFix(pc, Catalog::builtIn(),
                                        findingsWith({{remedies::InstallStack{Goal::parse("cuda==11.8")}},
                                                      {remedies::InstallStack{Goal::parse("cuda==12.4")}}}),
                                        {}, {});
        QCOMPARE(fix.install.value_or(Goal()).toString() + ' ' + declinedIn(fix), "cuda==11.8 fixes-conflict");
        QVERIFY(fix.proposal.plan.steps.isEmpty() && fix.fixed.size() == 1);
    }

    void tempBecomesTheUsersOwnPlainFolder()
    {
        const FixOnDisk disk{.plainTemp = "C:/own/temp", .plainTempFolders = {{"C:/own/temp", true}}};
        Snapshot pc = windowsWith({}, {{"TEMP", {R"(C:\太郎)", true}}, {"TMP", {R"(C:\tmp)"}}});
        QCOMPARE(summaryOf(pc, {{remedies::UsePlainTemp()}}, {}, disk),
                 R"(make-folder user:TEMP=C:\own\temp~ user:TMP=C:\own\temp)");
        pc.registry.user["TEMP"] = {R"(C:\tmp)"};
        QCOMPARE(summaryOf(pc, {{remedies::UsePlainTemp()}}, {}, disk), "only-in-this-terminal");
    }

    void droppingRepeatsNeverChangesWhatIsFound()
    {
        QRandomGenerator random(11);
        int dropped = 0;
        for (int round = 0; round < 1000; ++round) {
            const Registry before
                = windowsWith({{"PATH", randomPath(random)}}, {{"PATH", randomPath(random)}}).registry;
            Registry after = before;
            for (const Scope scope : {Scope::System, Scope::User}) {
                const EditPath edit{scope, before.of(scope)["PATH"], repeatedEntries(before, scope)};
                after.of(scope)["PATH"] = edit.after().value_or(StoredValue());
                dropped += static_cast<int>(edit.dropped.size());
            }
            QCOMPARE(searchOrder(after), searchOrder(before));
            QVERIFY(repeatedEntries(after, Scope::System).isEmpty() && repeatedEntries(after, Scope::User).isEmpty());
        }
        QVERIFY(dropped > 1000);
    }

    void undoingAnEditKeepsOthersEntries()
    {
        QRandomGenerator random(12);
        for (int round = 0; round < 2000; ++round) {
            const StoredValue before{"C:\\first;" + randomPath(random).text, random.bounded(2) == 0};
            const QStringList entries = before.text.split(';');
            EditPath edit{Scope::User, before, {}, round % 2 == 0 ? QStringList() : QStringList("C:/new")};
            for (int position = 1; position < entries.size(); ++position) {
                if (!entries[position].isEmpty() && random.bounded(3) == 0)
                    edit.dropped << position;
            }
            QVERIFY(edit.takenBackFrom(edit.after()) == before);

            QStringList edited = edit.after().value_or(StoredValue()).text.split(';');
            edited.insert(random.bounded(edited.size() + 1), R"(C:\theirs)");
            const std::optional<StoredValue> undone = edit.takenBackFrom(StoredValue{edited.join(';'), before.expands});
            QVERIFY(edit.takenBackFrom(undone) == undone && undone.value_or(StoredValue()).expands == before.expands);
            QStringList restored = undone.value_or(StoredValue()).text.split(';');
            QCOMPARE(restored.removeAll(R"(C:\theirs)"), 1);
            QCOMPARE(restored, entries);
        }
    }

    void undoBringsBackNoRepeatOfWhatWasUninstalled()
    {
        const EditPath edit{Scope::User, StoredValue{R"(C:\a;C:\b;C:\a;C:\b)"}, {2, 3}};
        QVERIFY(edit.takenBackFrom(StoredValue{R"(C:\b)"}) == StoredValue{R"(C:\b;C:\b)"});
    }

    void hostileFoldersStayText_data()
    {
        QTest::addColumn<Syntax>("syntax");
        for (const char *shell : {"dash", "bash", "zsh"})
            QTest::newRow(shell) << Syntax::Sh;
        QTest::newRow("fish") << Syntax::Fish;
    }
    void hostileFoldersStayText()
    {
        QFETCH(const Syntax, syntax);
        const QString shell = onWindows() ? QString() : QStandardPaths::findExecutable(QTest::currentDataTag());
        if (shell.isEmpty())
            QSKIP("This shell is not installed.");
        const Sandbox pc;
        QRandomGenerator random(13);
        for (int round = 0; round < 40; ++round) {
            const QString bad = hostileFolder(random);
            const QString good = "/good" + hostileFolder(random);
            Fixes fixes;
            fixes.set("XLA_FLAGS", good);
            fixes.unset("CUDA_HOME", bad);
            fixes.unset("CUDNN_PATH", bad);
            fixes.drop("LD_LIBRARY_PATH", {bad, "/*"});
            fixes.putFirst("PATH", {good});
            writeFile(pc.path("env"), settingsText(syntax, {.fixes = fixes}));
            Command command{
                shell,
                {"-c", ". ./env; . ./env; /usr/bin/printenv XLA_FLAGS CUDA_HOME CUDNN_PATH PATH LD_LIBRARY_PATH"}};
            command.workingFolder = pc.path({});
            command.environment.insert("LC_ALL", "C.UTF-8");
            command.environment.insert("CUDA_HOME", bad);
            command.environment.insert("CUDNN_PATH", "/x");
            const QString kept = round % 2 == 0 ? QString() : bad + "/kept";
            command.environment.insert("LD_LIBRARY_PATH", kept.isEmpty() ? bad : bad + ':' + kept + ':' + bad);
            const ProcessResult result = runProcess(command);
            QCOMPARE(QString::fromUtf8(result.output + result.errors),
                     good + "\n/x\n" + good + ":/usr/bin:/bin\n" + (kept.isEmpty() ? kept : kept + '\n'));
        }
        QVERIFY(!QFile::exists(pc.path("ran")));
    }

    void aNestedShellKeepsWhatWasChangedSince_data() { hostileFoldersStayText_data(); }
    void aNestedShellKeepsWhatWasChangedSince()
    {
        QFETCH(const Syntax, syntax);
        const QString shell = onWindows() ? QString() : QStandardPaths::findExecutable(QTest::currentDataTag());
        if (shell.isEmpty())
            QSKIP("This shell is not installed.");
        const Sandbox pc;
        for (const QString name : {"a", "b"}) {
            const QString root = "/cuda-" + name;
            writeFile(pc.path(name), settingsText(syntax, {.cudaRoot = root,
                                                           .programFolders = {root + "/bin"},
                                                           .boundFolders = {root + "/lib64"},
                                                           .yieldsToParent = true}));
        }
        const auto after = [&](const QString &lines) {
            Command command{shell, {"-c", lines + "; /usr/bin/printenv CUDA_HOME PATH NVCC_APPEND_FLAGS"}};
            command.workingFolder = pc.path({});
            command.environment.insert("NVCC_APPEND_FLAGS", "-O3");
            const ProcessResult result = runProcess(command);
            return QString::fromUtf8(result.output + result.errors);
        };
        const QString module = R"(. ./a; export CUDA_HOME=/module; export PATH="/module/bin:$PATH"; )";
        QCOMPARE(after(module + ". ./a"),
                 "/module\n/module/bin:/cuda-a/bin:/usr/bin:/bin\n-O3 -Xlinker -rpath=/cuda-a/lib64\n");
        // A switch reaches a new terminal, though the desktop hands it the old settings.
        QCOMPARE(after(". ./a; . ./b"),
                 "/cuda-b\n/cuda-b/bin:/cuda-a/bin:/usr/bin:/bin\n-O3 -Xlinker -rpath=/cuda-b/lib64\n");
    }

    // A later release knows its files by this text.
    void settingsWithoutFixesKeepTheirText()
    {
        QByteArray text;
        for (const Syntax syntax : {Syntax::Sh, Syntax::Fish, Syntax::Desktop, Syntax::Loader})
            text += settingsText(syntax, {"/cuda", "/cudnn", {"/cuda/bin"}, {"/cudnn/lib", "/cuda/lib64"}});
        QCOMPARE(platform::Sha256::of(text), "4c8e94a6cabb49c270f2fa2ba8bfb1a30bc2565391402054ea726587ca357663");
    }
};

ADD_SUITE(FixPlanTest)

} // namespace gpuready::tests

#include "FixPlanTest.moc"
