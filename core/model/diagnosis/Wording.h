#pragma once

#include <QString>

namespace gpuready {

// A message in the current language. All three are plain text, never markup.
struct Wording
{
    QString title;  // what is the case, without a full stop
    QString detail; // why, and what it breaks
    QString advice; // what to do
    // What the user should see after that. With it, the advice is a walkthrough's only step, in place of the guide's.
    QString result;
};

} // namespace gpuready
