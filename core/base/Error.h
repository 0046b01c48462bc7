#pragma once

#include "core/base/Message.h"

#include <exception>

namespace gpuready {

// The one exception that the core throws. `attempt` turns it into a value at a thread's or a command's edge.
class Error : public std::exception
{
public:
    explicit Error(Message message) : m_message(std::move(message)) {}
    explicit Error(MessageId id, QStringList arguments = {}) : m_message{id, std::move(arguments)} {}

    const Message &message() const { return m_message; }
    const char *what() const noexcept override { return "gpuready::Error"; }

private:
    Message m_message;
};

// Runs the work, and returns why it failed, if it did.
template<class Work>
std::optional<Message> attempt(Work &&work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Error &error) {
        return error.message();
    } catch (const std::exception &error) {
        return Message{Msg::InternalError, {error.what()}};
    }
}

} // namespace gpuready
