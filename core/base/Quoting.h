#pragma once

#include "core/base/Paths.h"

// Users' paths, as text that a shell takes literally.
namespace gpuready {

QString shQuoted(QString text);
QString fishQuoted(QString text);
QString powerShellQuoted(QString text);
// At a space, since half a name or half a token would no longer be recognised and masked.
QString cutAtSpace(const QString &text, qsizetype longest);

// With the names and passwords in its addresses taken out.
QString withoutLogins(QString text);
// For pasting into a terminal: a POSIX shell, or the Command Prompt. Only words that need quotes get them.
QString commandLine(Os os, const QStringList &words);

} // namespace gpuready
