#pragma once

#include "core/base/Monitor.h"
#include "core/system/apply/WorkerProtocol.h"
#include "core/system/platform/Processes.h"

#include <QLocalServer>

namespace gpuready {

// The unprivileged side of the worker.
class WorkerClient
{
public:
    // Shows the one prompt, and waits for the worker. Throws if it does not start; nothing has been asked of it yet.
    WorkerClient(const WorkerRequest &request, platform::Prompt prompt, Monitor monitor);
    ~WorkerClient();
    Q_DISABLE_COPY_MOVE(WorkerClient)

    Outcome run();
    // Takes back what `run` has just applied.
    Outcome revert();

private:
    Outcome exchange(const QByteArray &line, bool canCancel);

    QByteArray m_request;
    Monitor m_monitor;
    QLocalServer m_server;
    std::unique_ptr<platform::ElevatedProcess> m_process;
    QLocalSocket *m_socket = nullptr;
};

} // namespace gpuready
