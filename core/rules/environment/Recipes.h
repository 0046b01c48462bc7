#pragma once

#include "core/rules/choose/Recommendation.h"

// What choosing for a goal and for a project share.
namespace gpuready {

// The versions that a new environment could have, the best first: those of this PC's Pythons, with the named one
// first, and then those that can be fetched.
QList<Version> pythonsToChooseFrom(const QString &named, const Snapshot &snapshot, const Catalog &catalog);
// For one framework, on that route; or for the whole PC, where its libraries come in no other way. It has a recipe
// without a Python, unless nothing fits or the framework is there.
Recommendation recommendOnRoute(const Goal &goal, Route route, const Snapshot &snapshot, const Catalog &catalog);
// Gives the recipe that version: a Python of this PC's, else one to fetch.
void settlePython(Recommendation &answer, const Version &version, const QString &named, const Snapshot &snapshot,
                  const Catalog &catalog);

} // namespace gpuready
