#pragma once

#include "core/base/Paths.h"
#include "core/base/Version.h"
#include "core/system/python/Pip.h"
#include "core/system/python/SideBySide.h"

#include <QJsonArray>

namespace gpuready {

// The one that came with the program, else the one on PATH. Throws Msg::MicromambaMissing.
QString micromambaProgram();
// conda's records of all the packages that these would bring on that system. It downloads none.
QJsonArray solveWithConda(const QStringList &packages, Os os, const QString &bundle, const Monitor &monitor);
// Downloads them, and adds them to the channel in that bundle.
void addToCondaChannel(const QStringList &packages, Os os, const QString &bundle, const Monitor &monitor);

// Tells how many bytes micromamba has downloaded since this was called.
std::function<qint64()> condaByteCounter();
// Makes a folder of these packages, from conda-forge or from a bundle, and keeps a list of what it made.
PackageLane condaLane(const QString &prefix, const QStringList &packages, qint64 size, const QString &bundle);
// Removes what that made, also if it was interrupted, and nothing that has been added or edited since.
void removeCondaPrefix(const QString &prefix);

// A Python of that version, with a pip whose insides our scripts know, which it makes in that folder.
Pip temporaryPip(const Version &python, const QString &scratch, const Monitor &monitor);

} // namespace gpuready
