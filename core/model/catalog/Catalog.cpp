#include "core/model/catalog/Catalog.h"

#include "core/base/Embedded.h"
#include "core/base/Lists.h"

namespace gpuready {

namespace {

void takeTables(QJsonObject &tables, const QJsonObject &file)
{
    for (const QString &key : file.keys())
        tables[key] = file[key];
}

QJsonObject builtInTables()
{
    QJsonObject tables;
    for (const char *name : {"chips", "cuda", "cudnn", "releases", "frameworks", "redistributables", "unlisted",
                             "opencl", "sources", "packages"})
        takeTables(tables, json::parseObject(embeddedFile(QString("catalog/%1.json").arg(name))));
    return tables;
}

} // namespace

const Catalog &Catalog::builtIn()
{
    static const auto catalog = json::read<Catalog>(builtInTables());
    return catalog;
}

Catalog Catalog::builtInWith(const QList<QJsonObject> &files)
{
    QJsonObject tables = builtInTables();
    for (const QJsonObject &file : files)
        takeTables(tables, file);
    return json::read<Catalog>(tables);
}

QStringList Catalog::installerHashes() const
{
    QStringList hashes;
    for (const Download &download : unlisted + redistributables) {
        if (download.isInstaller() && !download.sha256.isEmpty())
            hashes << download.sha256;
    }
    return hashes;
}

const GpuChip *Catalog::chipOf(const QString &deviceId) const
{
    return findIn(chips, [&](const GpuChip &chip) { return chip.devices.contains(deviceId); });
}

const GpuFamily *Catalog::familyOf(const QString &pciId) const
{
    return findIn(gpuFamilies, [&](const GpuFamily &family) { return family.devices.contains(pciId); });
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

const CudaRelease *Catalog::cudaRelease(const Version &version) const
{
    return findIn(releases, [&](const CudaRelease &release) { return version.startsWith(release.version.first(2)); });
}

const CudaRelease *Catalog::firstReleaseFor(Capability gpu) const
{
    return findIn(releases, [&](const CudaRelease &release) { return release.newTargets.contains(gpu); });
}

std::optional<int> Catalog::lastDriverBranch(Capability gpu, const QString &pciId) const
{
    const LastDriver *last = findIn(lastDrivers, [&](const LastDriver &each) {
        return gpu <= each.upTo && (each.only.isEmpty() || each.only.contains(pciId));
    });
    return last && gpu.isKnown() ? std::optional(last->branch) : std::nullopt;
}

QList<Version> Catalog::releasesOf(Workload workload) const
{
    QList<Version> versions;
    if (workload == Workload::Cuda) {
        for (const CudaRelease &release : releases)
            versions << release.version.first(2);
    }
    for (const FrameworkBuild &build :
         filtered(frameworks, [&](const FrameworkBuild &each) { return each.workload == workload; })) {
        versions << build.from.first(2);
        for (int minor = build.from.minor() + 1; build.to.major() == build.from.major() && minor <= build.to.minor();
             ++minor)
            versions << Version{build.from.major(), minor};
    }
    std::sort(versions.rbegin(), versions.rend());
    versions.erase(std::unique(versions.begin(), versions.end()), versions.end());
    return versions;
}

qint64 Catalog::sizeOf(const FrameworkBuild &build, Os os) const
{
    const FrameworkSize *known = findIn(frameworkSizes, [&](const FrameworkSize &each) {
        return each.workload == build.workload && each.from == build.from && each.variant == build.variant
               && each.os == os;
    });
    return known ? known->size : 0;
}

QList<Download> Catalog::downloads(Os os) const
{
    return filtered(unlisted + redistributables, [&](const Download &download) { return download.os == os; });
}

} // namespace gpuready
