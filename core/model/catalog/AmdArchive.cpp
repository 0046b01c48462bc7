#include "core/model/catalog/AmdArchive.h"

namespace gpuready {

bool AmdArchive::isFor(const QString &systemName) const
{
    const QString name
        = systemName.toLower().replace("red hat enterprise linux", "rhel").replace("centos linux", "rhel");
    return name.startsWith(system);
}

} // namespace gpuready
