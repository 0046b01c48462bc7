#pragma once

#include "app/wizard/Checking.h"
#include "app/wizard/Saving.h"
#include "app/wizard/Setup.h"
#include "app/wizard/Starting.h"
#include "app/wizard/Supporting.h"
#include "app/wizard/Working.h"

namespace gpuready::wizard {

// All of the wizard's state, and what changes it. Pages hold none of their own.
struct Wizard
{
    Wizard(const Catalog &catalog, const Source &source, const Examiner &examiner)
        : session(catalog, examiner), setup(session, source)
    {}

    Session session;
    Setup setup;
    Checking checking{session};
    Starting starting{session};
    Working working{session};
    Saving saving{session};
    Supporting supporting{session};
};

} // namespace gpuready::wizard
