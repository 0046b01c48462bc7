#pragma once

#include "core/base/Error.h"
#include "core/base/Version.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <array>
#include <tuple>
#include <variant>

// Lists the members that are saved. Their names are the JSON keys, so renaming one changes a stored format.
#define JSON_FIELDS(...)                                                                                               \
    static constexpr const char *jsonKeys = #__VA_ARGS__;                                                              \
    auto jsonFields()                                                                                                  \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }                                                                                                                  \
    auto jsonFields() const                                                                                            \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

// Names an enum's values, in their order.
#define JSON_NAMES(Enum, ...)                                                                                          \
    constexpr auto enumNames(Enum)                                                                                     \
    {                                                                                                                  \
        return std::array{__VA_ARGS__};                                                                                \
    }

namespace gpuready {

template<class Enum>
QString nameOf(Enum value)
{
    return enumNames(value).at(static_cast<size_t>(value));
}

template<class Enum>
std::optional<Enum> enumFromName(const QString &name)
{
    const auto names = enumNames(Enum());
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

namespace json {

// Throws Msg::UnreadableData unless the condition holds.
void expect(bool condition, const QJsonValue &value);
QStringList splitKeys(const char *keys);
QJsonObject parseObject(const QByteArray &bytes);
QByteArray toLine(const QJsonObject &object);

template<class T, template<class...> class Template>
inline constexpr bool isA = false;
template<template<class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template<class T>
concept Record = requires
{
    T::jsonKeys;
};

template<class T>
concept Dotted = std::is_same_v<T, Version> || std::is_same_v<T, Capability>;

template<class T>
QJsonValue write(const T &value)
{
    if constexpr (Record<T>) {
        static const QStringList keys = splitKeys(T::jsonKeys);
        QJsonObject object;
        auto key = keys.begin();
        std::apply([&](const auto &...field) { (object.insert(*key++, write(field)), ...); }, value.jsonFields());
        return object;
    } else if constexpr (std::is_same_v<T, Message>) {
        return QJsonObject{{"id", value.name()}, {"arguments", write(value.arguments)}};
    } else if constexpr (Dotted<T>) {
        return value.isKnown() ? QJsonValue(value.toString()) : QJsonValue();
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (isA<T, std::optional>) {
        return value ? write(*value) : QJsonValue();
    } else if constexpr (isA<T, std::variant>) {
        return std::visit(
            [](const auto &alternative) {
                QJsonObject object = write(alternative).toObject();
                object.insert("kind", alternative.kind);
                return object;
            },
            value);
    } else if constexpr (isA<T, QList>) {
        QJsonArray array;
        for (const auto &item : value)
            array.append(write(item));
        return array;
    } else if constexpr (isA<T, QMap>) {
        QJsonObject object;
        for (auto item = value.begin(); item != value.end(); ++item)
            object.insert(item.key(), write(item.value()));
        return object;
    } else {
        return value;
    }
}

template<class T>
T read(const QJsonValue &json);

template<class Variant, size_t Index = 0>
Variant readAlternative(const QJsonValue &json)
{
    using Alternative = std::variant_alternative_t<Index, Variant>;
    const bool matches = json["kind"].toString() == Alternative::kind;
    if constexpr (Index + 1 < std::variant_size_v<Variant>) {
        if (!matches)
            return readAlternative<Variant, Index + 1>(json);
    }
    expect(matches, json["kind"]);
    return read<Alternative>(json);
}

// Absent keys keep their defaults and unknown keys are ignored, so a format can grow without a new version.
template<Record T>
T readRecord(const QJsonValue &json)
{
    static const QStringList keys = splitKeys(T::jsonKeys);
    expect(json.isObject(), json);
    T record{};
    auto key = keys.begin();
    const auto readField = [&]<class Field>(Field &field) {
        if (const QJsonValue value = json[*key++]; !value.isUndefined())
            field = read<Field>(value);
    };
    std::apply([&](auto &...field) { (readField(field), ...); }, record.jsonFields());
    return record;
}

template<class T>
T read(const QJsonValue &json)
{
    if constexpr (Record<T>) {
        return readRecord<T>(json);
    } else if constexpr (std::is_same_v<T, Message>) {
        const std::optional<MessageId> id = MessageId::ownNamed(json["id"].toString());
        expect(id.has_value(), json);
        return {*id, read<QStringList>(json["arguments"])};
    } else if constexpr (Dotted<T>) {
        T value = T::parse(json.toString());
        expect(value.isKnown() || json.isNull(), json);
        return value;
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> value = enumFromName<T>(json.toString());
        expect(value.has_value(), json);
        return *value;
    } else if constexpr (isA<T, std::optional>) {
        return json.isNull() ? T() : T(read<typename T::value_type>(json));
    } else if constexpr (isA<T, std::variant>) {
        return readAlternative<T>(json);
    } else if constexpr (isA<T, QList>) {
        expect(json.isArray(), json);
        T list;
        for (const QJsonValue item : json.toArray())
            list.append(read<typename T::value_type>(item));
        return list;
    } else if constexpr (isA<T, QMap>) {
        expect(json.isObject(), json);
        T map;
        for (const QString &key : json.toObject().keys())
            map.insert(key, read<typename T::mapped_type>(json[key]));
        return map;
    } else if constexpr (std::is_same_v<T, QString>) {
        expect(json.isString(), json);
        return json.toString();
    } else if constexpr (std::is_same_v<T, bool>) {
        expect(json.isBool(), json);
        return json.toBool();
    } else {
        expect(json.isDouble(), json);
        return std::is_integral_v<T> ? static_cast<T>(json.toInteger()) : static_cast<T>(json.toDouble());
    }
}

} // namespace json
} // namespace gpuready
