#include "core/system/platform/Processes.h"

#include "core/base/Error.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/Libraries.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <csignal>

#include <QFile>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gpuready::platform {

ProcessGroup::ProcessGroup(QProcess &process) : m_process(process)
{
    // A session of its own also keeps an interactive shell away from our terminal.
    process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

ProcessGroup::~ProcessGroup() = default;

void shieldFromInterrupts(QProcess &process)
{
    process.setChildProcessModifier([] { setsid(); });
}

void ProcessGroup::adopt()
{
    m_group = m_process.processId();
}

void ProcessGroup::kill()
{
    if (m_group > 0)
        ::kill(static_cast<pid_t>(-m_group), SIGKILL);
    m_process.kill();
}

namespace {

class ProcessAsRoot final : public ElevatedProcess
{
public:
    ProcessAsRoot(const QStringList &arguments, Prompt prompt)
    {
        QStringList command = QStringList(consoleProgram()) + arguments;
        if (geteuid() != 0) {
            m_helper = prompt == Prompt::Terminal ? "sudo" : "pkexec";
            // Never from PATH, where any program could pose as the one that asks for the password.
            command.prepend(QStandardPaths::findExecutable(m_helper, {"/usr/bin", "/bin", "/run/wrappers/bin"}));
            if (command.first().isEmpty())
                throw Error(Msg::NoElevationProgram, {m_helper});
        }
        m_process.setInputChannelMode(QProcess::ForwardedInputChannel);
        m_process.start(command.first(), command.mid(1));
        if (!m_process.waitForStarted())
            throw Error(Msg::ElevationFailed, {m_process.errorString()});
    }
    ~ProcessAsRoot() override { m_process.waitForFinished(-1); }
    Q_DISABLE_COPY_MOVE(ProcessAsRoot)

    void requireRunning() override
    {
        constexpr int dismissed = 126;
        m_process.waitForFinished(0);
        if (m_process.state() != QProcess::NotRunning)
            return;
        if (m_helper == "pkexec" && m_process.exitCode() == dismissed)
            throw Error(Msg::ElevationDeclined);
        throw Error(Msg::ElevationFailed, {QString::fromLocal8Bit(m_process.readAllStandardError()).trimmed()});
    }

    void dismissPrompt() override { m_process.terminate(); }

private:
    QProcess m_process;
    QString m_helper;
};

} // namespace

std::unique_ptr<ElevatedProcess> startElevated(const QStringList &arguments, Prompt prompt)
{
    return std::make_unique<ProcessAsRoot>(arguments, prompt);
}

int runInPlace(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment)
{
    QByteArrayList texts;
    const auto pointersTo = [&](const QStringList &words) {
        std::vector<char *> pointers;
        for (const QString &word : words)
            pointers.push_back(texts.emplace_back(QFile::encodeName(word)).data());
        pointers.push_back(nullptr);
        return pointers;
    };
    const std::vector<char *> words = pointersTo(QStringList(program) + arguments);
    execve(words.front(), words.data(), pointersTo(environment.toStringList()).data());
    throw Error(Msg::ActionFailed, {program, qt_error_string(errno)});
}

void openTerminal(const QString &script)
{
    // Each with the word after which it takes a command.
    const QList<QStringList> terminals{
        {"x-terminal-emulator", "-e"}, {"gnome-terminal", "--"}, {"ptyxis", "--"}, {"konsole", "-e"},
        {"xfce4-terminal", "-x"},      {"xterm", "-e"}};
    for (const QStringList &terminal : terminals) {
        const QString program = QStandardPaths::findExecutable(terminal.first());
        const QStringList arguments{terminal.last(), "bash", "--rcfile", fileNameOf(script)};
        if (!program.isEmpty() && QProcess::startDetached(program, arguments, folderOf(script)))
            return;
    }
    throw Error(Msg::NoTerminal, {script});
}

QString vendorChildProgram()
{
    return consoleProgram();
}

QProcessEnvironment withOwnRuntime(const QProcessEnvironment &environment)
{
    static const QRegularExpression preloadable(R"(^(?!.*/plugins/)[^ :]*/lib[^/ :]*$)");
    QProcessEnvironment pinned = environment;
    pinned.insert("LD_PRELOAD", loadedLibraries().filter(preloadable).join(':'));
    return pinned;
}

void enterVendorChild()
{
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    if (!isElevatedForAnotherUser())
        return;
    const auto group = static_cast<gid_t>(qEnvironmentVariableIntValue("SUDO_GID"));
    const auto user = static_cast<uid_t>(qEnvironmentVariableIntValue("SUDO_UID"));
    if (initgroups(qgetenv("SUDO_USER").constData(), group) != 0 || setgid(group) != 0 || setuid(user) != 0)
        _exit(1);
}

void leaveVendorChild()
{
    _exit(0);
}

} // namespace gpuready::platform
