#pragma once

#include "core/rules/choose/OpenClRoute.h"
#include "core/rules/findings/Case.h"

// Commands for a person to run. Each is empty where this PC's packages are not known.
namespace gpuready::findings {

// One argument, for sh or for the Command Prompt.
QString commandWord(Os os, const QString &text);

inline constexpr const char *buildToolsCommand
    = "winget install Microsoft.VisualStudio.2022.BuildTools --override "
      "\"--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended\"";

inline constexpr const char *vcRuntimeCommand = "winget install --exact --id Microsoft.VCRedist.2015+.x64";

struct PackageNames
{
    QString debian; // and Ubuntu
    QString fedora;
    QString arch;
};
QStringList distributionCommands(const Snapshot &snapshot, const PackageNames &names);

// Never inside WSL or a container, whose driver is the host's. `branch` is the oldest that will do, if that matters.
QStringList driverCommands(const Snapshot &snapshot, const Catalog &catalog, int branch = 0);
QStringList bootImageCommands(const Snapshot &snapshot);
QStringList runtimeCommands(const OpenClRoute &route, const Snapshot &snapshot, const Catalog &catalog);
// Those for the first GPU, else for the CPU.
QStringList openClRuntimeCommands(const Case &pc);

} // namespace gpuready::findings
