#pragma once

// What a plan would do to the Python environments that it is not for.

#include "core/model/catalog/Catalog.h"
#include "core/model/plan/Plan.h"
#include "core/model/snapshot/Snapshot.h"

namespace gpuready {

// A framework that finds all its libraries now, and would find others or none.
struct Bystander
{
    const Python *python = nullptr;
    QString module;
    Binding binding;                      // to what it should go on loading
    const Cudnn *replacedCudnn = nullptr; // its own, whose files the plan replaces, and which must be copied first
};

// Pointers point into the snapshot. `target` is the interpreter that may change.
QList<Bystander> bystandersOf(const Plan &plan, const Snapshot &snapshot, const Catalog &catalog,
                              const QString &target);

} // namespace gpuready
