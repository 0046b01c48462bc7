#include "core/base/Quoting.h"
#include "core/model/plan/FixNames.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Repairs.h"
#include "core/system/probe/Pythons.h"
#include "tests/support/Fixing.h"
#include "tests/support/Sandbox.h"

#include <QStandardPaths>

#define REQUIRE_LINUX()                                                                                                \
    if (onWindows())                                                                                                   \
    QSKIP("This remedy is for Linux.")

namespace gpuready::tests {

// Each fix that needs no administrator: its effect, and its undo.
class FixTest : public QObject
{
    Q_OBJECT

    // Undoes every change, and gives the paths that are then not as they were.
    QString undoAll() const
    {
        while (undoableChange()) {
            if (QString ending = undoNow(); ending != "done")
                return ending;
        }
        return differences(m_before, m_pc->state());
    }

    void remember() { m_before = m_pc->state(); }

    void addToProfile(const QString &line) const
    {
        const QString path = m_pc->home() + "/.profile";
        writeFile(path, readFile(path) + line.toUtf8() + '\n');
    }

    // For a new terminal, as a user would do it.
    void save(const QString &name, const QString &value) const
    {
        if (onWindows())
            platform::writeStoredVariable(Scope::User, name, StoredValue{nativePath(Os::Windows, value), true});
        else
            addToProfile("export " + name + '=' + shQuoted(value));
    }

    static QStringList savedFolders()
    {
        const Os os = platform::hostOs();
        return Environment{os, {{"LIST", savedValue(libraryPathVariable(os))}}}.folders("LIST");
    }

    // A real one, without pip. Empty if there is no Python.
    QString addVenv() const
    {
        const QString prefix = m_pc->path("my venv");
        if (onWindows()) {
            writeFile(prefix + "/pyvenv.cfg", "version = 3.11.4\n");
            makeFolders(prefix + "/Lib/site-packages");
            return writeFile(prefix + "/Scripts/python.exe", "");
        }
        return runProcess({m_python, {"-m", "venv", "--without-pip", prefix}}).succeeded() ? prefix + "/bin/python"
                                                                                           : QString();
    }

    QString m_python = QStandardPaths::findExecutable("python3", {"/usr/bin"});
    std::unique_ptr<Sandbox> m_pc;
    QMap<QString, QString> m_before;

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
    }
    void cleanup() { m_pc.reset(); }

    void variablesOfSeveralFindingsChangeInOnePlan()
    {
        const Os os = platform::hostOs();
        const QString variable = libraryPathVariable(os);
        const QString toolkit = nativePath(os, Sandbox::addToolkit(m_pc->path("cuda"), {10, 1}));
        const QString stubs = m_pc->path("cuda/stubs");
        save(variable, stubs + '/' + listSeparator(os) + m_pc->path("kept"));
        save("CUDA_HOME", m_pc->path("cuda/bin"));
        save("CUDA_VISIBLE_DEVICES", "-1");
        remember();

        const QList<QList<Remedy>> all{
            {remedies::TakeOffPath{variable, {stubs}}},
            {remedies::PutOnPath{variable, {m_pc->path("cudnn")}}},
            {remedies::SetValue{"CUDA_HOME", toolkit}, remedies::SetValue{"CUDA_VISIBLE_DEVICES"}}};
        const FixProposal fix = proposalFor(all);
        QCOMPARE(fix.proposal.plan.subject, "509, 503");
        QVERIFY(!fix.proposal.plan.needsPrivilege());
        QCOMPARE(applyFix(fix), "done");
        QCOMPARE(savedFolders().filter(m_pc->path({})), QStringList({m_pc->path("cudnn"), m_pc->path("kept")}));
        QCOMPARE(savedValue("CUDA_HOME"), toolkit);
        QCOMPARE(savedValue("CUDA_VISIBLE_DEVICES"), "unset");

        const FixProposal again = proposalFor(all);
        QVERIFY(again.fixed.isEmpty() && again.proposal.plan.steps.isEmpty());
        QCOMPARE(undoAll(), "");
    }

    void selectingAToolkitCombinesWithOtherRemedies()
    {
        const Os os = platform::hostOs();
        const QString old = Sandbox::addToolkit(m_pc->path("old"), {10, 1});
        const QString wanted = Sandbox::addToolkit(m_pc->path("wanted"), {12, 4});
        save("CUDA_PATH", old);
        save(libraryPathVariable(os), m_pc->path("stubs"));
        remember();
        const FixProposal fix = proposalFor({{remedies::TakeOffPath{libraryPathVariable(os), {m_pc->path("stubs")}},
                                              remedies::SetValue{"CUDA_PATH", nativePath(os, old)}},
                                             {remedies::SelectToolkit{wanted}}},
                                            {}, {wanted});
        QCOMPARE(applyFix(fix), "done");
        QCOMPARE(savedValue("CUDA_PATH"), nativePath(os, wanted));
        QVERIFY(savedValue(onWindows() ? "PATH" : boundFoldersVariable)
                    .contains(nativePath(os, Sandbox::libraryFolder(wanted)))
                && !savedFolders().contains(m_pc->path("stubs")));
        QCOMPARE(undoAll(), "");
    }

    void installsAndFixesKeepEachOthersSettings()
    {
        REQUIRE_LINUX();
        const auto install = [&](const QString &name) {
            const QString archive = m_pc->path(cudnn7ArchiveName());
            return Sandbox::run(Sandbox::installArguments(archive, m_pc->path(name)) << "--no-selftest").exitCode;
        };
        m_pc->addArchive(cudnn7ArchiveName(), cudnn7Items());
        const QString first = Sandbox::addToolkit(m_pc->path("first"), {10, 1});
        const QString second = Sandbox::addToolkit(m_pc->path("second"), {10, 1});
        const QString links = platform::librariesFolder(Scope::User) + "/links";
        remember();
        QCOMPARE(install("first"), 0);
        QCOMPARE(
            fixNow({remedies::SetValue{"CUDAHOSTCXX", "/usr/bin/g++-8"}, remedies::SetValue{"CUDA_HOME", "/fixed"}}),
            "done");
        QCOMPARE(fixNow({remedies::PutOnPath{"LD_LIBRARY_PATH", {"/wsl"}}}), "done");
        QCOMPARE(savedValue("CUDNN_PATH"), first);
        QCOMPARE(savedValue("CUDA_HOME"), "/fixed");
        QCOMPARE(savedFolders().mid(0, 2), QStringList({"/wsl", links}));

        QCOMPARE(install("second"), 0);
        QCOMPARE(savedValue("CUDAHOSTCXX"), "/usr/bin/g++-8");
        QCOMPARE(savedValue("CUDA_HOME"), second);
        QCOMPARE(savedFolders().mid(0, 2), QStringList({links, "/wsl"}));
        QCOMPARE(platform::inspect(links + "/libcudnn.so.7").linkTarget, second + "/lib64/libcudnn.so.7");
        QCOMPARE(undoAll(), "");
    }

    void aLaterLineOfTheUsersIsOutdoneAndKept()
    {
        REQUIRE_LINUX();
        save("CUDA_VISIBLE_DEVICES", "-1");
        QCOMPARE(fixNow({remedies::SetValue{"CUDA_VISIBLE_DEVICES"}}), "done");
        save("CUDA_VISIBLE_DEVICES", "-1");
        remember();
        QCOMPARE(fixNow({remedies::SetValue{"CUDA_VISIBLE_DEVICES"}}), "done");
        QCOMPARE(savedValue("CUDA_VISIBLE_DEVICES"), "unset");
        QCOMPARE(undoNow(), "done");
        QCOMPARE(differences(m_before, m_pc->state()), "");
    }

    void aValueThatAJobIsGivenStands()
    {
        REQUIRE_LINUX();
        Sandbox::setVariable("CUDA_VISIBLE_DEVICES", "");
        QCOMPARE(fixNow({remedies::SetValue{"CUDA_VISIBLE_DEVICES"}}), "done");
        QCOMPARE(savedValue("CUDA_VISIBLE_DEVICES"), "unset");
        qputenv("CUDA_VISIBLE_DEVICES", "2");
        QCOMPARE(savedValue("CUDA_VISIBLE_DEVICES"), "2");
    }

    void fishReadsTheFixAfterItsOwnConfiguration()
    {
        const QString fish = QStandardPaths::findExecutable("fish");
        if (fish.isEmpty())
            QSKIP("fish is not installed.");
        const QStringList ask{"-l", "-c", "printenv CUDA_HOME"};
        writeFile(m_pc->home() + "/.config/fish/config.fish", "set -gx CUDA_HOME /wrong\n");
        QCOMPARE(lastLineFrom(fish, ask), "/wrong");
        QCOMPARE(fixNow({remedies::SetValue{"CUDA_HOME", "/right"}}), "done");
        QCOMPARE(lastLineFrom(fish, ask), "/right");
        QCOMPARE(undoNow(), "done");
        QCOMPARE(readFile(m_pc->home() + "/.config/fish/config.fish"), "set -gx CUDA_HOME /wrong\n");
    }

    void anEditedSettingsFileIsNotOverwritten()
    {
        REQUIRE_LINUX();
        writeFile(m_pc->home() + "/.config/gpuready/env.sh", "export MINE=1\n");
        QCOMPARE(fixNow({remedies::SetValue{"CUDA_HOME", "/right"}}), "settings-not-known");
    }

    void pythonReadsDllFoldersAsText()
    {
        const QString python = addVenv();
        if (python.isEmpty())
            QSKIP("This needs Python.");
        const QString packages = readPython(platform::hostOs(), python).value_or(Python()).packageFolders.value(0);
        const QStringList folders{"C:/道具/it's %1", "C:/new/users"};
        remember();
        for (const QString &folder : folders)
            QCOMPARE(fixNow({remedies::AddDllFolders{python, {folder}}}), "done");
        const QByteArray text = readFile(packages + "/gpuready-dll-folders.pth");
        QVERIFY(isAscii(QString::fromLatin1(text)) && text.count("import os") == 2);
        if (!onWindows()) {
            const QString script = "import os, site, sys; seen = []; os.add_dll_directory = seen.append; "
                                   "os.path.isdir = bool; site.addsitedir(sys.argv[1]); print('|'.join(seen))";
            QCOMPARE(lastLineFrom(python, {"-B", "-c", script, packages}), nativePath(Os::Windows, folders.join('|')));
        }
        QCOMPARE(undoAll(), "");
    }

    void copiesBecomeLinksOnlyIfTheyAreTheSame()
    {
        REQUIRE_LINUX();
        const QString name = m_pc->path("lib/libcudnn.so");
        writeFile(name + ".8.9.0", "cuDNN");
        writeFile(name, "cuDNN");
        writeFile(name + ".7", "older");
        remember();
        QCOMPARE(fixNow({remedies::Relink{name + ".7", "libcudnn.so.8.9.0"}}), "files-differ");
        QCOMPARE(fixNow({remedies::Relink{name, "libcudnn.so.8"}}), "unsafe-to-change");
        QCOMPARE(
            fixNow({remedies::Relink{name, "libcudnn.so.8.9.0"}, remedies::Relink{name + ".8.9.0", "libcudnn.so"}}),
            "unsafe-to-change");
        QCOMPARE(fixNow({remedies::Relink{name, "libcudnn.so.8"}, remedies::Relink{name + ".8", "libcudnn.so.8.9.0"}}),
                 "done");
        QCOMPARE(platform::inspect(name).linkTarget, "libcudnn.so.8");
        QCOMPARE(platform::resolvedPath(name), name + ".8.9.0");
        QCOMPARE(undoAll(), "");
    }

    void onlyLibrariesThatNobodyOwnsAreSetAside()
    {
        const QString name = onWindows() ? "cudnn64_8.dll" : "libcudnn.so.8";
        const QString byHand = writeFile(m_pc->path("env/bin/" + name), "stale");
        const QString condas = writeFile(m_pc->path("env/lib/" + name), "stale");
        const QString pips = writeFile(m_pc->path("env/lib/site-packages/nvidia/" + name), "stale");
        writeFile(m_pc->path("env/conda-meta/cudnn-8.json"), "{\"files\": [\"lib/" + name.toUtf8() + "\"]}");
        const QString letter = writeFile(m_pc->path("letter.txt"), "Dear");
        remember();
        const FixProposal fix
            = proposalFor({{remedies::SetAside{condas}}, {remedies::SetAside{pips}}, {remedies::SetAside{letter}}});
        QCOMPARE(declinedIn(fix), "owned-by-package owned-by-package unsafe-to-change");
        QCOMPARE(fix.declined[0].second.arguments[1] + ' ' + fix.declined[1].second.arguments[1], "conda pip");

        QCOMPARE(applyFix(proposalFor({{remedies::SetAside{byHand}}, {remedies::SetAside{byHand}}})), "done");
        QCOMPARE(differences(m_before, m_pc->state()), "env/bin/" + name);
        QCOMPARE(undoAll(), "");
    }

    void filesAndFoldersAreOpenedButNoHome()
    {
        REQUIRE_LINUX();
        const QString library = writeFile(m_pc->path("lib/libcudnn.so.8.9.0"), "cuDNN");
        platform::makeLink(m_pc->path("lib/libcudnn.so.8"), "libcudnn.so.8.9.0");
        const auto modes = [&] {
            return QString::asprintf("%o %o", platform::modeOf(library).value_or(FileMode()).bits,
                                     platform::modeOf(folderOf(library)).value_or(FileMode()).bits);
        };
        QFile::setPermissions(library, QFile::ReadOwner | QFile::WriteOwner);
        QFile::setPermissions(folderOf(library), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(fixNow({remedies::MakeReadable{m_pc->home()}}), "unsafe-to-change");
        QCOMPARE(fixNow({remedies::MakeReadable{m_pc->path("lib/libcudnn.so.8")},
                         remedies::MakeReadable{folderOf(library)}}),
                 "done");
        QCOMPARE(modes(), "644 755");
        QCOMPARE(undoNow(), "done");
        QCOMPARE(modes(), "600 700");

        const FixProposal fix = proposalFor({{remedies::MakeReadable{library}}});
        QVERIFY(QDir().rename(folderOf(library), m_pc->path("elsewhere")));
        platform::makeLink(folderOf(library), m_pc->path("elsewhere"));
        QVERIFY(applyFix(fix).startsWith("refused changed-since-review"));
    }

    void aLibraryIsRegisteredWhereTheLoaderLooks()
    {
        REQUIRE_LINUX();
        const QString stale = writeFile(m_pc->path("vendors/pocl.icd"), "/gone/libpocl.so.2\n");
        qputenv("OCL_ICD_VENDORS", folderOf(stale).toUtf8());
        remember();
        QCOMPARE(fixNow({remedies::RegisterOpenCl{"libother.so"}}), "unsafe-to-change");
        QCOMPARE(fixNow({remedies::SetAside{stale}, remedies::RegisterOpenCl{"libpocl.so.2"}}), "done");
        QCOMPARE(probe(Catalog::builtIn(), {.quick = true}).openCl.registrations, QStringList("libpocl.so.2"));
        if (QFile::exists(QString(systemIcdFolder) + "/pocl.icd"))
            QCOMPARE(probe(Catalog::builtIn(), {}).openCl.platforms.value(0).name, "Portable Computing Language");
        QCOMPARE(undoAll(), "");
    }

    void buildRulesAreCopiedAndNoneIsReplaced()
    {
        const QString toolkit = Sandbox::addToolkit(m_pc->path("cuda"), {12, 4});
        const QString folder = m_pc->path("VS/MSBuild/Microsoft/VC/v170/BuildCustomizations");
        for (const QString name :
             {"CUDA 12.4.props", "CUDA 12.4.targets", "Nvda.Build.CudaTasks.v12.4.dll", "setup.exe"})
            writeFile(toolkit + buildRulesInToolkit + '/' + name, name.toUtf8());
        writeFile(folder + "/CUDA 12.4.props", "edited");
        const QMap<QString, QString> sources = treeOf(toolkit);
        remember();
        QCOMPARE(fixNow({remedies::CopyBuildRules{toolkit, folder}}), "done");
        QCOMPARE(treeOf(folder).keys().join('|'), "CUDA 12.4.props|CUDA 12.4.targets|Nvda.Build.CudaTasks.v12.4.dll");
        QCOMPARE(readFile(folder + "/CUDA 12.4.props") + readFile(folder + "/CUDA 12.4.targets"),
                 "editedCUDA 12.4.targets");
        QCOMPARE(differences(sources, treeOf(toolkit)), "");
        QCOMPARE(undoAll(), "");
    }

    void windowsGetsAShorterPathAndAPlainTemp()
    {
        if (!onWindows())
            QSKIP("These remedies are for Windows.");
        const auto stored
            = [](Scope scope, const QString &name) { return platform::readStoredVariables(scope).value(name); };
        platform::writeStoredVariable(Scope::System, "Path", StoredValue{R"(%SystemRoot%\system32;C:\a;c:\A\)", true});
        save("Path", "C:/b;C:/a;C:/b");
        save("TEMP", "C:/Users/太郎/Temp");
        remember();
        QCOMPARE(fixNow({remedies::DropRepeats(), remedies::UsePlainTemp()}), "done");
        QVERIFY(stored(Scope::System, "PATH") == StoredValue({R"(%SystemRoot%\system32;C:\a)", true}));
        QCOMPARE(stored(Scope::User, "PATH").text, R"(C:\b)");
        const QString temp = stored(Scope::User, "TEMP").text;
        QVERIFY(isAscii(temp) && QFileInfo(temp).isDir() && temp == stored(Scope::User, "TMP").text);
        QCOMPARE(undoAll(), "");
        QVERIFY(!QFileInfo::exists(temp));
    }
};

ADD_SUITE(FixTest)

} // namespace gpuready::tests

#include "FixTest.moc"
