// What a session hands to every terminal, as against what was exported in this one.

#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/linux/SystemFiles.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gpuready::platform {
namespace {

// The values, and each entry of them, by name. A container's are those of its first process.
QMap<QString, QStringList> valuesGivenToSessions()
{
    static const QRegularExpression assignment(R"(^\s*(?:export\s+)?(\w+)(?:\s+DEFAULT|\s+OVERRIDE)?=(.*)$)");
    static const QRegularExpression home(R"([$@]\{HOME\}|\$HOME\b)");
    static const QRegularExpression rest(R"(\$\{[^}]*\}|["'])");
    const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    QStringList files{"/etc/environment", QDir::homePath() + "/.pam_environment"};
    for (const QString &folder : {QString("/usr/lib"), QString("/etc"), config})
        files += filesIn(folder + "/environment.d", {"*.conf"});
    QStringList lines = QString::fromUtf8(peekFile("/proc/1/environ")).split(QChar::Null);
    for (const QString &file : std::as_const(files))
        lines += QString::fromUtf8(peekFile(file)).split('\n');

    QMap<QString, QStringList> values{
        {"PATH", {"/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin"}}};
    for (const QString &line : std::as_const(lines)) {
        const QRegularExpressionMatch match = assignment.match(line);
        const QString value = match.captured(2).replace(home, QDir::homePath());
        values[match.captured(1)] << value << QString(value).remove(rest).split(':');
    }
    return values;
}

// Container runtimes and NixOS hand the driver over in this way, by no file that can be read.
bool holdsDriver(const QString &folder)
{
    return QFileInfo::exists(folder + '/' + driverLibraryName(Os::Linux)) && folder != wslDriverFolder
           && !folder.contains("/stubs") && !folder.contains("/compat");
}

} // namespace

QProcessEnvironment sessionEnvironment()
{
    const QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    const QMap<QString, QStringList> given = valuesGivenToSessions();
    const Environment here = Environment::from(Os::Linux, all);
    Environment session;
    for (const auto &[name, value] : here.variables.asKeyValueRange()) {
        const QStringList known = given.value(name);
        const bool isLibraryPath = name == "LD_LIBRARY_PATH";
        const QStringList entries = filtered(value.split(':', Qt::SkipEmptyParts), [&](const QString &entry) {
            return known.contains(entry) || (isLibraryPath && holdsDriver(entry));
        });
        // The other GPUs are other people's.
        if (known.contains(value) || (name == "CUDA_VISIBLE_DEVICES" && isScheduledJob()))
            session.variables[name] = value;
        else if (!entries.isEmpty() && (isLibraryPath || name == "PATH" || name == "PYTHONPATH"))
            session.variables[name] = entries.join(':');
    }
    return session.appliedTo(all);
}

bool isScheduledJob()
{
    return anyOf(QList<const char *>{"SLURM_JOB_ID", "PBS_JOBID", "LSB_JOBID"}, qEnvironmentVariableIsSet);
}

} // namespace gpuready::platform
