#include "core/system/platform/linux/SystemFiles.h"

#include <QRegularExpression>

namespace gpuready::platform {

namespace {

// A key's id is in its own signature, so finding it needs no OpenPGP parser.
QByteArray keyringBytes(const QStringList &paths)
{
    static const QRegularExpression armoured(R"(\n\r?\n([A-Za-z0-9+/\r\n]+))");
    QByteArray bytes;
    for (const QString &path : paths) {
        const QByteArray keyring = peekFile(path);
        bytes += keyring;
        if (!keyring.contains("BEGIN PGP"))
            continue;
        for (const QRegularExpressionMatch &block : armoured.globalMatch(QString::fromLatin1(keyring)))
            bytes += QByteArray::fromBase64(block.captured(1).toLatin1());
    }
    return bytes;
}

AptKey keyOf(const AptSource &source, const QString &root)
{
    // The others were closed before the key changed in 2022, or were opened with a later one.
    static const QRegularExpression rekeyed("/(ubuntu(16|18|20|22|24)04|debian1[012]|wsl-ubuntu)/");
    QStringList keyrings = filesIn(under(root, "etc/apt/trusted.gpg.d"), {"*.gpg", "*.asc"})
                           << under(root, "etc/apt/trusted.gpg");
    if (!source.signedBy.isEmpty()) {
        // It can also be a fingerprint, a list, or the key itself.
        if (!source.signedBy.startsWith('/') || source.signedBy.contains(','))
            return AptKey::Unknown;
        keyrings = {under(root, source.signedBy)};
        if (!QFileInfo::exists(keyrings.first()))
            return AptKey::Absent;
    }
    const QByteArray keys = keyringBytes(keyrings);
    if (keys.contains(QByteArray::fromHex("A4B469963BF863CC")))
        return AptKey::Current;
    return keys.contains(QByteArray::fromHex("F60F4B3D7FA2AF80")) && source.url.contains(rekeyed) ? AptKey::Retired
                                                                                                  : AptKey::Unknown;
}

// Each line of a .list file, or each paragraph of a .sources file, without comments, by the number of its first line.
QMap<int, QString> entriesOfSourceList(const QString &file)
{
    const bool hasParagraphs = file.endsWith(".sources");
    QMap<int, QString> entries;
    int number = 0;
    int start = 0;
    for (const QString &line : QString::fromUtf8(peekFile(file)).split('\n')) {
        ++number;
        if (!hasParagraphs || start == 0)
            start = number;
        if (line.trimmed().isEmpty())
            start = 0;
        else
            entries[start] += line.section('#', 0, 0) + '\n';
    }
    return entries;
}

} // namespace

QList<AptSource> readAptSources(const QString &root)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression address(
        R"(https?://developer\.download\.nvidia\.(com|cn)/compute/cuda/repos/[\w.-]+/\w+)");
    static const QRegularExpression signedBy(R"(signed-by(?:=|: *)([^\s\]]*))", anyCase);
    static const QRegularExpression disabled("enabled: *(no|false)", anyCase);
    static const QRegularExpression trusted("trusted(=|: *)(yes|true)", anyCase);

    QList<AptSource> sources;
    for (const QString &file : QStringList(under(root, "etc/apt/sources.list"))
                                   + filesIn(under(root, "etc/apt/sources.list.d"), {"*.list", "*.sources"})) {
        const QMap<int, QString> entries = entriesOfSourceList(file);
        for (const auto &[line, text] : entries.asKeyValueRange()) {
            AptSource source{file, line, address.match(text).captured(), signedBy.match(text).captured(1)};
            if (source.url.isEmpty() || text.contains(disabled))
                continue;
            if (!text.contains(trusted))
                source.key = keyOf(source, root);
            sources << source;
        }
    }
    return sources;
}

} // namespace gpuready::platform
