#include "core/catalog/Catalog.h"

#include "core/base/FileIo.h"
#include "core/base/Lists.h"

namespace gpuready {

const Catalog &Catalog::builtIn()
{
    static const Catalog catalog = [] {
        QJsonObject tables;
        for (const QString table : {"chips", "cuda", "cudnn"})
            tables[table] = json::parseObject(peekFile(":/catalog/" + table + ".json")).value(table);
        return json::read<Catalog>(tables);
    }();
    return catalog;
}

const GpuChip *Catalog::chipOf(const QString &deviceId) const
{
    return findIn(chips, [&](const GpuChip &chip) { return chip.devices.contains(deviceId); });
}

const CudaRange *Catalog::cudaRange(const Version &version) const
{
    // A major alone spans several ranges.
    return findIn(cuda, [&](const CudaRange &range) {
        return version.partCount() > 1 && version.isWithin(range.from, range.to);
    });
}

const CudnnRange *Catalog::cudnnRange(const Version &version) const
{
    const bool isExactEnough = version.partCount() > 1 || version.major() < 5;
    return findIn(cudnn,
                  [&](const CudnnRange &range) { return isExactEnough && version.isWithin(range.from, range.to); });
}

} // namespace gpuready
