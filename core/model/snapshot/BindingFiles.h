#pragma once

// The files in site-packages that make a binding. The list is a stored format: see docs/formats.md.

#include "core/model/snapshot/Python.h"

namespace gpuready {

inline constexpr const char *bindingDataName = "gpuready-binding.json";

// Nothing for bytes that are no such list.
Bindings bindingsIn(const QByteArray &bytes);
// The prefix of the one Python that the list is for. Empty if it is for whichever reads it.
QString prefixBoundBy(const QByteArray &bytes);
// Names and texts, in an order of writing in which none is used before what it needs is there.
QList<std::pair<QString, QString>> bindingFiles(const Bindings &bindings, const Version &python, const QString &prefix);

} // namespace gpuready
