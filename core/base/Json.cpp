#include "core/base/Json.h"

#include <QJsonDocument>

namespace gpuready::json {

void expect(bool condition, const QJsonValue &value)
{
    if (!condition)
        throw Error(Msg::UnreadableData, {QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).left(120)});
}

QStringList splitKeys(const char *keys)
{
    return QString(keys).remove(' ').split(',');
}

QJsonObject parseObject(const QByteArray &bytes)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject())
        throw Error(Msg::UnreadableData, {error.errorString()});
    return document.object();
}

QByteArray toLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace gpuready::json
