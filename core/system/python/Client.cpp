#include "core/system/python/Client.h"

#include "core/rules/environment/ClientFailure.h"
#include "core/system/download/Proxy.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"
#include "core/system/probe/Survey.h"

#include <QDir>

namespace gpuready {

Command clientCommand(const QString &program, const QStringList &arguments)
{
    return {program, arguments, std::chrono::hours(12), withProxyForPip(QProcessEnvironment::systemEnvironment())};
}

QByteArray runClient(const QString &name, const Command &command, const QString &folder, const Monitor &monitor)
{
    const ProcessResult result = runProcess(command, monitor);
    if (!result.succeeded())
        throw Error(
            failureOfClient(name, QString::fromUtf8(result.output + result.errors), QDir::toNativeSeparators(folder)));
    return result.output;
}

QString wheelCacheFolder()
{
    return platform::resolvedPath(platform::cacheFolder()) + "/wheels";
}

QString condaCacheFolder()
{
    return platform::resolvedPath(platform::plainCacheFolder()) + "/conda";
}

void makeCondaCache()
{
    if (const QString own = privateFolderAmong(missingFolders(condaCacheFolder()));
        !own.isEmpty() && !platform::makePrivateFolder(own))
        throw Error(Msg::NoPermission, {QDir::toNativeSeparators(own)});
    makeFolders(condaCacheFolder());
}

} // namespace gpuready
