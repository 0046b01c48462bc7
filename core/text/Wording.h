#pragma once

#include "core/base/Message.h"

namespace gpuready {

// A message in the current language. All three are plain text, never markup.
struct Wording
{
    QString title;  // what is the case, without a full stop
    QString detail; // why, and what it breaks
    QString advice; // what to do
};

Wording wordingOf(const Message &message);

// The tables, with placeholders unfilled. Each gives nothing for the others' ids.
std::optional<Wording> findingWording(Msg id);
std::optional<Wording> libraryWording(Msg id);
std::optional<Wording> systemWording(Msg id);
std::optional<Wording> targetWording(Msg id);
std::optional<Wording> errorWording(Msg id);
std::optional<Wording> noteWording(Msg id);
std::optional<Wording> adviceWording(Msg id);
std::optional<Wording> downloadWording(Msg id);

} // namespace gpuready
