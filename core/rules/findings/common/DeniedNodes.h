#pragma once

#include "core/rules/findings/Rule.h"

// Device files that this user may not open: NVIDIA's, or those of other makers.
namespace gpuready::findings {

struct DeniedNodes
{
    enum class Cause { NeedsNewLogin, NoGroupToJoin };

    QString device;
    QString groups;
    std::optional<Cause> cause;
    FINDING_VALUES(device, groups, cause)
};
JSON_NAMES(DeniedNodes::Cause, "needs-new-login", "no-group-to-join")

// One finding, unless there are no nodes.
Findings forDeniedNodes(Severity severity, const QList<DeviceNode> &nodes);
Wording deniedNodesWording(const QString &title, const DeniedNodes &values);

} // namespace gpuready::findings
