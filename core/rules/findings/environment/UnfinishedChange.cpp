#include "core/rules/findings/Rule.h"

namespace gpuready::findings::unfinishedChange {

namespace {

struct Values
{
    QString change;
    FINDING_VALUES(change)
};

Findings detect(const Case &pc)
{
    if (pc.snapshot.unfinishedChange.isEmpty())
        return {};
    return {found(Severity::Error, noLayer, Values{.change = pc.snapshot.unfinishedChange})};
}

Wording words(const Values &values)
{
    return {.title = Tr::tr("An earlier change was interrupted"),
            .detail = Tr::tr("Change %1 is only partly done.").arg(values.change),
            .advice = Tr::tr("Finish it or roll it back, on the Home page or with “gpuready recover”."),
            .result = Tr::tr("The Home page no longer shows an interrupted change.")};
}

} // namespace

const Rule rule{.id = {551, "unfinished-change"}, .detect = detect, .words = wordedBy<words>};

} // namespace gpuready::findings::unfinishedChange
