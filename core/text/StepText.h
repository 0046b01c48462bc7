#pragma once

#include "core/model/plan/Plan.h"

namespace gpuready {

// A step as a review shows it.
struct StepText
{
    QString verb;
    QString folder;  // of a file; empty for anything else
    QString subject; // a variable's name, or a file's with its link target
    QString remark;  // a size, or whose variable it is
    QString before;  // of a variable
    QString after;   // of a variable, or what a file is given to hold

    QString line(Os os) const;
};

enum class Direction { Forwards, Backwards };

StepText textOf(const Step &step, Os os, Direction direction = Direction::Forwards);

} // namespace gpuready
