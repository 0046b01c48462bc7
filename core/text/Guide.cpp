#include "core/text/Guide.h"

#include "core/rules/findings/AllRules.h"
#include "core/text/Wording.h"

namespace gpuready {

std::optional<Guide> guideOf(MessageId kind, Os os)
{
    const findings::Rule *rule = ruleOf(kind);
    return rule && rule->guide ? std::optional(rule->guide(os)) : std::nullopt;
}

Guide guideForLog(MessageId id, Os os)
{
    const Wording wording = wordingOf({id, {}});
    return guideOf(id, os).value_or(Guide{wording.title, wording.detail, {{wording.advice, {}}}, {}});
}

QList<MessageId> allKinds()
{
    return filtered(allMessageIds(), [](MessageId id) { return ruleOf(id) && ruleOf(id)->guide; });
}

} // namespace gpuready
