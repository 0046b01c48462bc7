#pragma once

#include "core/base/Message.h"
#include "core/model/diagnosis/Finding.h"

// From an error or a whole log to the kinds of failure that it shows.
namespace gpuready {

struct Assessment;

struct Explanation
{
    MessageId kind = Msg::InternalError;
    QStringList lines; // the few lines that show it, each cut to a readable length
    // Whether this PC's findings show it too. Nothing until they have been compared.
    std::optional<bool> isConfirmed;
    std::optional<Finding> finding; // that confirms it
};

struct LogReading
{
    QList<Explanation> kinds;  // the likeliest first; none when the text is not recognised
    QStringList harmlessLines; // notices that look like faults and are not
};

inline constexpr qint64 largestLog = 64 << 20;

LogReading explainLog(const QString &text);
// Moves the kinds that this PC also shows to the front. None is dropped, since the log may be another PC's, but
// one that is only what a fault of this PC's looks like in a log gives way to that fault.
void confirmAgainst(LogReading &reading, const Assessment &assessment);

} // namespace gpuready
