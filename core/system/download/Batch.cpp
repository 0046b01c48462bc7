#include "core/system/download/Batch.h"

#include "core/system/io/FileIo.h"

#include <QDir>
#include <QSemaphore>
#include <QStorageInfo>
#include <QThread>

#include <atomic>
#include <mutex>

namespace gpuready {

namespace {

class Batch
{
public:
    Batch(QList<Download> downloads, const Source &source, const FileHandler &handle, const Monitor &monitor)
        : m_downloads(std::move(downloads)), m_source(source), m_handle(handle), m_monitor(monitor)
    {
        for (const Download &download : std::as_const(m_downloads))
            m_states.append(State{.total = download.size});
    }

    void run()
    {
        std::vector<std::unique_ptr<QThread>> threads;
        for (qsizetype index = 0; index < m_downloads.size(); ++index) {
            m_connections.acquire();
            threads.emplace_back(QThread::create([this, index] { note(attempt([&] { work(index); })); }));
            threads.back()->start();
        }
        for (const std::unique_ptr<QThread> &thread : threads)
            thread->wait();
        m_monitor.stopIfCancelled();
        if (m_failure)
            throw Error(*m_failure);
    }

private:
    struct State
    {
        qint64 total = 0;
        qint64 fetched = 0;
        qint64 handled = 0;
        bool isHere = false;
    };

    void work(qsizetype index)
    {
        const Download &download = m_downloads.at(index);
        const Monitor monitor{[this, index](const Progress &progress) { report(index, progress); },
                              [this] { return m_isStopped || m_monitor.isCancelled(); }};
        Fetched file;
        {
            const QSemaphoreReleaser connection(m_connections);
            monitor.stopIfCancelled();
            file = fetch(download, m_source, monitor);
        }
        report(index, {Phase::Unpacking, 0, QFileInfo(file.path).size()});
        m_processors.acquire();
        const QSemaphoreReleaser processor(m_processors);
        try {
            m_handle(download, file, monitor);
        } catch (const Error &error) {
            // With no hash to go by, this is where a bad file shows. It must not be taken from the cache again.
            const MessageId id = error.message().id;
            if (file.isInCache && download.sha256.isEmpty() && id != Msg::Cancelled && id != Msg::DiskFull)
                QFile::remove(file.path);
            throw;
        }
    }

    void report(qsizetype index, const Progress &progress)
    {
        const std::scoped_lock lock(m_mutex);
        State &state = m_states[index];
        state.total = std::max(state.total, progress.totalBytes);
        state.isHere = state.isHere || progress.phase != Phase::Downloading;
        (state.isHere ? state.handled : state.fetched) = progress.doneBytes;

        const bool isAllHere = std::all_of(m_states.begin(), m_states.end(), [](const State &s) { return s.isHere; });
        Progress all{isAllHere ? Phase::Unpacking : Phase::Downloading, 0, 0};
        for (const State &each : std::as_const(m_states)) {
            all.totalBytes += std::max(each.total, each.fetched);
            const qint64 arrived = each.isHere ? each.total : each.fetched;
            all.doneBytes += isAllHere ? each.handled : arrived;
        }
        if (m_nextReport.hasExpired()) {
            m_nextReport.setRemainingTime(50);
            m_monitor.report(all);
        }
    }

    void note(const std::optional<Message> &failure)
    {
        const std::scoped_lock lock(m_mutex);
        if (!failure || m_isStopped)
            return;
        m_failure = failure;
        // While the user signs in for one file, the others may as well arrive.
        m_isStopped = failure->id != Msg::DownloadNeedsLogin;
    }

    const QList<Download> m_downloads;
    const Source &m_source;
    const FileHandler &m_handle;
    const Monitor &m_monitor;
    QSemaphore m_connections{6};
    QSemaphore m_processors{std::max(2, QThread::idealThreadCount())};
    std::mutex m_mutex;
    QList<State> m_states;
    QDeadlineTimer m_nextReport;
    std::optional<Message> m_failure;
    std::atomic<bool> m_isStopped = false;
};

} // namespace

void fetchAll(QList<Download> downloads, const Source &source, const FileHandler &handle, const Monitor &monitor)
{
    std::stable_sort(downloads.begin(), downloads.end(),
                     [](const Download &a, const Download &b) { return a.likelySize() > b.likelySize(); });
    Batch(std::move(downloads), source, handle, monitor).run();
}

void requireSpace(const QList<Download> &downloads, const Source &source, const QString &folder, qint64 bytes)
{
    qint64 inCache = 0;
    for (const Download &download : downloads)
        inCache += bytesToFetch(download, source);
    const QStorageInfo cache(nearestExistingFolder(downloadCacheFolder()));
    const QStorageInfo target(nearestExistingFolder(folder));
    const auto require = [](const QStorageInfo &volume, const QString &where, qint64 needed) {
        const auto mebibytes = [](qint64 count) { return QString::number((count + (1 << 20) - 1) >> 20); };
        // Some network and virtual file systems report no size at all.
        if (volume.bytesTotal() > 0 && volume.bytesAvailable() < needed)
            throw Error(Msg::NotEnoughSpace,
                        {QDir::toNativeSeparators(where), mebibytes(needed), mebibytes(volume.bytesAvailable())});
    };
    require(target, folder, bytes + (cache == target ? inCache : 0));
    require(cache, downloadCacheFolder(), inCache);
}

} // namespace gpuready
