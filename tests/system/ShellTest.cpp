#include "core/model/plan/SettingsFiles.h"
#include "core/system/io/Process.h"
#include "tests/support/Sandbox.h"

#include <QRandomGenerator>
#include <QStandardPaths>

namespace gpuready::tests {

// The generated files, read by the real shells.
class ShellTest : public QObject
{
    Q_OBJECT

    static QString awkwardFolder(QRandomGenerator &random)
    {
        const QStringList pieces{"$(touch ran)", "`touch ran`", "'",      "\"", "\\",  " ", "$HOME",
                                 "${x}",         "日本語",      "한국어", "*",  "[a]", "!", "#",
                                 "%1",           "~",           "&",      "|",  "a"};
        QString folder = "/opt/";
        for (int count = 0; count < 5; ++count)
            folder += pieces[random.bounded(pieces.size())];
        return folder + 'z';
    }

private slots:
    void initTestCase()
    {
        if (onWindows())
            QSKIP("Windows has no shell profiles.");
    }

    void foldersStayText_data()
    {
        QTest::addColumn<Syntax>("syntax");
        for (const char *shell : {"dash", "bash", "zsh"})
            QTest::newRow(shell) << Syntax::Sh;
        QTest::newRow("fish") << Syntax::Fish;
    }
    void foldersStayText()
    {
        QFETCH(const Syntax, syntax);
        const QString shell = QStandardPaths::findExecutable(QTest::currentDataTag());
        if (shell.isEmpty())
            QSKIP("This shell is not installed.");
        const Sandbox pc;
        QRandomGenerator random(4);
        for (int round = 0; round < 25; ++round) {
            const QString root = awkwardFolder(random);
            writeFile(pc.path("env"), settingsText(syntax, {root, root, {root + "/bin"}, {root + "/lib", "/cudnn"}}));
            Command command{shell, {"-c", ". ./env; . ./env; /usr/bin/printenv CUDA_HOME PATH LD_LIBRARY_PATH"}};
            command.workingFolder = pc.path({});
            // In the C locale, fish garbles every inherited variable that is not ASCII.
            command.environment.insert("LC_ALL", "C.UTF-8");
            command.environment.insert("PATH", "/usr/bin:" + root + "/bin:/bin:/usr/bin");
            if (round % 2 == 1)
                command.environment.insert("LD_LIBRARY_PATH", syntax == Syntax::Fish ? "/cudnn" : ":/cudnn::");
            QCOMPARE(QString::fromUtf8(runProcess(command).output),
                     QString("%1\n%1/bin:/usr/bin:/bin\n%1/lib:/cudnn\n").arg(root));
        }
        QVERIFY(!QFile::exists(pc.path("ran")));
    }

    void theDesktopReadsFoldersAsText()
    {
        const QString generator = "/usr/lib/systemd/user-environment-generators/30-systemd-environment-d-generator";
        if (!QFile::exists(generator))
            QSKIP("systemd is not installed.");
        const Sandbox pc;
        QRandomGenerator random(5);
        for (int round = 0; round < 25; ++round) {
            const QString root = awkwardFolder(random);
            writeFile(pc.home() + "/.config/environment.d/99-test.conf",
                      settingsText(Syntax::Desktop, {root, {}, {}, {root + "/lib"}}));
            // The generator prints assignments quoted for a shell.
            const Command command{
                "/bin/bash",
                {"-c", "eval \"$(" + generator + ")\"; printf '%s\\n' \"$CUDA_HOME\" \"$LD_LIBRARY_PATH\""}};
            QCOMPARE(QString::fromUtf8(runProcess(command).output), QString("%1\n%1/lib\n").arg(root));
        }
    }

    void theMarkedLineToleratesAMissingScript()
    {
        const ProcessResult result = runProcess({"/bin/sh", {"-euc", sourceLine("/no such/it's gone.sh")}});
        QVERIFY(result.succeeded() && result.errors.isEmpty());
    }

    void everyKindOfShellGetsTheVariables_data()
    {
        QTest::addColumn<QString>("flag");
        for (const char *shell : {"bash", "zsh", "fish"}) {
            for (const char *flag : {"-l", "-i"})
                QTest::addRow("%s %s", shell, flag) << flag;
        }
    }
    void everyKindOfShellGetsTheVariables()
    {
        QFETCH(const QString, flag);
        const QString shell = QStandardPaths::findExecutable(QString(QTest::currentDataTag()).section(' ', 0, 0));
        if (shell.isEmpty())
            QSKIP("This shell is not installed.");
        const Sandbox pc;
        writeFile(pc.home() + "/.bash_login", "# read instead of .profile");
        const QString toolkit = Sandbox::addToolkit(pc.path("도구 it's $(cuda)"), {10, 1});
        QCOMPARE(Sandbox::run(Sandbox::installArguments(pc.addArchive(cudnn7ArchiveName(), cudnn7Items()), toolkit)
                              << "--no-selftest")
                     .exitCode,
                 0);
        const ProcessResult result = runProcess({shell, {flag, "-c", "/usr/bin/printenv CUDNN_PATH"}});
        QVERIFY2(QString::fromUtf8(result.output).endsWith(toolkit + '\n'), result.output + result.errors);
        QVERIFY(!QFile::exists(pc.home() + "/.bash_profile") && !QFile::exists(pc.home() + "/.profile"));
    }
};

ADD_SUITE(ShellTest)

} // namespace gpuready::tests

#include "ShellTest.moc"
