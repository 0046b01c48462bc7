#include "core/system/platform/Processes.h"

#include "core/system/io/FileIo.h"
#include "core/system/platform/Host.h"
#include "core/system/platform/windows/Win32.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <shellapi.h>
#include <shlobj.h>

namespace gpuready::platform {

namespace {

HANDLE jobOf(qintptr group)
{
    return reinterpret_cast<HANDLE>(group); // NOLINT(performance-no-int-to-ptr): it began as a handle
}

// The window that the prompt belongs to. Without one, the prompt only blinks in the taskbar.
HWND ownWindowInFront()
{
    HWND window = GetForegroundWindow();
    DWORD process = 0;
    GetWindowThreadProcessId(window, &process);
    return process == GetCurrentProcessId() ? window : GetConsoleWindow();
}

class ProcessAsAdministrator final : public ElevatedProcess
{
public:
    // The arguments are a word, a pipe's name and a hash, none of which needs quotes.
    explicit ProcessAsAdministrator(const QStringList &arguments)
    {
        const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
        const auto leaveCom = qScopeGuard([&] {
            if (SUCCEEDED(com))
                CoUninitialize();
        });
        const QString program = nativePath(Os::Windows, consoleProgram());
        const QString parameters = arguments.join(' ');
        const QString folder = nativePath(Os::Windows, knownFolder(FOLDERID_System));

        SHELLEXECUTEINFOW request{};
        request.cbSize = sizeof request;
        request.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
        request.hwnd = ownWindowInFront();
        request.lpVerb = L"runas";
        request.lpFile = wide(program);
        request.lpParameters = wide(parameters);
        request.lpDirectory = wide(folder);
        request.nShow = SW_HIDE;
        const DWORD error = ShellExecuteExW(&request) ? ERROR_SUCCESS : GetLastError();
        if (error == ERROR_CANCELLED)
            throw Error(Msg::ElevationDeclined);
        // With UAC switched off, the call can succeed and start nothing.
        m_process = owned(request.hProcess);
        if (!m_process)
            throw Error(Msg::ElevationFailed,
                        {describeError(error == ERROR_SUCCESS ? ERROR_PRIVILEGE_NOT_HELD : error)});
    }
    ~ProcessAsAdministrator() override { WaitForSingleObject(m_process.get(), INFINITE); }
    Q_DISABLE_COPY_MOVE(ProcessAsAdministrator)

    void requireRunning() override
    {
        DWORD code = 0;
        if (WaitForSingleObject(m_process.get(), 0) == WAIT_OBJECT_0 && GetExitCodeProcess(m_process.get(), &code))
            throw Error(Msg::ElevationFailed, {"gpuready.exe: 0x" + QString::number(code, 16)});
    }

    // The prompt was answered before the constructor returned.
    void dismissPrompt() override {}

private:
    Handle m_process;
};

} // namespace

ProcessGroup::ProcessGroup(QProcess &process)
    : m_process(process), m_group(reinterpret_cast<qintptr>(CreateJobObjectW(nullptr, nullptr)))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags
        = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(jobOf(m_group), JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

ProcessGroup::~ProcessGroup()
{
    CloseHandle(jobOf(m_group));
}

void shieldFromInterrupts(QProcess &process)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *arguments) { arguments->flags |= CREATE_NEW_PROCESS_GROUP; });
}

void ProcessGroup::adopt()
{
    const auto id = static_cast<DWORD>(m_process.processId());
    if (const Handle process = owned(OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, id)))
        AssignProcessToJobObject(jobOf(m_group), process.get());
}

void ProcessGroup::kill()
{
    TerminateJobObject(jobOf(m_group), 1);
    m_process.kill();
}

std::unique_ptr<ElevatedProcess> startElevated(const QStringList &arguments, Prompt /*prompt*/)
{
    return std::make_unique<ProcessAsAdministrator>(arguments);
}

int runInPlace(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.start(program, arguments);
    if (!process.waitForStarted(-1))
        throw Error(Msg::ActionFailed, {program, process.errorString()});
    process.waitForFinished(-1);
    return process.exitCode();
}

void openTerminal(const QString &script)
{
    // By its bare name, since cmd would expand a path's "%" and stop at its "&".
    const QString program = nativePath(Os::Windows, knownFolder(FOLDERID_System) + "/cmd.exe");
    const QString parameters = "/c .\\" + fileNameOf(script);
    const QString folder = nativePath(Os::Windows, folderOf(script));
    constexpr INT_PTR lastError = 32;
    if (reinterpret_cast<INT_PTR>(
            ShellExecuteW(nullptr, L"open", wide(program), wide(parameters), wide(folder), SW_SHOWNORMAL))
        <= lastError)
        throw Error(Msg::NoTerminal, {nativePath(Os::Windows, script)});
}

QString vendorChildProgram()
{
    // Windows looks in a program's own folder first, and ours may be Downloads, among stray DLLs.
    if (hasQtBesideIt || fileNamesIn(folderOf(consoleProgram()), {"*.dll"}).isEmpty())
        return consoleProgram();
    static const QTemporaryDir folder;
    static const bool isCopied = QFile::copy(consoleProgram(), folder.filePath("gpuready.exe"));
    if (!isCopied)
        throw Error(Msg::NoPermission, {nativePath(Os::Windows, folder.path())});
    return folder.filePath("gpuready.exe");
}

// Path comes last in Windows' search, so it cannot displace anything that the program needs.
QProcessEnvironment withOwnRuntime(const QProcessEnvironment &environment)
{
    return environment;
}

void enterVendorChild()
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    // Ends at once on a crash, with the exception's code, before any debugger or reporter is started.
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS *exception) -> LONG {
        TerminateProcess(GetCurrentProcess(), exception->ExceptionRecord->ExceptionCode);
        return EXCEPTION_EXECUTE_HANDLER;
    });
}

void leaveVendorChild()
{
    TerminateProcess(GetCurrentProcess(), 0);
    std::abort();
}

} // namespace gpuready::platform
