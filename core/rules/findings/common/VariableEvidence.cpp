#include "core/rules/findings/common/VariableEvidence.h"

namespace gpuready::findings {

QString placeOf(const StartupLine &line)
{
    return line.file + ':' + QString::number(line.line);
}

QStringList linesThatSet(const Case &pc, const QString &name, const QString &text)
{
    QStringList literal;
    QStringList computed;
    for (const StartupLine &line : pc.snapshot.system.startupLines) {
        if (line.variable != name || line.hasStraySpace)
            continue;
        const bool isList = name == "PATH" || name == "LD_LIBRARY_PATH";
        if (isList ? line.value.contains(text) : line.value == text)
            literal = {placeOf(line)};
        else if (!isList && (line.value.contains('$') || line.value.contains('~') || line.value.contains('\\')))
            computed = {placeOf(line)};
    }
    return literal.isEmpty() ? computed : literal;
}

QStringList evidenceOfVariable(const Case &pc, const QString &name)
{
    const QString value = pc.environment.value(name);
    const Registry &registry = pc.snapshot.registry;
    const Scope scope = registry.user.contains(name) ? Scope::User : Scope::System;
    QStringList evidence = QStringList{pc.assignment(name)} + linesThatSet(pc, name, value);
    if (registry.of(scope).contains(name) && registry.expanded(scope, registry.of(scope)[name]) == value) {
        evidence << (scope == Scope::User ? R"(HKCU\Environment)"
                                          : R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment)");
    }
    return evidence;
}

} // namespace gpuready::findings
