#pragma once

#include "core/base/Json.h"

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

    QStringList actions() const
    {
        QStringList all;
        for (const GuideStep &step : steps)
            all << step.action;
        return all;
    }
};

} // namespace gpuready
