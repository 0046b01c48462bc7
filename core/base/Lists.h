#pragma once

#include <QList>

#include <algorithm>

namespace gpuready {

// The first item that satisfies the predicate, or null.
template<class T, class Predicate>
const T *findIn(const QList<T> &list, Predicate predicate)
{
    const auto found = std::find_if(list.begin(), list.end(), predicate);
    return found == list.end() ? nullptr : &*found;
}

template<class T, class Predicate>
bool anyOf(const QList<T> &list, Predicate predicate)
{
    return findIn(list, predicate) != nullptr;
}

template<class T, class Predicate>
QList<T> filtered(const QList<T> &list, Predicate predicate)
{
    QList<T> kept;
    std::copy_if(list.begin(), list.end(), std::back_inserter(kept), predicate);
    return kept;
}

// For std::visit with one lambda for each alternative.
template<class... Cases>
struct Overloaded : Cases...
{
    using Cases::operator()...;
};
template<class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace gpuready
