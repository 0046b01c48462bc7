#include "core/model/catalog/MergeGpus.h"

namespace gpuready {

namespace {

void nameFromCatalog(Gpu &gpu, const Catalog &catalog)
{
    static const QMap<QString, std::pair<Vendor, QString>> vendors{
        {"10de", {Vendor::Nvidia, "NVIDIA"}}, {"1002", {Vendor::Amd, "AMD"}}, {"8086", {Vendor::Intel, "Intel"}}};
    const auto [vendor, maker] = vendors.value(gpu.pciId.left(4), {gpu.vendor, "PCI"});
    const QString deviceId = gpu.pciId.mid(5);
    const GpuChip *chip = vendor == Vendor::Nvidia ? catalog.chipOf(deviceId) : nullptr;
    gpu.vendor = vendor;
    const GpuFamily *family = catalog.familyOf(gpu.pciId);
    QString model = '[' + gpu.pciId + ']';
    if (chip)
        model = chip->devices[deviceId];
    else if (family)
        model = family->devices[gpu.pciId];
    if (gpu.name.isEmpty())
        gpu.name = maker + ' ' + model;
    if (family)
        gpu.architecture = family->name;
    if (chip) {
        gpu.architecture = chip->architecture;
        if (!gpu.capability.isKnown())
            gpu.capability = chip->capability;
    }
}

bool isSameCard(const Gpu &known, const Gpu &reported)
{
    if (!known.pciAddress.isEmpty() && !reported.pciAddress.isEmpty())
        return known.pciAddress == reported.pciAddress;
    return known.name == reported.name;
}

} // namespace

QList<Gpu> mergeGpus(QList<Gpu> onBus, const QList<Gpu> &fromDriver, const Catalog &catalog)
{
    for (const Gpu &reported : fromDriver) {
        const auto known
            = std::find_if(onBus.begin(), onBus.end(), [&](const Gpu &gpu) { return isSameCard(gpu, reported); });
        if (known == onBus.end()) {
            onBus << reported;
            continue;
        }
        known->name = reported.name;
        known->memoryBytes = std::max(known->memoryBytes, reported.memoryBytes);
        if (reported.freeMemoryBytes) {
            known->freeMemoryBytes = reported.freeMemoryBytes;
            known->processes = reported.processes;
        }
        known->pcieGeneration = std::max(known->pcieGeneration, reported.pcieGeneration);
        known->pcieLanes = std::max(known->pcieLanes, reported.pcieLanes);
        if (known->pciAddress.isEmpty())
            known->pciAddress = reported.pciAddress;
        if (reported.capability.isKnown())
            known->capability = reported.capability;
    }
    for (Gpu &gpu : onBus)
        nameFromCatalog(gpu, catalog);
    // A laptop's NVIDIA card comes after its built-in one on the bus, but is the one that matters.
    std::stable_partition(onBus.begin(), onBus.end(), [](const Gpu &gpu) { return gpu.vendor == Vendor::Nvidia; });
    return onBus;
}

} // namespace gpuready
