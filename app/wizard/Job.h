#pragma once

#include "core/base/Monitor.h"
#include "core/system/store/FailureLog.h"

#include <QThread>

#include <QThreadPool>
#include <atomic>

namespace gpuready::wizard {

// Runs one piece of long work at a time, off the window's thread.
class Job : public QObject
{
    Q_OBJECT

public:
    // Only this PC's failures go into the log that its reports carry.
    enum class Subject { ThisPc, OtherPc };

    Job() = default;
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    bool isRunning() const { return m_thread != nullptr; }
    bool isCancelling() const { return isRunning() && m_isCancelled; }
    // Why the latest work did not finish.
    const std::optional<Message> &failure() const { return m_failure; }
    void setFailure(const std::optional<Message> &failure) { m_failure = failure; }
    void cancel();

    // `work` takes a Monitor and must touch nothing of the window's. `done` gets its result, on the window's thread.
    template<class Work, class Done>
    void run(Work work, Done done, Subject subject = Subject::ThisPc)
    {
        using Result = std::invoke_result_t<Work, const Monitor &>;
        auto result = std::make_shared<Result>();
        const auto keepResult = [=](const Monitor &monitor) {
            *result = work(monitor);
            if constexpr (std::is_same_v<Result, Outcome>)
                logFailures(*result);
        };
        start(
            keepResult, [=] { done(std::move(*result)); }, subject);
    }

    // Lets go of a value off the window's thread, since that may delete gigabytes. It does not count as running.
    template<class Value>
    void discard(Value &value)
    {
        tidy([kept = std::make_shared<Value>(std::exchange(value, {}))] { *kept = {}; });
    }
    void tidy(std::function<void()> work) { m_tidying.start(std::move(work)); }

signals:
    void progressed(const gpuready::Progress &progress);
    void changed();

private:
    void start(std::function<void(const Monitor &)> work, std::function<void()> done, Subject subject);

    QThreadPool m_tidying;
    std::unique_ptr<QThread> m_thread;
    std::atomic<bool> m_isCancelled = false;
    std::optional<Message> m_failure;
};

} // namespace gpuready::wizard
