// Running NVIDIA's installer.
#include "core/base/Lists.h"
#include "core/base/Quoting.h"
#include "core/base/Text.h"
#include "core/system/apply/Installer.h"
#include "core/system/apply/Operation.h"
#include "core/system/apply/SafeFiles.h"
#include "core/system/io/FileHash.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Inventory.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace gpuready {

namespace {

class InstallerRun final : public Operation
{
public:
    InstallerRun(RunInstaller step, Context context) : m_step(std::move(step)), m_context(std::move(context)) {}

    void perform() const override
    {
        // Its own copy, in the journal's folder, which nobody else can swap between the check and the start.
        const QString copy = m_context.backup + (m_step.os == Os::Windows ? "-cuda.exe" : "-cuda.run");
        const auto removeCopy = qScopeGuard([&] {
            QFile::remove(draftOf(copy));
            QFile::remove(copy);
        });
        if (copyToDraft(m_step.source, copy, m_context.monitor) != m_step.sha256)
            throw Error(Msg::ChangedSinceReview, {QDir::toNativeSeparators(m_step.source)});
        commitDraft(copy);
        if (platform::isElevated())
            requireTrustedInstaller(m_step, copy, m_context.installerHashes);

        m_context.monitor.report({Phase::RunningInstaller, 0, 0});
        QStringList words = m_step.commandFor(copy);
        Command command{.program = words.takeFirst(), .arguments = words, .workingFolder = folderOf(copy)};
        // With a display, Linux's opens a window of its own and returns at once.
        command.environment.remove("DISPLAY");
        const QString logs = installerLogFolder(m_step.os == Os::Windows ? Scope::System : Scope::User);
        QDir(logs).removeRecursively();
        makeFolders(logs);
        if (m_step.os == Os::Windows) {
            command.arguments
                = QStringList{"-log:" + QDir::toNativeSeparators(logs), "-loglevel:6"} + command.arguments;
        } else {
            // It unpacks gigabytes, 10.1 crashes in other languages, and earlier ones import Perl from their folder.
            command.environment.insert("TMPDIR", folderOf(copy));
            command.environment.insert("LANG", "C");
            command.environment.insert("LC_ALL", "C");
            command.environment.insert("PERL5LIB", ".");
        }
        // Its exit code says little, so whoever asked for this looks at the files.
        const int exitCode = runToTheEnd(command, logs + "/output.log");
        saveFile(logs + "/exit-code.txt", QByteArray::number(exitCode));
    }

    void revert() const override {}

private:
    RunInstaller m_step;
    Context m_context;
};

} // namespace

QString installerLogFolder(Scope scope)
{
    return platform::journalFolder(scope) + "/installer-log";
}

QString installerLastWords(Os os)
{
    constexpr qsizetype mostLines = 8;
    static const QRegularExpression complaint("error|fail|cannot|denied|unable",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString folder = installerLogFolder(os == Os::Windows ? Scope::System : Scope::User);
    QStringList lines;
    for (const QString &name : fileNamesIn(folder, {"*.log"}))
        lines += decodeText(peekFile(folder + '/' + name, 32 << 20)).remove('\r').split('\n').filter(complaint);
    const QString heading
        = "exit " + QString::fromUtf8(peekFile(folder + "/exit-code.txt")) + ": " + nativePath(os, folder);
    return (QStringList(heading) + lines.last(std::min(lines.size(), mostLines))).join('\n');
}

void requireInstallerCanRun(Os os, const Version &cuda)
{
    if (os == Os::Windows || cuda < Version{10, 1})
        return;
    if (const QString library = "libxml2.so.2"; platform::systemLibraries({library}).isEmpty())
        throw Error(Msg::InstallerLacksLibrary, {library});
    if (const QString log = "/tmp/cuda-installer.log"; QFileInfo::exists(log) && !platform::canWrite(log))
        throw Error(Msg::InstallerLogInTheWay, {log});
}

void requireTrustedInstaller(const RunInstaller &step, const QString &file, const QStringList &knownHashes)
{
    if (!knownHashes.contains(step.sha256) && !platform::isSignedBy(file, "NVIDIA Corporation"))
        throw Error(Msg::InstallerNotTrusted,
                    {nativePath(step.os, step.source), commandLine(step.os, step.commandFor(step.source))});
}

std::unique_ptr<Operation> operationFor(const RunInstaller &step, const Operation::Context &context)
{
    return std::make_unique<InstallerRun>(step, context);
}

} // namespace gpuready
