#pragma once

#include "core/model/catalog/Download.h"

namespace gpuready {

enum class Product { Cuda, Cudnn };
JSON_NAMES(Product, "cuda", "cudnn")

// One of NVIDIA's redistrib_<label>.json.
struct Manifest
{
    static constexpr int mostMebibytes = 4;

    QString origin;            // as it is shown
    Version label;             // from its name
    Version statedLabel;       // early ones state none
    Version driver;            // for Linux, where it names one
    QList<Download> downloads; // for x86-64, of the components that a goal can need

    // Throws Msg::UnreadableData.
    static Manifest parse(const QString &text, const Version &label, const QString &origin);
    // The same for an update, which throws one of Msg::Reply….
    static Manifest fromReply(const QString &text, const Version &label, const QString &origin);
    // Throws unless it is the release that its name says, with the parts without which a toolkit is of no use.
    void requireWholeRelease() const;
    Product product() const { return downloads.first().isCudnn() ? Product::Cudnn : Product::Cuda; }
};

QString manifestName(const Version &label);
// Of all the manifests that the text names.
QList<Version> manifestLabelsIn(const QString &text);
// The same for a server's listing of a folder. Throws one of Msg::Reply… unless it is whole and names some.
QList<Version> manifestLabelsInListing(const QString &page, const QString &origin);

} // namespace gpuready
