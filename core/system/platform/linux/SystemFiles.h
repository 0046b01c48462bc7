#pragma once

#include "core/system/io/FileIo.h"
#include "core/system/platform/SystemState.h"

// The readers that make up readSystemState.
namespace gpuready::platform {

inline QString under(const QString &root, const QString &path)
{
    return QDir::cleanPath(root + '/' + path);
}

inline QString shortText(const QString &path)
{
    return QString::fromUtf8(peekFile(path, 64 << 10)).trimmed();
}

inline QStringList filesIn(const QString &folder, const QStringList &patterns)
{
    QStringList paths;
    for (const QString &name : fileNamesIn(folder, patterns))
        paths << folder + '/' + name;
    return paths;
}

KernelModule readKernelModule(const SystemSource &source, const QString &release);
QList<AptSource> readAptSources(const QString &root);
QList<StartupLine> readStartupLines(const SystemSource &source);

// This process's variables, without those of the kept ones that no file of the session's accounts for.
QProcessEnvironment sessionEnvironment();
bool isScheduledJob();

} // namespace gpuready::platform
