#pragma once

#include <QProcessEnvironment>

#include <memory>
#include <optional>

class QProcess;

namespace gpuready::platform {

// Lets a process be killed together with all that it starts. Construct before the start, and adopt after it.
class ProcessGroup
{
public:
    explicit ProcessGroup(QProcess &process);
    ~ProcessGroup(); // NOLINT(performance-trivially-destructible): not on Windows
    Q_DISABLE_COPY_MOVE(ProcessGroup)

    void adopt();
    void kill();

private:
    QProcess &m_process;
    qintptr m_group = 0;
};

// Keeps Ctrl+C in our terminal from reaching a process that is about to be started.
void shieldFromInterrupts(QProcess &process);

// Where the user is asked for permission, on a system that has a choice.
enum class Prompt { Desktop, Terminal };

// The console program, running with an administrator's rights.
class ElevatedProcess
{
public:
    ElevatedProcess() = default;
    // Waits for the process to end.
    virtual ~ElevatedProcess() = default;
    Q_DISABLE_COPY_MOVE(ElevatedProcess)

    // For use until the process has made contact: throws the reason if it has ended.
    virtual void requireRunning() = 0;
    // Takes down a prompt that is still open, where the system allows it.
    virtual void dismissPrompt() = 0;
};

std::unique_ptr<ElevatedProcess> startElevated(const QStringList &arguments, Prompt prompt);

// Runs a program on this terminal, in place of this one where the system can. Returns its exit code, or throws.
int runInPlace(const QString &program, const QStringList &arguments, const QProcessEnvironment &environment);

// Opens a terminal window that starts with this script, in its folder. Throws Msg::NoTerminal.
void openTerminal(const QString &script);

// The program to start for vendor code, such that no library is picked up from the product's own folder.
QString vendorChildProgram();
// The environment, changed so that the child starts on this process's own libraries, whatever the search path holds.
QProcessEnvironment withOwnRuntime(const QProcessEnvironment &environment);
// In that child: gives up what sudo granted, and switches off crash dialogs and core files.
void enterVendorChild();
// Ends the child without running vendor code's exit handlers, which can hang.
[[noreturn]] void leaveVendorChild();

} // namespace gpuready::platform
