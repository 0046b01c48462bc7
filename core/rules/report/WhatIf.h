#pragma once

#include "core/model/report/Report.h"
#include "core/rules/diagnose/Assessment.h"

namespace gpuready {

// "What if they wanted this?" Nothing keeps what the report says.
struct WhatIf
{
    std::optional<Goal> goal;
    QString python; // an interpreter or its environment's folder, as that PC spells it
};

// By this release's rules, and from the report alone. Throws Msg::NotAPython for an environment that it lacks.
Assessment assess(const Report &report, const Catalog &catalog, const WhatIf &whatIf = {});

} // namespace gpuready
