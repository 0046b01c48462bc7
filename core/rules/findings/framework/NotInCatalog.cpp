#include "core/rules/findings/Rule.h"
#include "core/rules/findings/common/FrameworkState.h"

namespace gpuready::findings::notInCatalog {

namespace {

struct Values
{
    QString software;
    QString catalogDate;
    FINDING_VALUES(software, catalogDate)
};

// A recommendation gives it as a reason too.
Findings detect(const Case &pc)
{
    if (!pc.needs.hasRelease(pc.goal) || pc.needs.build || pc.has(tensorflowNativeWindows::rule)
        || pc.has(cpuOnlyBuild::rule) || pc.has(conflictingFrameworkPackages::rule)
        || pc.has(rocmBuildWithoutItsDriver::rule))
        return {};
    return {aboutFramework(pc, found(Severity::Info, noLayer,
                                     Values{.software = judgedRelease(pc).title(), .catalogDate = pc.catalog.date}))};
}

Wording words(const Values &values)
{
    //: %1 is a framework with its version, %2 a date.
    return {.title = Tr::tr("%1 is not in the catalog dated %2").arg(values.software, values.catalogDate),
            .detail = Tr::tr("It may still work."),
            .advice = Tr::tr("Check the version number, or update the catalog: under “Set up this PC”, or with "
                             "“gpuready catalog --update”.")};
}

} // namespace

const Rule rule{.id = Msg::NotInCatalog, .detect = detect, .words = wordedBy<words>};

} // namespace gpuready::findings::notInCatalog
