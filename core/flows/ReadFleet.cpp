#include "core/flows/ReadFleet.h"

#include "core/rules/report/WhatIf.h"
#include "core/system/store/ReportFiles.h"

#include <QDirIterator>
#include <QThread>
#include <atomic>
#include <future>

namespace gpuready {

namespace {

// Reports get renamed, so every file is tried but what gpuready itself writes beside them.
QStringList reportNamesIn(const QDir &folder, const Monitor &monitor)
{
    const QString shown = QDir::toNativeSeparators(folder.path());
    if (!folder.exists() || !folder.isReadable())
        throw Error(Msg::NotAFolderOfReports, {shown, QString::number(Fleet::mostFiles)});
    const QStringList ours{"csv", "html", "md"};
    QStringList names;
    qsizetype seen = 0;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        monitor.stopIfCancelled();
        if (++seen > Fleet::mostFiles)
            throw Error(Msg::NotAFolderOfReports, {shown, QString::number(Fleet::mostFiles)});
        if (!ours.contains(file.suffix(), Qt::CaseInsensitive))
            names << folder.relativeFilePath(file.filePath());
    }
    names.sort();
    return names;
}

} // namespace

Fleet readFleet(const QString &folder, const std::optional<Goal> &goal, const Catalog &catalog, const Monitor &monitor)
{
    const QStringList names = reportNamesIn(QDir(folder), monitor);
    std::vector<FleetPc> pcs(static_cast<size_t>(names.size()));
    std::vector<std::optional<Message>> failures(pcs.size());
    std::atomic<size_t> next = 0;
    const auto readSome = [&] {
        for (size_t index = next++; index < pcs.size() && !monitor.isCancelled(); index = next++) {
            pcs[index].name = names[static_cast<qsizetype>(index)];
            failures[index] = attempt([&] {
                const Report report = readReport(folder + '/' + pcs[index].name);
                pcs[index].time = report.time;
                pcs[index].summary = Summary::of(assess(report, catalog, {goal}));
            });
        }
    };
    // Each holds one report at a time, and one at the size limit takes tens of megabytes.
    constexpr int mostReaders = 4;
    std::vector<std::future<void>> readers(static_cast<size_t>(std::min(QThread::idealThreadCount(), mostReaders)));
    for (std::future<void> &reader : readers)
        reader = std::async(std::launch::async, readSome);
    readers.clear();
    monitor.stopIfCancelled();

    Fleet fleet{folder};
    QList<FleetPc> readable;
    for (size_t index = 0; index < pcs.size(); ++index) {
        if (const std::optional<Message> &failure = failures[index])
            fleet.unread << UnreadFile{pcs[index].name, *failure};
        else
            readable << pcs[index];
    }
    fleet.groups = groupedByCause(readable);
    return fleet;
}

} // namespace gpuready
