#pragma once

#include "app/wizard/widgets/Blocks.h"
#include "core/model/diagnosis/Finding.h"
#include "core/rules/diagnose/LoadOrder.h"
#include "core/rules/explain/Explain.h"

// What is wrong, and what to do about it.
namespace gpuready::wizard {

// The property of each widget that shows an error, by which the window knows to offer a report.
inline constexpr const char *showsError = "showsError";

QWidget *findingCard(const Finding &finding);
// With the kind's guide behind a button, and a Fix button if `fix` is set and the finding has fixes.
QWidget *findingCard(const Finding &finding, Os os, const Handler &fix);
QWidget *explanationCard(const Explanation &explanation, Os os);
// Every copy of each library, in the loader's order.
QWidget *loadOrderTable(const QList<LoadOrder> &orders, Os os);

} // namespace gpuready::wizard
