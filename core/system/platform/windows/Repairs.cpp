#include "core/system/platform/Repairs.h"

#include "core/base/Error.h"

namespace gpuready::platform {

std::optional<FileMode> modeOf(const QString & /*path*/)
{
    return std::nullopt;
}

void changeMode(const QString &path, int /*from*/, int /*to*/)
{
    throw Error(Msg::WorkerRefused, {path});
}

QString callingUser()
{
    return {};
}

QStringList gpuGroups()
{
    return {};
}

bool isInGroup(const QString & /*user*/, const QString & /*group*/)
{
    return false;
}

void setInGroup(const QString & /*user*/, const QString &group, bool /*isMember*/)
{
    throw Error(Msg::WorkerRefused, {group});
}

bool isUvmInUse()
{
    return false;
}

void reloadUvm()
{
    throw Error(Msg::WorkerRefused, {"nvidia_uvm"});
}

QStringList loaderFiles()
{
    return {};
}

} // namespace gpuready::platform
