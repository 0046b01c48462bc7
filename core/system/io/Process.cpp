#include "core/system/io/Process.h"

#include "core/system/io/Log.h"
#include "core/system/platform/Processes.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QProcess>

namespace gpuready {

namespace {

ProcessResult runWithinLimit(const Command &command, const Monitor &monitor)
{
    constexpr qsizetype keptBytes = 4 << 20;
    constexpr int pollMilliseconds = 50;

    QProcess process;
    process.setProcessEnvironment(command.environment);
    process.setWorkingDirectory(command.workingFolder);
    platform::ProcessGroup group(process);
    process.start(command.program, command.arguments);

    ProcessResult result;
    if (!process.waitForStarted()) {
        result.errors = process.errorString().toUtf8();
        return result;
    }
    group.adopt();
    process.write(command.input);
    for (const std::function<QByteArray()> &awaitInput : command.laterInputs) {
        while (process.bytesToWrite() > 0 && process.waitForBytesWritten()) {
        }
        process.write(awaitInput());
    }
    process.closeWriteChannel();

    QDeadlineTimer deadline(command.timeLimit);
    do {
        if (command.takeLine)
            process.waitForReadyRead(pollMilliseconds);
        process.waitForFinished(command.takeLine ? 1 : pollMilliseconds);
        while (command.takeLine && process.canReadLine()) {
            if (const QByteArray line = process.readLine(); command.takeLine(line))
                deadline.setRemainingTime(command.timeLimit);
            else
                result.output += line;
        }
        // Half a line waits for its end.
        if (!command.takeLine || process.state() == QProcess::NotRunning || process.bytesAvailable() > keptBytes)
            result.output += process.readAllStandardOutput();
        result.output = result.output.right(keptBytes);
        result.errors = (result.errors + process.readAllStandardError()).right(keptBytes);
    } while (process.state() != QProcess::NotRunning && !deadline.hasExpired() && !monitor.isCancelled());

    if (process.state() != QProcess::NotRunning) {
        group.kill();
        process.waitForFinished(2000);
        monitor.stopIfCancelled();
        result.end = ProcessResult::End::TimedOut;
        return result;
    }
    const bool crashed = process.exitStatus() == QProcess::CrashExit;
    result.end = crashed ? ProcessResult::End::Crashed : ProcessResult::End::Exited;
    result.exitCode = process.exitCode();
    return result;
}

QString endOf(const ProcessResult &result)
{
    switch (result.end) {
    case ProcessResult::End::NotStarted: return "did not start";
    case ProcessResult::End::Crashed: return "crashed";
    case ProcessResult::End::TimedOut: return "timed out";
    case ProcessResult::End::Exited: break;
    }
    return "exit " + QString::number(result.exitCode);
}

} // namespace

ProcessResult runProcess(const Command &command, const Monitor &monitor)
{
    QElapsedTimer timer;
    timer.start();
    ProcessResult result = runWithinLimit(command, monitor);
    qCInfo(logRun).noquote() << endOf(result) << "after" << timer.elapsed() << "ms:" << command.program
                             << command.loggedArguments.value_or(command.arguments).join(' ') << command.purpose;
    return result;
}

int runToTheEnd(const Command &command, const QString &logFile)
{
    qCInfo(logRun).noquote() << "starting" << command.program << command.arguments.join(' ');
    QProcess process;
    process.setProcessEnvironment(command.environment);
    process.setWorkingDirectory(command.workingFolder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(logFile);
    platform::shieldFromInterrupts(process);
    process.start(command.program, command.arguments);
    if (!process.waitForStarted(-1))
        throw Error(Msg::ActionFailed, {command.program, process.errorString()});
    process.waitForFinished(-1);
    return process.exitCode();
}

} // namespace gpuready
