#include "app/cli/JsonViews.h"

#include "core/text/Labels.h"
#include "core/text/Wording.h"

namespace gpuready::cli {

QJsonObject viewOf(const Message &message)
{
    const Wording text = wordingOf(message);
    return {{"id", message.name()}, {"code", message.code()}, {"arguments", json::write(message.arguments)},
            {"title", text.title},  {"detail", text.detail},  {"advice", text.advice}};
}

QJsonObject viewOf(const Finding &finding)
{
    QJsonObject object = viewOf(finding.message);
    object["severity"] = nameOf(finding.severity);
    object["evidence"] = json::write(finding.evidence);
    return object;
}

QJsonArray viewOf(const QList<TestResult> &results)
{
    QJsonArray array;
    for (const TestResult &result : results) {
        QJsonObject object = json::write(result).toObject();
        if (result.reason)
            object["reason"] = viewOf(*result.reason);
        array.append(object);
    }
    return array;
}

QJsonArray viewOf(const Plan &plan, Direction direction)
{
    QJsonArray array;
    for (const Step &step : plan.steps) {
        QJsonObject object = json::write(step.action).toObject();
        object.remove("source"); // in staging, which is gone by the time anyone reads this
        object["privileged"] = step.privileged;
        object["text"] = textOf(step, plan.os, direction).line(plan.os);
        array.append(object);
    }
    return array;
}

QJsonObject viewOf(const Change &change)
{
    return {{"id", change.id},
            {"time", change.time},
            {"state", nameOf(change.state)},
            {"title", labelOf(change.plan)},
            {"toolkit", change.plan.toolkit},
            {"cudnn", json::write(change.plan.cudnn)},
            {"steps", viewOf(change.plan, Direction::Forwards)}};
}

} // namespace gpuready::cli
