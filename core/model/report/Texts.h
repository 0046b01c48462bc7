#pragma once

#include "core/base/Json.h"

namespace gpuready {

// Visits every piece of free text in a saved value, whatever fields are added to it later. Enums and versions are none.
template<class T>
void forEachText(T &value, const std::function<void(QString &)> &visit)
{
    if constexpr (std::is_same_v<T, QString>) {
        visit(value);
    } else if constexpr (json::Record<T>) {
        std::apply([&](auto &...field) { (forEachText(field, visit), ...); }, value.jsonFields());
    } else if constexpr (std::is_same_v<T, Message>) {
        forEachText(value.arguments, visit);
    } else if constexpr (json::isA<T, std::optional>) {
        if (value)
            forEachText(*value, visit);
    } else if constexpr (json::isA<T, QList>) {
        for (auto &item : value)
            forEachText(item, visit);
    } else if constexpr (json::isA<T, QMap>) {
        T visited;
        for (QString key : value.keys()) {
            auto item = value[key];
            visit(key);
            forEachText(item, visit);
            visited.insert(key, item);
        }
        value = visited;
    } else {
        static_assert(std::is_arithmetic_v<T> || std::is_enum_v<T> || json::Dotted<T>);
    }
}

} // namespace gpuready
