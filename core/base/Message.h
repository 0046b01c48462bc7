#pragma once

#include "core/base/Msg.h"

#include <QStringList>

#include <optional>

namespace gpuready {

// A public number and id, neither of which ever changes: one of the program's own, or a finding's.
class MessageId
{
public:
    constexpr MessageId(Msg own = Msg::InternalError) : m_code(static_cast<int>(own)) {}
    constexpr MessageId(int code, const char *name) : m_code(code), m_name(name) {}

    static QList<MessageId> allOwn();
    static std::optional<MessageId> ownNamed(const QString &name);

    constexpr int code() const { return m_code; }
    QString name() const;
    bool isFinding() const { return m_code < 1000; }

    friend constexpr bool operator==(MessageId a, MessageId b) { return a.m_code == b.m_code; }
    friend constexpr auto operator<=>(MessageId a, MessageId b) { return a.m_code <=> b.m_code; }

private:
    int m_code;
    const char *m_name = nullptr; // null for one of Msg, which has its own
};

// Something to tell the user, not yet worded.
struct Message
{
    MessageId id;
    QStringList arguments;

    int code() const { return id.code(); }
    QString name() const { return id.name(); }
    bool operator==(const Message &) const = default;
};

} // namespace gpuready
