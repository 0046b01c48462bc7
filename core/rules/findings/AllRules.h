#pragma once

#include "core/rules/findings/Rule.h"

namespace gpuready {

// In the order of List.def.
const QList<const findings::Rule *> &allRules();
// Null for a message that is no finding.
const findings::Rule *ruleOf(MessageId id);
// Whether `fix` can fix a finding of this kind on some PC.
bool canBeFixed(MessageId kind);

// The findings' and the program's own, by number.
const QList<MessageId> &allMessageIds();
std::optional<MessageId> messageIdWithCode(int code);
std::optional<MessageId> messageIdNamed(const QString &name);
// Either of the two, in any letter case or in full-width characters.
std::optional<MessageId> messageIdAsTyped(const QString &nameOrCode);

} // namespace gpuready
