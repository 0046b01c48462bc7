#include "core/base/Message.h"

#include <QMetaEnum>
#include <QRegularExpression>

namespace gpuready {

QString Message::name() const
{
    static const QRegularExpression wordStart("(?<=.)([A-Z])");
    return QString(QMetaEnum::fromType<Id>().valueToKey(code())).replace(wordStart, "-\\1").toLower();
}

std::optional<Msg> Message::idFromName(const QString &name)
{
    for (const Id id : allIds()) {
        if (Message{id, {}}.name() == name)
            return id;
    }
    return std::nullopt;
}

QList<Msg> Message::allIds()
{
    const QMetaEnum meta = QMetaEnum::fromType<Id>();
    QList<Id> ids;
    for (int i = 0; i < meta.keyCount(); ++i)
        ids << static_cast<Id>(meta.value(i));
    return ids;
}

} // namespace gpuready
