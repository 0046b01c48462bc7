#pragma once

#include "core/model/catalog/Goal.h"

namespace gpuready {

// The GPU wheels of a framework's releases from `from` to `to`, which share their needs.
struct FrameworkBuild
{
    Workload workload = allFrameworks().first();
    Version from;
    Version to;           // unknown while it is the current line
    std::optional<Os> os; // nothing means both

    QString package; // as pip takes it; empty if PyPI has none
    QString variant;
    QString index;
    bool isExperimental = false;
    QStringList pins;
    Version pythonFrom;
    Version pythonTo;

    bool bringsCuda = false; // then only the driver is needed
    Version cudaFrom;
    Version cudaTo;
    Version testedCuda;
    Version cudnn; // the one it was built with; later ones of that major serve too. Unknown if it uses none
    QList<Part> parts;

    Capability lowest;
    Capability highest;
    QList<Capability> targets;      // of its finished code, where they are known
    QList<Capability> exactTargets; // those of them whose code serves no later card
    Capability ptx;                 // the lowest that it holds PTX for
    Version ptxCuda;                // that made the PTX, which no older driver can compile
    bool needsExecutableStack = false;

    JSON_FIELDS(workload, from, to, os, package, variant, index, isExperimental, pins, pythonFrom, pythonTo, bringsCuda,
                cudaFrom, cudaTo, testedCuda, cudnn, parts, lowest, highest, targets, exactTargets, ptx, ptxCuda,
                needsExecutableStack)

    // Whether one of its releases starts with these numbers. Unknown stands for any.
    bool includes(const Version &prefix) const
    {
        return !prefix.isKnown()
               || (prefix >= from.first(prefix.partCount()) && (!to.isKnown() || prefix.first(to.partCount()) <= to));
    }

    // Finished code also serves a later card of its own major.
    bool hasCodeFor(Capability gpu) const
    {
        const auto serves = [&](Capability target) {
            return exactTargets.contains(target) ? target == gpu : target.major == gpu.major && target <= gpu;
        };
        return !gpu.isKnown() || targets.isEmpty() || std::any_of(targets.begin(), targets.end(), serves);
    }
    bool hasPtxFor(Capability gpu) const { return ptx.isKnown() && gpu >= ptx; }
    bool runsOn(Capability gpu) const
    {
        return !gpu.isKnown()
               || (gpu >= lowest && (!highest.isKnown() || gpu.major <= highest.major)
                   && (hasCodeFor(gpu) || hasPtxFor(gpu)));
    }
    bool isMeantBy(const Goal &goal) const
    {
        return workload == goal.workload && includes(goal.version)
               && (goal.variant.isEmpty() || variant == goal.variant)
               && (!to.isKnown() || to >= goal.oldest.first(to.partCount()));
    }

    Capability oldestGpu() const { return targets.value(0, lowest); }
};

} // namespace gpuready
