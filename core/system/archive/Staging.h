#pragma once

#include "core/system/io/Lock.h"

#include <QStringList>

#include <memory>

namespace gpuready {

// A private folder for unpacked files, removed with this object.
class Staging
{
public:
    // On the same volume as the target where possible, so that installing is renaming.
    explicit Staging(const QString &targetFolder);
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    const QString &path() const { return m_path; }

    // Removes what crashed runs have left.
    static void clearStale();

private:
    QStringList m_madeFolders;
    QString m_record; // a locked folder in the cache: holds the files, or the name of the folder that does
    QString m_path;
    std::unique_ptr<Lock> m_lock;
};

} // namespace gpuready
