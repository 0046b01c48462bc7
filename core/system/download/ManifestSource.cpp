#include "core/system/download/ManifestSource.h"

#include "core/rules/update/NewLibraries.h"
#include "core/system/download/Transfer.h"
#include "core/system/io/FileIo.h"
#include "core/system/store/Manifests.h"

#include <QDir>
#include <QTemporaryDir>

namespace gpuready {

namespace {

QString shownAddress(const QString &address)
{
    return QUrl(address).toDisplayString(QUrl::RemoveUserInfo);
}

QString fetchText(const QString &address, const Source &source, const Monitor &monitor)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Error(Msg::NoPermission, {QDir::toNativeSeparators(QDir::tempPath())});
    const QString file = scratch.filePath("text");
    runTransfer({.url = address,
                 .partFile = file,
                 .stallLimit = source.stallLimit,
                 .mostMebibytesOfText = Manifest::mostMebibytes},
                {.isCancelled = monitor.isCancelled});
    return readTextFile(file, Manifest::mostMebibytes);
}

// People mirror NVIDIA's tree from its top or from compute/, or keep only the manifests.
QStringList listingsOf(Product product, const Source &source)
{
    const QString path = nameOf(product) + "/redist/";
    if (source.mirror.isEmpty())
        return {Download::server + path};
    return {source.mirror + '/' + path, source.mirror + "/compute/" + path,
            source.mirror + '/' + nameOf(product) + '/'};
}

// Nothing if a mirror has no such folder.
std::optional<QList<Manifest>> newManifestsOnServer(Product product, const Source &source, const Catalog &catalog,
                                                    const Monitor &monitor)
{
    for (const QString &folder : listingsOf(product, source)) {
        QString page;
        if (const std::optional<Message> failure = attempt([&] { page = fetchText(folder, source, monitor); })) {
            if (failure->id == Msg::DownloadNotFound && !source.mirror.isEmpty())
                continue;
            throw Error(*failure);
        }
        QList<Manifest> manifests;
        for (const Version &label :
             manifestsWorthReading(product, manifestLabelsInListing(page, shownAddress(folder)), catalog)) {
            const QString address = folder + manifestName(label);
            manifests << Manifest::fromReply(fetchText(address, source, monitor), label, shownAddress(address));
        }
        return manifests;
    }
    return std::nullopt;
}

// A folder's manifests may lie anywhere in it. Their numbers tell the products apart: cuDNN is far behind CUDA, whose
// manifests start at 11.
std::optional<QList<Manifest>> newManifestsInFolder(Product product, const QString &folder, const Catalog &catalog)
{
    QMap<Version, QString> paths;
    for (const QString &path : manifestsBelow(folder)) {
        const Version label = manifestLabelsIn(fileNameOf(path).toLower()).value(0);
        const bool isCudnn = label.major() < 11 || path.mid(folder.size()).contains("/cudnn/");
        if (label.isKnown() && isCudnn == (product == Product::Cudnn))
            paths.insert(label, path);
    }
    QList<Manifest> manifests;
    for (const Version &label : manifestsWorthReading(product, paths.keys(), catalog))
        manifests << Manifest::fromReply(readTextFile(paths[label], Manifest::mostMebibytes), label,
                                         QDir::toNativeSeparators(paths[label]));
    return paths.isEmpty() ? std::nullopt : std::optional(manifests);
}

} // namespace

QList<Manifest> fetchNewManifests(const Source &source, const Catalog &catalog, const Monitor &monitor)
{
    QList<Manifest> manifests;
    bool hasAny = false;
    for (const Product product : {Product::Cuda, Product::Cudnn}) {
        const std::optional<QList<Manifest>> found = source.isFolder()
                                                         ? newManifestsInFolder(product, source.mirror, catalog)
                                                         : newManifestsOnServer(product, source, catalog, monitor);
        hasAny |= found.has_value();
        manifests += found.value_or(QList<Manifest>());
    }
    if (!hasAny)
        throw Error(Msg::ReplyEmpty,
                    {source.isFolder() ? QDir::toNativeSeparators(source.mirror) : shownAddress(source.mirror)});
    for (const Manifest &manifest : std::as_const(manifests))
        manifest.requireWholeRelease();
    return manifests;
}

} // namespace gpuready
