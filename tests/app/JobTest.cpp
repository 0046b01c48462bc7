#include "app/wizard/Job.h"
#include "tests/support/pure/Suite.h"

#include <QSemaphore>

namespace gpuready::tests {

using wizard::Job;

class JobTest : public QObject
{
    Q_OBJECT

private slots:
    void aCancelBetweenTwoStagesHolds()
    {
        Job job;
        QSemaphore hasCancelled;
        std::optional<bool> secondSawIt;
        const auto first = [&](const Monitor &) { return hasCancelled.tryAcquire(1, 60'000); };
        const auto second = [](const Monitor &monitor) { return monitor.isCancelled(); };
        const auto startSecond = [&](bool) { job.run(second, [&](bool isCancelled) { secondSawIt = isCancelled; }); };
        job.run(first, startSecond);
        job.cancel();
        hasCancelled.release();
        QTRY_VERIFY(secondSawIt == true);

        startSecond(true);
        QTRY_VERIFY(secondSawIt == false);
    }

    void whatIsDiscardedGoesOffTheWindowsThread()
    {
        std::atomic<QThread *> deletedOn = nullptr;
        Job job;
        std::shared_ptr<void> staged(nullptr, [&](void *) { deletedOn = QThread::currentThread(); });
        job.discard(staged);
        QTRY_VERIFY(deletedOn != nullptr);
        QVERIFY(deletedOn != QThread::currentThread());
    }
};

ADD_SUITE(JobTest)

} // namespace gpuready::tests

#include "JobTest.moc"
