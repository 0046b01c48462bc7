#include "core/model/catalog/Manifest.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Components.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

Download downloadIn(const QJsonValue &leaf, Download download)
{
    download.url = (download.isCudnn() ? "cudnn/redist/" : "cuda/redist/") + json::read<QString>(leaf["relative_path"]);
    download.size = leaf["size"].toVariant().toLongLong();
    download.sha256 = json::read<QString>(leaf["sha256"]);
    json::expect(download.size > 0 && download.sha256.size() == 64 && download.release.isKnown()
                     && download.version.isKnown(),
                 leaf);
    return download;
}

QList<Download> downloadsOf(const QString &component, const QJsonValue &entry, const Version &label)
{
    const Version version = Version::parse(entry["version"].toString());
    QList<Download> downloads;
    for (const Os os : {Os::Linux, Os::Windows}) {
        const QJsonObject platform = entry[nameOf(os) + "-x86_64"].toObject();
        Download download{.component = component, .release = label, .version = version, .os = os};
        if (!download.isCudnn()) {
            if (!platform.isEmpty())
                downloads << downloadIn(platform, download);
            continue;
        }
        download.release = version;
        for (const QString &variant : platform.keys()) {
            download.cuda = Version::parse(QString(variant).remove("cuda"));
            downloads << downloadIn(platform[variant], download);
        }
    }
    return downloads;
}

} // namespace

Manifest Manifest::parse(const QString &text, const Version &label, const QString &origin)
{
    QStringList components{Download::cudnnComponent};
    for (const Part part : allParts())
        components += componentsOf(part);
    components.sort();

    const QJsonObject object = json::parseObject(text.toUtf8());
    Manifest manifest{origin, label, Version::parse(object["release_label"].toString()),
                      Version::parse(object["nvidia_driver"]["version"].toString())};
    for (const QString &component : std::as_const(components))
        manifest.downloads += downloadsOf(component, object[component], label);
    json::expect(!manifest.downloads.isEmpty(), "cuda_cudart, cudnn");
    return manifest;
}

Manifest Manifest::fromReply(const QString &text, const Version &label, const QString &origin)
{
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        throw Error(Msg::ReplyEmpty, {origin});
    if (trimmed.startsWith('{') && trimmed.count('{') > trimmed.count('}'))
        throw Error(Msg::ReplyCut, {origin});
    Manifest manifest;
    if (const std::optional<Message> failure = attempt([&] { manifest = parse(trimmed, label, origin); }))
        throw Error(Msg::ReplyReshaped, {origin, failure->arguments.value(0)});
    return manifest;
}

void Manifest::requireWholeRelease() const
{
    if (statedLabel.isKnown() && statedLabel.first(3) != label)
        throw Error(Msg::ReplyReshaped, {origin, "release_label " + statedLabel.toString()});
    for (const Part part : {Part::Runtime, Part::Blas, Part::Compiler}) {
        const QString component = componentsOf(part).first();
        if (!anyOf(downloads, [&](const Download &each) { return each.isCudnn() || each.component == component; }))
            throw Error(Msg::ReplyReshaped, {origin, component});
    }
}

QString manifestName(const Version &label)
{
    return "redistrib_" + label.toString() + ".json";
}

QList<Version> manifestLabelsIn(const QString &text)
{
    static const QRegularExpression name(R"(\bredistrib_(\d{1,3}\.\d{1,3}\.\d{1,3})\.json(?![.\w]))");
    QList<Version> labels;
    for (const QRegularExpressionMatch &match : name.globalMatch(text))
        labels << Version::parse(match.captured(1));
    std::sort(labels.begin(), labels.end());
    labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
    return labels;
}

QList<Version> manifestLabelsInListing(const QString &page, const QString &origin)
{
    static const QRegularExpression nextPage(
        R"(\brel=["']?next|<IsTruncated>true|[?&](page|marker|continuation-token)=|>\s?next\b|"next\w{0,20}": ?")",
        QRegularExpression::CaseInsensitiveOption);
    if (page.contains("<html", Qt::CaseInsensitive) && !page.contains("</html>", Qt::CaseInsensitive))
        throw Error(Msg::ReplyCut, {origin});
    if (page.contains(nextPage))
        throw Error(Msg::ReplyPaged, {origin});
    QList<Version> labels = manifestLabelsIn(page);
    if (labels.isEmpty())
        throw Error(Msg::ReplyEmpty, {origin});
    return labels;
}

} // namespace gpuready
