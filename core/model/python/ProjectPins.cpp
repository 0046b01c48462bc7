#include "core/model/python/ProjectPins.h"

#include "core/base/Error.h"
#include "core/base/Quoting.h"

namespace gpuready {

void ProjectPins::requireRoom() const
{
    if (requirements.size() + pipOptions.size() + directArguments.size() + condaPackages.size() > mostRequirements)
        throw Error(Msg::ProjectTooLarge, {fileNameOf(file), QString::number(mostRequirements)});
}

void ProjectPins::add(const QString &requirement, const QString &written)
{
    requireRoom();
    std::optional<Requirement> parsed = Requirement::parse(requirement);
    if (!parsed)
        refuse(written.isEmpty() ? requirement : written);
    if (!written.isEmpty())
        parsed->written = written;
    requirements << *parsed;
}

void ProjectPins::setPython(const QString &specifier, const QString &written)
{
    python = Requirement::parse("python" + specifier);
    if (!python)
        refuse(written);
    python->written = written;
}

void ProjectPins::refuse(const QString &line) const
{
    constexpr qsizetype longestShown = 200;
    throw Error(Msg::ProjectLineUnreadable, {fileNameOf(file), withoutLogins(line).trimmed().left(longestShown)});
}

} // namespace gpuready
