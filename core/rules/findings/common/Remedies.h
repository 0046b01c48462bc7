#pragma once

#include "core/rules/findings/Case.h"

// Remedies that several findings offer. For a framework in a known environment, they change only that environment.
namespace gpuready::findings {

// Installs what the goal lacks, for the toolkit that it has.
Remedy installWhatIsMissing(const Case &pc);
// The toolkit that `install` would pick for the goal, if there is one: an installed one, or a download.
QList<Remedy> useFittingToolkit(const Case &pc);
// A remedy that selects it; for one of conda's, the command.
void offerToSelect(const Case &pc, Finding &finding, const Toolkit &toolkit);

// The goal must be a framework whose environment and build are known.
Remedy bindTo(const Case &pc, const QStringList &folders, const Toolkit *toolkit = nullptr);
// Puts a folder where the goal's program looks first.
Remedy offerFolder(const Case &pc, const QString &folder);
// Makes the copies in `folder` load instead of their rivals. Nothing, if that cannot be done safely.
QList<Remedy> letWin(const Case &pc, const QString &folder, const QList<const LibraryCopy *> &rivals);
// Whether taking its folder off the search path would lose no other library.
bool isAloneInFolder(const Case &pc, const LibraryCopy &copy);

} // namespace gpuready::findings
