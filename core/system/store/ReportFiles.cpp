#include "core/system/store/ReportFiles.h"

#include "core/base/Text.h"
#include "core/rules/report/ReportJson.h"
#include "core/system/archive/ArchiveReader.h"
#include "core/system/io/FileIo.h"

#include <QDir>

namespace gpuready {

namespace {

// By its first bytes, since files get renamed. A pipe would lose them.
bool isZipFile(const QString &path)
{
    const QByteArray start = QFileInfo(path).isFile() ? peekFile(path, 4) : QByteArray();
    return start == "PK\3\4" || start == "PK\5\6";
}

// macOS adds a "._" file for each real one.
bool mayBeReport(const ArchiveEntry &entry)
{
    const QString name = fileNameOf(entry.path).toLower();
    return entry.type == ArchiveEntry::Type::File && (name.endsWith(".json") || name.endsWith(".txt"))
           && !name.startsWith("._") && !entry.path.split('/').contains("__MACOSX");
}

// Nothing is written to the disk, and all that is unpacked counts against the limit.
QString onlyReportInZip(const QString &path, const QString &shown)
{
    constexpr qsizetype mostNames = 5;
    qint64 room = qint64(largestReportMebibytes) << 20;
    QStringList names;
    QString report;
    const auto visit = [&](const ArchiveEntry &entry) {
        if (!mayBeReport(entry))
            return;
        room -= entry.size;
        if (room < 0)
            throw Error(Msg::FileTooLarge, {shown + ": " + entry.path, QString::number(largestReportMebibytes)});
        QByteArray bytes;
        entry.read([&](QByteArrayView piece) { bytes += piece; });
        if (QString text = decodeText(bytes); text.contains("\"gpuready-report\"")) {
            names << entry.path;
            report = std::move(text);
        }
    };
    forEachEntry(path, shown, visit, Monitor());
    if (names.isEmpty())
        throw Error(Msg::NoReportInZip, {shown});
    if (names.size() > 1)
        throw Error(Msg::SeveralReportsInZip, {shown, names.mid(0, mostNames).join(", ")});
    return report;
}

} // namespace

Report readReport(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    return parseReport(isZipFile(path) ? onlyReportInZip(path, shown) : readTextFile(path, largestReportMebibytes),
                       shown);
}

} // namespace gpuready
