#pragma once

#include "core/model/plan/Plan.h"

namespace gpuready {

// Throws Msg::InstallerNotTrusted, with the command to run by hand, unless the step's hash is a known one or the
// file bears NVIDIA's signature.
void requireTrustedInstaller(const RunInstaller &step, const QString &file, const QStringList &knownHashes);
// Throws for what is known to stop it, so that nothing is downloaded in vain.
void requireInstallerCanRun(Os os, const Version &cuda);

// Holds the latest run's logs, where the user can read them.
QString installerLogFolder(Scope scope);
// That run's exit code, the folder, and its last complaints.
QString installerLastWords(Os os);

} // namespace gpuready
