#include "app/wizard/Job.h"

namespace gpuready::wizard {

Job::~Job()
{
    m_isCancelled = true;
    if (m_thread)
        m_thread->wait();
}

void Job::cancel()
{
    m_isCancelled = isRunning();
    emit changed();
}

void Job::start(std::function<void(const Monitor &)> work, std::function<void()> done, Subject subject)
{
    // A second click can arrive before the page has been redrawn without its button.
    if (isRunning())
        return;
    m_failure.reset();
    const Monitor monitor{[this](const Progress &progress) {
                              QMetaObject::invokeMethod(this, [this, progress] { emit progressed(progress); });
                          },
                          [this] { return m_isCancelled.load(); }};

    auto failure = std::make_shared<std::optional<Message>>();
    m_thread.reset(QThread::create([=, work = std::move(work)] { *failure = attempt([&] { work(monitor); }); }));
    connect(m_thread.get(), &QThread::finished, this, [this, failure, subject, done = std::move(done)] {
        const std::unique_ptr<QThread> finished = std::move(m_thread);
        finished->wait();
        m_failure = *failure;
        if (m_failure && subject == Subject::ThisPc)
            logFailure(*m_failure);
        if (!m_failure)
            done();
        // A Cancel that came too late for this work holds for whatever follows from it.
        m_isCancelled = m_isCancelled && isRunning();
        emit changed();
    });
    m_thread->start();
    emit changed();
}

} // namespace gpuready::wizard
