#include "core/system/selftest/Standby.h"

namespace gpuready {

Standby::Standby(Environment environment, std::chrono::seconds timeLimit, const Monitor &monitor,
                 const std::function<void()> &awaitTurn)
    : m_environment(std::move(environment))
{
    const auto isCancelled = [this, monitor] { return m_isDismissed || monitor.isCancelled(); };
    const auto turnLine = [this, awaitTurn] {
        awaitTurn();
        return QByteArray(m_isDismissed ? "" : "\n");
    };
    const auto requestLine = [request = m_request.get_future().share()] { return request.get(); };
    const auto takeUpdate = [this](const TestUpdate &update) {
        if (std::exchange(m_hasLoaded, true))
            m_onUpdate(update);
    };
    const VendorClient client(m_environment, timeLimit, {monitor.report, isCancelled});
    m_outcome = std::async(std::launch::async, [=] {
        return client.askOnStandby({turnLine, requestLine}, takeUpdate);
    });
}

Standby::~Standby()
{
    dismiss();
}

std::optional<VendorClient::Outcome<bool>> Standby::ask(const RunTests &request, VendorClient::UpdateHandler onUpdate)
{
    if (std::exchange(m_isDecided, true))
        return std::nullopt;
    m_onUpdate = std::move(onUpdate);
    m_request.set_value(json::toLine(json::write(VendorRequest(request)).toObject()));
    VendorClient::Outcome<bool> outcome = m_outcome.get();
    if (!m_hasLoaded)
        return std::nullopt;
    return outcome;
}

void Standby::dismiss()
{
    if (std::exchange(m_isDecided, true))
        return;
    m_isDismissed = true;
    m_request.set_value({});
}

} // namespace gpuready
