#pragma once

#include "core/rules/findings/Case.h"

namespace gpuready::findings {

// The variable's value, and the start-up file or the registry key that gives it.
QStringList evidenceOfVariable(const Case &pc, const QString &name);
// The last line that spells the text out, else the last that could have worked it out.
QStringList linesThatSet(const Case &pc, const QString &name, const QString &text);
// "/home/me/.profile:3"
QString placeOf(const StartupLine &line);

} // namespace gpuready::findings
