#pragma once

#include "core/base/Paths.h"

namespace gpuready {

struct GuideStep
{
    QString action;
    QString result; // what the user should see once it is done
    JSON_FIELDS(action, result)
};

// What is true of a kind of failure on any PC, in the current language. All of it is plain text.
struct Guide
{
    QString name;           // what is wrong, without a full stop
    QString breaks;         // what it breaks
    QList<GuideStep> steps; // one to four, in order, for the caller to number
    QString avoid;          // the popular wrong fix, and why

    QStringList actions() const;
};

// Nothing for an id that is not one of allKinds(). A kind that only one system has gives that system's steps.
std::optional<Guide> guideOf(Msg kind, Os os);
// For whatever a log can show: a finding that is no such kind has only its own wording, which then needs no values.
Guide guideForLog(Msg id, Os os);
// Whether `fix` can fix a finding of this kind on some PC.
bool canBeFixed(Msg kind);
// The known kinds of failure, by code.
QList<Msg> allKinds();

} // namespace gpuready
