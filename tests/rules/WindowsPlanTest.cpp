#include "core/model/plan/WindowsPath.h"
#include "core/rules/plan/InstallPlan.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/Suite.h"

#include <QRandomGenerator>

namespace gpuready::tests {

// Windows' rules for variables, which are pure and so run on any system.
class WindowsPlanTest : public QObject
{
    Q_OBJECT

    // CUDA 10.1 as its installer leaves it, with cuDNN copied in by hand.
    static Snapshot installedPc()
    {
        Snapshot pc = barePc(Os::Windows);
        addCudnn(pc, addToolkit(pc, "C:/CUDA/v10.1", {10, 1}).libraryFolder, {7, 6, 5});
        addToolkit(pc, "C:/CUDA/v12.4", {12, 4});
        pc.registry.machineReferences = {{"SYSTEMROOT", R"(C:\Windows)"}};
        pc.registry.machine
            = {{"CUDA_PATH", {R"(C:\CUDA\v10.1)"}},
               {"CUDA_PATH_V10_1", {R"(C:\CUDA\v10.1)"}},
               {"PATH", {R"(%SystemRoot%;C:\CUDA\v10.1\bin;c:\cuda\v10.1\libnvvp\;C:\CUDA\v12.4\bin)", true}}};
        return pc;
    }

    static QString summaryOf(const Snapshot &pc, std::optional<Scope> scope = {}, const QStringList &openFolders = {})
    {
        const Toolkit &toolkit = pc.toolkits.first();
        const Proposal proposal
            = planInstall(pc, {toolkit, nullptr, scope, pc.cudnn.isEmpty() ? nullptr : pc.cudnn.data()},
                          {.toolkitLibraryFolder = toolkit.libraryFolder, .openFolders = openFolders});
        QStringList parts;
        for (const Step &step : proposal.plan.steps) {
            const QJsonValue action = json::write(step.action);
            if (!action["scope"].isUndefined())
                parts << action["scope"].toString() + ':' + action["name"].toString("Path")
                             + (step.privileged ? "!" : "");
        }
        for (const Message &note : proposal.notes)
            parts << note.name();
        return parts.join(' ');
    }

    static StoredValue randomPath(QRandomGenerator &random)
    {
        const QStringList entries{"",
                                  R"(%SystemRoot%\system32)",
                                  R"(C:\CUDA\bin)",
                                  R"(c:\cuda\BIN\)",
                                  "\"C:\\CUDA\\libnvvp\"",
                                  R"(C:\道具)",
                                  R"(C:\CUDA\binary)",
                                  " ",
                                  R"(\\server\share)"};
        QStringList chosen;
        for (int count = random.bounded(8); count > 0; --count)
            chosen << entries[random.bounded(entries.size())];
        return {chosen.join(';'), random.bounded(2) == 0};
    }

private slots:
    void setsOnlyWhatIsWrong()
    {
        QCOMPARE(summaryOf(installedPc()), "user:CUDNN_PATH");
        QCOMPARE(summaryOf(installedPc(), Scope::System), "system:CUDNN_PATH!");
        Snapshot pc = installedPc();
        pc.registry.user["CUDNN_PATH"] = {R"(C:\CUDA\v10.1\)"};
        QCOMPARE(summaryOf(pc), "");
        pc.registry.machine.clear();
        QCOMPARE(summaryOf(pc), "user:CUDA_PATH user:CUDA_PATH_V10_1 user:Path");
    }

    void aUserEntryThatCannotWinIsSaid()
    {
        Snapshot pc = installedPc();
        pc.registry.machine["PATH"].text.prepend(R"(C:\CUDA\v12.4\bin;)");
        QCOMPARE(summaryOf(pc), "system:CUDNN_PATH! system:Path! system-scope-chosen");
        QCOMPARE(summaryOf(pc, Scope::User), "user:CUDNN_PATH user:Path user-path-cannot-win");
        QCOMPARE(summaryOf(pc, Scope::System, {"C:/CUDA/v10.1/bin"}),
                 "system:CUDNN_PATH! system:Path! writable-folder-on-system-path");
    }

    void aUserVariableThatHidesTheMachinesIsCorrected()
    {
        Snapshot pc = installedPc();
        pc.registry.user["CUDA_PATH"] = {R"(C:\CUDA\v12.4)"};
        QCOMPARE(summaryOf(pc, Scope::System), "system:CUDNN_PATH! user:CUDA_PATH");
    }

    void theExpandedPathStaysWithinTheLimit()
    {
        Snapshot pc = installedPc();
        pc.registry.machine["PATH"] = {"%LONG%", true};
        const qsizetype added = QString(R"(;C:\CUDA\v10.1\bin;C:\CUDA\v10.1\libnvvp)").size();
        pc.registry.machineReferences["LONG"] = QString(longestPathVariable - added, 'x');
        QCOMPARE(errorOf([&] { summaryOf(pc); }), "none");
        pc.registry.machineReferences["LONG"] += 'x';
        QCOMPARE(errorOf([&] { summaryOf(pc); }), "path-too-long");
    }

    void foldersThatPathWouldSplitAreRefused()
    {
        for (const char *root : {"C:/a;b", "C:/100%/cuda"}) {
            Snapshot pc = barePc(Os::Windows);
            addToolkit(pc, root, {10, 1});
            QCOMPARE(errorOf([&] { summaryOf(pc); }), "unusable-path");
        }
    }

    void editingPathKeepsEverythingElse()
    {
        const QStringList folders{"C:/CUDA/bin", "C:/CUDA/libnvvp"};
        const auto othersIn = [](const StoredValue &path) {
            return path.text.split(';', Qt::SkipEmptyParts)
                .filter(QRegularExpression("^(?!\"?c:\\\\cuda\\\\(bin|libnvvp)\\b)",
                                           QRegularExpression::CaseInsensitiveOption));
        };
        QRandomGenerator random(3);
        for (int round = 0; round < 2000; ++round) {
            const StoredValue original = randomPath(random);
            const StoredValue edited = withFoldersFirst(original, folders);
            const QByteArray context = original.text.toUtf8();
            QVERIFY2(edited.text.startsWith(R"(C:\CUDA\bin;C:\CUDA\libnvvp)") && edited.expands == original.expands,
                     context);
            QCOMPARE(othersIn(edited), othersIn(original));
            QCOMPARE(withFoldersFirst(edited, folders).text.split(';', Qt::SkipEmptyParts),
                     edited.text.split(';', Qt::SkipEmptyParts));
            QVERIFY2(withoutFoldersFirst(edited, original, folders) == original, context);

            // Another installer has since added an entry at each end.
            const StoredValue later{R"(C:\First;)" + edited.text + R"(;C:\Last)", edited.expands};
            const StoredValue undone = withoutFoldersFirst(later, original, folders).value_or(StoredValue());
            QCOMPARE(othersIn(undone), othersIn(later));
            for (const char *ours : {R"(cuda\bin\b)", "libnvvp"}) {
                const QRegularExpression entry(QString(ours).replace(R"(a\b)", R"(a\\b)"),
                                               QRegularExpression::CaseInsensitiveOption);
                QCOMPARE(undone.text.contains(entry), original.text.contains(entry));
            }
        }
        QVERIFY(!withoutFoldersFirst(withFoldersFirst(std::nullopt, folders), std::nullopt, folders).has_value());
    }

    void aFolderPutLastComesOffWithoutATrace()
    {
        const QStringList own{"C:/Programs/gpuready"};
        QRandomGenerator random(4);
        for (int round = 0; round < 500; ++round) {
            const StoredValue original = randomPath(random);
            const std::optional<StoredValue> added = withFoldersLast(original, own);
            QVERIFY(added.value_or(StoredValue()).text.endsWith(R"(C:\Programs\gpuready)")
                    && withFoldersLast(added, own) == added);
            QCOMPARE(withoutFolders(added, own).value_or(StoredValue()).text, original.text);
        }
    }

    void aNewProcessGetsBothPathsEachExpandedInItsTurn()
    {
        QProcessEnvironment process;
        process.insert("SystemRoot", R"(C:\Windows)");
        process.insert("SECRET", "not for reports");
        const Registry registry = Registry::from(
            {{"PATH", {R"(%systemroot%;%CUDA_PATH%\bin;%NONE%;)", true}}, {"CUDA_PATH", {"C:\\a"}}, {"TOKEN", {"x"}}},
            {{"PATH", {"%CUDA_PATH%", true}}, {"CUDA_PATH", {"C:\\b"}}, {"NONE", {"x"}}}, process);
        QCOMPARE(registry.forNewProcess().value("PATH"), R"(C:\Windows;C:\a\bin;%NONE%;C:\b)");
        QCOMPARE(registry.machine.keys() + registry.machineReferences.keys(),
                 QStringList({"CUDA_PATH", "PATH", "CUDA_PATH", "SYSTEMROOT"}));
    }
};

ADD_SUITE(WindowsPlanTest)

} // namespace gpuready::tests

#include "WindowsPlanTest.moc"
