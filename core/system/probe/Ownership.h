#pragma once

#include "core/model/snapshot/Snapshot.h"

#include <deque>
#include <future>

namespace gpuready {

// The package manager that has installed this name, whose folder is resolved. It may take a second to ask.
std::optional<PackageManager> packageOwnerOf(const QString &path);
// The file in conda-meta that lists it, or nothing. One that was copied into an environment by hand is in no list.
QString condaRecordOf(const QString &path);
// Whether it is root's or the calling user's. What another person has closed is not ours to open.
bool isRootsOrCallers(const QString &path);

// For questions about owners, since dpkg reads its whole database for each.
template<class Items, class Ask>
void askSideBySide(Items &items, const Ask &ask)
{
    constexpr size_t mostAtOnce = 8;
    std::deque<std::future<void>> questions;
    for (auto &item : items) {
        if (questions.size() == mostAtOnce) {
            questions.front().get();
            questions.pop_front();
        }
        questions.push_back(std::async(std::launch::async, [&ask, &item] { ask(item); }));
    }
    for (std::future<void> &question : questions)
        question.get();
}

} // namespace gpuready
