#include "core/rules/findings/AllRules.h"

namespace gpuready {

const QList<const findings::Rule *> &allRules()
{
    static const QList<const findings::Rule *> rules{
#define FINDING(name) &findings::name::rule,
#include "core/rules/findings/List.def"
#undef FINDING
    };
    return rules;
}

const findings::Rule *ruleOf(MessageId id)
{
    const auto *rule = findIn(allRules(), [&](const findings::Rule *each) { return each->id == id; });
    return rule ? *rule : nullptr;
}

bool canBeFixed(MessageId kind)
{
    const findings::Rule *rule = ruleOf(kind);
    return rule && rule->hasRemedy;
}

const QList<MessageId> &allMessageIds()
{
    static const QList<MessageId> ids = [] {
        QList<MessageId> all = filtered(MessageId::allOwn(), [](MessageId id) { return !ruleOf(id); });
        for (const findings::Rule *rule : allRules())
            all << rule->id;
        std::sort(all.begin(), all.end());
        return all;
    }();
    return ids;
}

std::optional<MessageId> messageIdWithCode(int code)
{
    const MessageId *id = findIn(allMessageIds(), [&](MessageId each) { return each.code() == code; });
    return id ? std::optional(*id) : std::nullopt;
}

std::optional<MessageId> messageIdNamed(const QString &name)
{
    const auto *rule = findIn(allRules(), [&](const findings::Rule *each) { return each->id.name() == name; });
    return rule ? (*rule)->id : MessageId::ownNamed(name);
}

std::optional<MessageId> messageIdAsTyped(const QString &nameOrCode)
{
    const QString plain = nameOrCode.normalized(QString::NormalizationForm_KC).trimmed().toLower().replace(u'ー', '-');
    const std::optional<MessageId> byCode = messageIdWithCode(plain.toInt());
    return byCode ? byCode : messageIdNamed(plain);
}

} // namespace gpuready
