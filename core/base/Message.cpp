#include "core/base/Message.h"

#include <QHash>
#include <QMetaEnum>
#include <QRegularExpression>

namespace gpuready {

QList<MessageId> MessageId::allOwn()
{
    const QMetaEnum meta = QMetaEnum::fromType<Msg>();
    QList<MessageId> ids;
    for (int index = 0; index < meta.keyCount(); ++index)
        ids << static_cast<Msg>(meta.value(index));
    return ids;
}

std::optional<MessageId> MessageId::ownNamed(const QString &name)
{
    static const QHash<QString, MessageId> byName = [] {
        QHash<QString, MessageId> all;
        for (const MessageId id : allOwn())
            all.insert(id.name(), id);
        return all;
    }();
    return byName.contains(name) ? std::optional(byName[name]) : std::nullopt;
}

QString MessageId::name() const
{
    static const QRegularExpression wordStart("(?<=.)([A-Z])");
    if (m_name)
        return m_name;
    return QString(QMetaEnum::fromType<Msg>().valueToKey(m_code)).replace(wordStart, "-\\1").toLower();
}

} // namespace gpuready
