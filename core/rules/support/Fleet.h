#pragma once

#include "core/base/Monitor.h"
#include "core/rules/support/Summary.h"

namespace gpuready {

struct FleetPc
{
    QString name; // its file's, within the folder
    QString time;
    Summary summary;
};

// The PCs that have the same first fault, or none.
struct FleetGroup
{
    std::optional<MessageId> cause;
    bool isReady = false;
    QList<FleetPc> pcs; // by name
};

struct UnreadFile
{
    QString name;
    Message why;
};

// A folder of reports. Only their summaries are kept, so memory does not grow with their size.
struct Fleet
{
    static constexpr qsizetype mostFiles = 100'000;

    QString folder;
    QList<FleetGroup> groups; // the commonest cause first, and those with none last
    QList<UnreadFile> unread;
};

QList<FleetGroup> groupedByCause(const QList<FleetPc> &pcs);

} // namespace gpuready
