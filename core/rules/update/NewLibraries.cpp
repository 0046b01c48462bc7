#include "core/rules/update/NewLibraries.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Additions.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// Empty if NVIDIA makes no wheel of it. From CUDA 13 a wheel's name has no major.
QString wheelNameOf(const Download &archive, const Catalog &catalog)
{
    const auto found
        = std::find_if(catalog.libraryPackages.rbegin(), catalog.libraryPackages.rend(), [&](const Download &known) {
              return known.component == archive.component && known.os == archive.os && known.channel == Channel::Pypi;
          });
    if (archive.isCudnn() || found == catalog.libraryPackages.rend())
        return {};
    static const QRegularExpression major(R"(-cu\d+\z)");
    const int cuda = archive.release.major();
    return QString(found->package).remove(major) + (cuda < 13 ? "-cu" + QString::number(cuda) : QString());
}

constexpr const char *cudnnWheelStart = "nvidia-cudnn-cu";

// Nothing unless the index has each in the version of its archive.
QList<Download> toolkitWheelsOf(const Version &release, Os os, const QList<PublishedWheel> &wheels,
                                const Catalog &additions, const Catalog &catalog)
{
    QList<Download> packages;
    for (const Download &archive : additions.redistributables) {
        const QString name = wheelNameOf(archive, catalog);
        if (archive.release != release || archive.os != os || name.isEmpty())
            continue;
        const PublishedWheel *wheel = findIn(wheels, [&](const PublishedWheel &each) {
            return each.package == name && each.version == archive.version && each.os == os;
        });
        if (!wheel)
            return {};
        packages.append({.component = archive.component,
                         .release = release,
                         .version = archive.version,
                         .os = os,
                         .size = wheel->size,
                         .package = name});
    }
    return packages;
}

} // namespace

QList<Version> manifestsWorthReading(Product product, const QList<Version> &labels, const Catalog &catalog)
{
    const bool isCudnn = product == Product::Cudnn;
    // Earlier manifests are of another form, or lack parts.
    const Version first = isCudnn ? Version{8, 5} : Version{11, 4};
    return filtered(labels, [&](const Version &label) {
        const Version minor = label.first(2);
        // A toolkit stays with the update that it has, since more of its parts may be added to an installed one.
        const bool isKnown
            = !isCudnn ? hasArchivesOf(minor, catalog) : anyOf(catalog.redistributables, [&](const Download &known) {
                  return known.isCudnn() && known.version.startsWith(minor) && known.version >= label;
              });
        return label >= first && !isKnown
               && !anyOf(labels, [&](const Version &other) { return other.startsWith(minor) && other > label; });
    });
}

CudaRelease inferredRelease(const Version &version, const Version &driver, const Catalog &catalog)
{
    const QList<CudaRelease> earlier
        = filtered(catalog.releases, [&](const CudaRelease &each) { return each.version < version.first(2); });
    CudaRelease release = earlier.value(earlier.size() - 1);
    // Each minor has come with a new branch, at least five on from the last.
    const Version branch{driver.isKnown() ? driver.major() : release.driver.value(nameOf(Os::Linux)).major() + 5};
    // A major that the catalog lacks may have dropped GPUs. A minor's first release is ahead of cuDNN.
    release.isDoubtful = version == version.first(2) || !anyOf(catalog.releases, [&](const CudaRelease &known) {
                             return known.version.major() == version.major() && !known.isDoubtful;
                         });
    release.version = version;
    release.driver = {{nameOf(Os::Linux), branch}, {nameOf(Os::Windows), branch}};
    release.newTargets.clear();
    return release;
}

Catalog additionsFrom(const QList<Manifest> &manifests, const Catalog &catalog)
{
    Catalog additions;
    for (const Manifest &manifest : manifests) {
        if (manifest.product() == Product::Cuda)
            additions.releases << inferredRelease(manifest.label, manifest.driver, withAdditions(catalog, additions));
        additions.redistributables += manifest.downloads;
    }
    return additions;
}

QList<IndexQuery> queriesForLibraries(const Catalog &additions, const Catalog &catalog)
{
    QList<IndexQuery> queries;
    for (const Download &archive : additions.redistributables) {
        const IndexQuery query{wheelNameOf(archive, catalog), "==" + archive.version.toString()};
        if (!query.package.isEmpty() && !queries.contains(query))
            queries << query;
    }
    const QList<CudnnRange> ranges = withAdditions(catalog, additions).cudnn;
    for (const CudnnBuild &build : ranges.value(ranges.size() - 1).builds) {
        Version newest{0};
        for (const Download &known : catalog.libraryPackages) {
            if (known.isCudnn() && known.cuda == build.cuda)
                newest = std::max(newest, known.version);
        }
        queries.append({cudnnWheelStart + build.cuda.toString(), '>' + newest.toString()});
    }
    return queries;
}

QList<Download> libraryPackagesAmong(const QList<PublishedWheel> &wheels, const Catalog &additions,
                                     const Catalog &catalog)
{
    QList<Download> packages;
    for (const CudaRelease &release : additions.releases) {
        for (const Os os : {Os::Linux, Os::Windows})
            packages += toolkitWheelsOf(release.version, os, wheels, additions, catalog);
    }
    for (const PublishedWheel &wheel : wheels) {
        if (!wheel.package.startsWith(cudnnWheelStart))
            continue;
        packages.append({.component = Download::cudnnComponent,
                         .release = wheel.version,
                         .version = wheel.version,
                         .cuda = Version::parse(QString(wheel.package).remove(cudnnWheelStart)),
                         .os = wheel.os,
                         .size = wheel.size,
                         .package = wheel.package});
    }
    return packages;
}

} // namespace gpuready
