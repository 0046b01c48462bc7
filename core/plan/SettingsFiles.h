#pragma once

#include "core/base/Json.h"

// The files that carry the environment on Linux.
namespace gpuready {

// What programs need to be told.
struct Settings
{
    QString cudaRoot;
    QString cudnnRoot; // empty to leave CUDNN_PATH alone
    QStringList programFolders;
    QStringList libraryFolders;
    JSON_FIELDS(cudaRoot, cudnnRoot, programFolders, libraryFolders)

    QStringList allFolders() const;
    // Names and values.
    QList<std::pair<QString, QString>> rootVariables() const;
    QList<std::pair<QString, QStringList>> searchPaths() const;
};

enum class Syntax { Sh, Fish, Desktop, Loader };
JSON_NAMES(Syntax, "sh", "fish", "environment.d", "ld.so.conf")

QByteArray settingsText(Syntax syntax, const Settings &settings);
// The one line that a profile gets. It does nothing once the script is gone.
QString sourceLine(const QString &script);
QString systemSettingsPath(Syntax syntax);

} // namespace gpuready
