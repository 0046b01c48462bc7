#pragma once

#include "core/rules/diagnose/Assessment.h"

namespace gpuready {

// Proven is for what a kernel has just run on. Found makes no such claim.
enum class Health { Proven, Found, Doubtful, Broken, Missing, NotChecked };
JSON_NAMES(Health, "proven", "found", "doubtful", "broken", "missing", "not-checked")

struct StackBlock
{
    Layer layer = Layer::Gpu;
    QString value; // a name or a version
    Health health = Health::NotChecked;
};

// The chain that the goal depends on, from the card up.
QList<StackBlock> stackOf(const Assessment &assessment);

} // namespace gpuready
