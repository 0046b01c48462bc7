#include "core/rules/findings/common/ToolkitState.h"

#include "core/model/catalog/Components.h"
#include "core/model/catalog/LibraryNames.h"

namespace gpuready::findings {

bool toolkitSuits(const Case &pc)
{
    return pc.needs.usesToolkit && pc.toolkit && pc.needs.accepts(pc.toolkit->version);
}

bool isToolkitUsable(const Case &pc)
{
    return toolkitSuits(pc) && componentsLeftOutByInstaller(*pc.toolkit).isEmpty();
}

bool isRuntimeOffPath(const Case &pc)
{
    return hasLibraries(*pc.toolkit) && !pc.resolve(cudartName(pc.snapshot.os, pc.toolkit->version));
}

bool hasLibraries(const Toolkit &toolkit)
{
    return toolkit.version.isKnown() && toolkit.parts != QList{Part::Compiler};
}

// NVIDIA's Windows installer stops at the component that fails, and leaves those that came before it.
QStringList componentsLeftOutByInstaller(const Toolkit &toolkit)
{
    if (!toolkit.parts.contains(Part::Compiler)
        || !toolkit.path.contains("/NVIDIA GPU Computing Toolkit/", Qt::CaseInsensitive))
        return {};
    QStringList missing;
    for (const Part part : {Part::Runtime, Part::Blas}) {
        if (!toolkit.parts.contains(part))
            missing << componentsOf(part).first();
    }
    return missing;
}

const Toolkit *otherSuitingToolkit(const Case &pc)
{
    return findIn(pc.snapshot.toolkits, [&](const Toolkit &toolkit) { return pc.needs.accepts(toolkit.version); });
}

QString releaseInUse(const Case &pc)
{
    return pc.toolkit->version.first(2).toString();
}

Severity severityForBuilds(const Case &pc)
{
    return pc.goal.isStated ? Severity::Warning : Severity::Info;
}

} // namespace gpuready::findings
