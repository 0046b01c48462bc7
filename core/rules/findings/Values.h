#pragma once

#include "core/base/Json.h"

// Lists a finding's values. Their order is that of its public `arguments`, so add only at the end, before a cause.
// A QString is always there; an optional one, and an optional enum that names a cause, only when they are set.
#define FINDING_VALUES(...)                                                                                            \
    auto fields()                                                                                                      \
    {                                                                                                                  \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

namespace gpuready::findings {

struct NoValues
{
    static std::tuple<> fields() { return {}; }
};

template<class Values>
QStringList argumentsOf(Values values)
{
    QStringList arguments;
    [[maybe_unused]] const auto add = [&]<class Field>(const Field &field) {
        if constexpr (std::is_same_v<Field, QString>)
            arguments << field;
        else if (field)
            arguments << json::write(*field).toString();
    };
    std::apply([&](const auto &...field) { (add(field), ...); }, values.fields());
    return arguments;
}

template<class Values>
Values valuesIn(const QStringList &arguments)
{
    Values values;
    qsizetype next = 0;
    const auto take = [&]<class Field>(Field &field) {
        if constexpr (std::is_assignable_v<Field &, QString>)
            field = arguments.value(next++);
        else
            field = enumFromName<typename Field::value_type>(arguments.value(arguments.size() - 1));
    };
    std::apply([&](auto &...field) { (take(field), ...); }, values.fields());
    return values;
}

} // namespace gpuready::findings
