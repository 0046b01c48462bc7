#include "core/model/catalog/GpuNames.h"

#include "core/base/Lists.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// "GeForce RTX3060Ti Laptop GPU" is rtx, 3060, ti, mobile.
QStringList wordsOfName(QString name)
{
    static const QRegularExpression mobile("laptop|notebook|max-?q");
    static const QRegularExpression noise(
        R"(nvidia|geforce|\bgpu\b|generation|\bwith\b|\bdesign\b|\(r\)|\(tm\)|\d+ ?gb\b|hbm\w*)");
    static const QRegularExpression word(R"([a-z]+|\d+)");
    QStringList words;
    for (const QRegularExpressionMatch &match : word.globalMatch(name.replace(mobile, " mobile ").replace(noise, " ")))
        words << match.captured();
    return words;
}

// In order, or "A100" would be found in "GH100-88K-A1".
bool holdsInOrder(const QStringList &words, const QStringList &typed)
{
    qsizetype next = 0;
    return std::all_of(typed.begin(), typed.end(), [&](const QString &word) {
        return word == "mobile" ? words.contains(word) : (next = words.indexOf(word, next) + 1) > 0;
    });
}

struct NameMatch
{
    Gpu gpu;
    qsizetype extraWords = 0;
};

QList<NameMatch> matchesOf(const QStringList &typed, const Catalog &catalog)
{
    QList<NameMatch> matches;
    for (const GpuChip &chip : catalog.chips) {
        for (const auto &[id, name] : chip.devices.asKeyValueRange()) {
            // One id may have been sold under several names: "GeForce GTX 760 / 860M".
            for (const QString &alias : name.split(" / ") + QStringList(name)) {
                const QStringList words = wordsOfName(alias.toLower());
                if (holdsInOrder(words, typed))
                    matches.append({{Vendor::Nvidia, name, "10de:" + id, {}, {}, chip.architecture, chip.capability},
                                    words.size() - typed.size()});
            }
        }
    }
    return matches;
}

Gpu gpuWithId(const QString &vendorId, const QString &deviceId, const Catalog &catalog)
{
    const QString pciId = vendorId + ':' + deviceId;
    if (vendorId != "10de") {
        const GpuFamily *family = catalog.familyOf(pciId);
        static const QMap<QString, Vendor> vendors{{"1002", Vendor::Amd}, {"8086", Vendor::Intel}};
        const Vendor vendor = vendors.value(vendorId, Vendor::Other);
        return {vendor, family ? family->devices[pciId] : pciId, pciId, {}, {}, family ? family->name : QString()};
    }
    const GpuChip *chip = catalog.chipOf(deviceId);
    if (!chip)
        return {Vendor::Nvidia, pciId, pciId};
    return {Vendor::Nvidia, chip->devices[deviceId], pciId, {}, {}, chip->architecture, chip->capability};
}

// AMD and Intel sell one name on several chips, so all that counts is whether those share a family.
Gpu otherMakersGpu(Vendor vendor, const QString &text, const QString &plain, const Catalog &catalog)
{
    QStringList typed = wordsOfName(plain);
    typed.removeIf([](const QString &word) { return QStringList{"amd", "intel", "mobile"}.contains(word); });
    Gpu gpu{vendor, text};
    for (const GpuFamily &family : catalog.gpuFamilies) {
        for (const auto &[id, name] : family.devices.asKeyValueRange()) {
            if (id.startsWith("1002") != (vendor == Vendor::Amd) || !holdsInOrder(wordsOfName(name.toLower()), typed))
                continue;
            if (!gpu.architecture.isEmpty() && gpu.architecture != family.name)
                return {vendor, text};
            gpu.architecture = family.name;
        }
    }
    return gpu;
}

} // namespace

Gpu gpuNamed(const QString &text, const Catalog &catalog)
{
    static const QRegularExpression pciId(
        R"(\A(?:pci\\ven_|\[|0x)?([0-9a-f]{4})(?::|&dev_)(?:0x)?([0-9a-f]{4})(?:\]|&.*)?\z)");
    const QString plain = text.left(200).normalized(QString::NormalizationForm_KC).toLower().trimmed();
    if (const QRegularExpressionMatch match = pciId.match(plain); match.hasMatch())
        return gpuWithId(match.captured(1), match.captured(2), catalog);
    if (plain.contains(QRegularExpression(R"(radeon|\bamd\b|\brx ?\d)")))
        return otherMakersGpu(Vendor::Amd, text, plain, catalog);
    if (plain.contains(QRegularExpression(R"(intel|\b(arc|iris|uhd)\b)")))
        return otherMakersGpu(Vendor::Intel, text, plain, catalog);

    QStringList typed = wordsOfName(plain);
    QList<NameMatch> matches = typed.isEmpty() ? QList<NameMatch>() : matchesOf(typed, catalog);
    // pci.ids does not always say these, and they never change the chip's generation.
    const auto isOptional = [](const QString &word) {
        return QStringList{"mobile", "tesla", "pcie", "sxm"}.contains(word);
    };
    if (matches.isEmpty() && typed.removeIf(isOptional) > 0 && !typed.isEmpty())
        matches = matchesOf(typed, catalog);
    if (matches.isEmpty())
        throw Error(Msg::UnknownGpu, {text});

    // "GTX 760" is not the 760M; but "RTX" alone is no nearer to one card than to another.
    std::stable_sort(matches.begin(), matches.end(),
                     [](const NameMatch &a, const NameMatch &b) { return a.extraWords < b.extraWords; });
    const NameMatch nearest = matches.first();
    if (nearest.extraWords == 0)
        matches.removeIf([](const NameMatch &match) { return match.extraWords > 0; });
    if (!anyOf(matches, [&](const NameMatch &match) { return match.gpu.capability != nearest.gpu.capability; }))
        return nearest.gpu;

    QMap<Capability, QString> candidates;
    for (const NameMatch &match : std::as_const(matches)) {
        const Gpu &gpu = match.gpu;
        if (!candidates.contains(gpu.capability))
            candidates[gpu.capability]
                = QString("%1  %2 (%3 %4)").arg(gpu.pciId, gpu.name, gpu.architecture, gpu.capability.toString());
    }
    throw Error(Msg::AmbiguousGpu, {text, candidates.values().join('\n')});
}

} // namespace gpuready
