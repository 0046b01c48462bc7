#include "core/model/snapshot/Xla.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

const QRegularExpression &dataFolderFlag()
{
    static const QRegularExpression flag("\\s*--xla_gpu_cuda_data_dir=(?|\"([^\"]*)\"|'([^']*)'|(\\S*))");
    return flag;
}

} // namespace

QString xlaDataFolder(const Environment &environment)
{
    QString folder;
    for (const QRegularExpressionMatch &match : dataFolderFlag().globalMatch(environment.value("XLA_FLAGS")))
        folder = match.captured(1);
    return storedPath(environment.os, folder);
}

QStringList xlaRootsInWheels(const QString &packages)
{
    return {packages + "/nvidia/cuda_nvcc", packages + "/nvidia/cu13", packages + "/jaxlib/cuda"};
}

QString xlaFlagsWith(const Environment &environment, const QString &folder)
{
    // XLA takes a backslash between quotes for an escape, so Windows gets forward slashes too.
    const QString value = folder.contains(' ') ? '"' + folder + '"' : folder;
    return (environment.value("XLA_FLAGS").remove(dataFolderFlag()) + " --xla_gpu_cuda_data_dir=" + value).trimmed();
}

} // namespace gpuready
