#include "core/model/catalog/Additions.h"

#include "core/base/Lists.h"

namespace gpuready {

namespace {

template<class Row, class Key>
void insertInOrder(QList<Row> &table, const Row &row, Key Row::*key)
{
    table.insert(std::find_if(table.begin(), table.end(), [&](const Row &each) { return each.*key > row.*key; }), row);
}

template<class Range>
const Range *rangeBefore(const QList<Range> &ranges, const Version &version)
{
    const auto found = std::find_if(ranges.rbegin(), ranges.rend(), [&](const Range &r) { return r.from <= version; });
    return found == ranges.rend() ? nullptr : &*found;
}

void addCudaRange(Catalog &catalog, const CudaRelease &release)
{
    const CudaRange *before = rangeBefore(catalog.cuda, release.version);
    if (!before || catalog.cudaRange(release.version))
        return;
    CudaRange range = *before;
    // A major starts with a driver of its own.
    if (range.to.major() != release.version.major())
        range.minimumDriver = release.driver;
    range.from = range.to = release.version.first(2);
    insertInOrder(catalog.cuda, range, &CudaRange::from);
}

void addToolkit(Catalog &catalog, const CudaRelease &release, const Catalog &additions)
{
    const QList<Download> archives = filtered(additions.redistributables, [&](const Download &each) {
        return !each.isCudnn() && !each.isInstaller() && each.release == release.version;
    });
    const CudaRelease *known = catalog.cudaRelease(release.version);
    if (!known) {
        insertInOrder(catalog.releases, release, &CudaRelease::version);
        addCudaRange(catalog, release);
    } else if (!archives.isEmpty() && release.version >= known->version && !hasArchivesOf(known->version, catalog)) {
        const qsizetype index = known - catalog.releases.constData();
        catalog.releases[index].version = release.version;
    } else {
        return;
    }
    catalog.redistributables += archives;
}

void addToolkitPackages(Catalog &catalog, const Catalog &additions)
{
    catalog.libraryPackages += filtered(additions.libraryPackages, [&](const Download &added) {
        return !added.isCudnn() && hasArchivesOf(added.release, catalog)
               && !anyOf(catalog.libraryPackages, [&](const Download &known) {
                      return !known.isCudnn() && known.release == added.release && known.os == added.os;
                  });
    });
}

void widenCudnnRanges(QList<CudnnRange> &ranges, const Download &cudnn)
{
    const CudnnRange *before = rangeBefore(ranges, cudnn.version);
    if (!before || before->builds.isEmpty())
        return;
    CudnnRange range = *before;
    if (cudnn.version.isWithin(range.from, range.to))
        ranges.removeAt(before - ranges.constData());
    else
        range.from = range.to = cudnn.version.first(2);
    // It names an archive.
    if (!cudnn.isPackage())
        range.newest = std::max(range.newest, cudnn.version);
    if (const CudnnBuild last = range.builds.last(); cudnn.cuda > last.cuda)
        range.builds.append({cudnn.cuda, cudnn.cuda, cudnn.cuda, last.lowest, last.highest});
    insertInOrder(ranges, range, &CudnnRange::from);
}

void addCudnns(Catalog &catalog, const Catalog &additions, QList<Download> Catalog::*table)
{
    for (const Download &added : additions.*table) {
        const auto isSame = [&](const Download &known) {
            return known.isCudnn() && known.version.first(3) == added.version.first(3) && known.cuda == added.cuda
                   && known.os == added.os;
        };
        if (!added.isCudnn() || anyOf(catalog.*table, isSame))
            continue;
        catalog.*table << added;
        widenCudnnRanges(catalog.cudnn, added);
    }
}

// All releases before this one start with the answer, or with less.
Version lastBefore(const Version &version)
{
    QStringList parts = version.toString().split('.');
    while (parts.size() > 1 && parts.last().toInt() == 0)
        parts.removeLast();
    parts.last() = QString::number(parts.last().toInt() - 1);
    return Version::parse(parts.join('.'));
}

void addBuild(QList<FrameworkBuild> &builds, const FrameworkBuild &added, bool areAdditionsOlder)
{
    const auto isRival = [&](const FrameworkBuild &known) {
        return areOfOneLine(known, added) && (!known.os || !added.os || known.os == added.os);
    };
    // A build with no last release only expects its needs to hold for later ones.
    const auto givesWay = [&](const FrameworkBuild &known) {
        return !known.to.isKnown() && known.from < added.from && !areAdditionsOlder;
    };
    if (anyOf(builds, [&](const FrameworkBuild &known) {
            return isRival(known) && known.includes(added.from) && !givesWay(known);
        }))
        return;

    QList<FrameworkBuild> forOtherSystem;
    for (FrameworkBuild &known : builds) {
        if (!isRival(known) || !givesWay(known))
            continue;
        if (!known.os && added.os) {
            forOtherSystem.emplaceBack(known).os = added.os == Os::Linux ? Os::Windows : Os::Linux;
            known.os = added.os;
        }
        known.to = lastBefore(added.from);
    }
    builds << forOtherSystem << added;
}

QList<AddedRelease> releasesIn(const Catalog &catalog)
{
    QList<AddedRelease> releases;
    const auto add = [&](const AddedRelease &release) {
        if (!releases.contains(release))
            releases << release;
    };
    for (const CudaRelease &release : catalog.releases) {
        if (hasArchivesOf(release.version, catalog))
            add({nameOf(Workload::Cuda), release.version});
    }
    for (const Download &download : catalog.redistributables + catalog.libraryPackages) {
        if (download.isCudnn())
            add({Download::cudnnComponent, download.version.first(3)});
    }
    for (const FrameworkBuild &build : catalog.frameworks)
        add({nameOf(build.workload), build.from});
    return releases;
}

} // namespace

Catalog withAdditions(Catalog catalog, const Catalog &additions)
{
    for (const CudaRelease &release : additions.releases)
        addToolkit(catalog, release, additions);
    addToolkitPackages(catalog, additions);
    addCudnns(catalog, additions, &Catalog::redistributables);
    addCudnns(catalog, additions, &Catalog::libraryPackages);
    for (const FrameworkBuild &build : additions.frameworks)
        addBuild(catalog.frameworks, build, additions.date < catalog.date);
    catalog.date = std::max(catalog.date, additions.date);
    return catalog;
}

bool hasArchivesOf(const Version &cuda, const Catalog &catalog)
{
    return anyOf(catalog.redistributables,
                 [&](const Download &each) { return !each.isCudnn() && each.release.startsWith(cuda); });
}

bool areOfOneLine(const FrameworkBuild &a, const FrameworkBuild &b)
{
    return a.workload == b.workload && (frameworkOf(a.workload).hasVariantInVersion || a.variant == b.variant);
}

QString AddedRelease::title() const
{
    return (name == Download::cudnnComponent ? "cuDNN" : frameworkOf(workloadNamed(name)).title) + ' '
           + version.toString();
}

QList<AddedRelease> releasesAdded(const Catalog &before, const Catalog &after)
{
    return filtered(releasesIn(after),
                    [known = releasesIn(before)](const AddedRelease &release) { return !known.contains(release); });
}

} // namespace gpuready
