#pragma once

#include "core/system/vendor/Client.h"

#include <atomic>

namespace gpuready {

// A child that makes its context on CUDA's default GPU while the PC is still being looked at.
class Standby
{
public:
    // `awaitTurn` returns once the child may take memory on the GPU.
    Standby(Environment environment, std::chrono::seconds timeLimit, const Monitor &monitor,
            const std::function<void()> &awaitTurn);
    ~Standby();
    Q_DISABLE_COPY_MOVE(Standby)

    const Environment &environment() const { return m_environment; }
    // As VendorClient::ask, once. Nothing if the child ended before its libraries had loaded: that may be any test's
    // fault, so they must be tried one at a time.
    std::optional<VendorClient::Outcome<bool>> ask(const RunTests &request, VendorClient::UpdateHandler onUpdate);
    // Ends a child that was not asked, without waiting for that.
    void dismiss();

private:
    Environment m_environment;
    bool m_isDecided = false;
    std::atomic<bool> m_isDismissed = false;
    bool m_hasLoaded = false;
    VendorClient::UpdateHandler m_onUpdate;
    std::promise<QByteArray> m_request;
    std::future<VendorClient::Outcome<bool>> m_outcome; // last, so that it ends before the rest goes
};

} // namespace gpuready
