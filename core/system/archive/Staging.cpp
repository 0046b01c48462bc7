#include "core/system/archive/Staging.h"

#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Host.h"

#include <QRandomGenerator>
#include <QStorageInfo>

namespace gpuready {

namespace {

constexpr const char *elsewherePrefix = ".gpuready-staging-";

QString uniqueName(const QString &prefix)
{
    return prefix + QString::number(QRandomGenerator::system()->generate64(), 16);
}

void removeStaging(const QString &record)
{
    const QString elsewhere = QString::fromUtf8(peekFile(record + "/elsewhere"));
    const bool isElsewhere = fileNameOf(elsewhere).startsWith(elsewherePrefix) && !QFileInfo(elsewhere).isSymLink();
    // The record is all that leads there, so it stays until that has gone.
    if (!isElsewhere || QDir(elsewhere).removeRecursively())
        QDir(record).removeRecursively();
}

} // namespace

Staging::Staging(const QString &targetFolder)
{
    const QString cache = platform::resolvedPath(platform::cacheFolder());
    m_madeFolders = missingFolders(cache);
    makeFolders(cache);
    m_record = uniqueName(cache + "/staging-");
    m_lock = std::make_unique<Lock>(m_record + ".lock");
    if (!m_lock->tryLock() || !platform::makePrivateFolder(m_record))
        throw Error(Msg::NoPermission, {QDir::toNativeSeparators(cache)});

    // Beside the toolkit, not in it, so that even a crash leaves nothing there.
    const QString beside = nearestExistingFolder(folderOf(targetFolder));
    const QStorageInfo volume(nearestExistingFolder(targetFolder));
    m_path = m_record;
    if (volume == QStorageInfo(cache) || volume != QStorageInfo(beside))
        return;
    const QString elsewhere = uniqueName(QDir(beside).filePath(elsewherePrefix));
    if (!attempt([&] { saveFile(m_record + "/elsewhere", elsewhere.toUtf8()); })
        && platform::makePrivateFolder(elsewhere))
        m_path = elsewhere;
}

Staging::~Staging()
{
    removeStaging(m_record);
    m_lock.reset();
    while (!m_madeFolders.isEmpty())
        QDir().rmdir(m_madeFolders.takeLast());
}

void Staging::clearStale()
{
    const QDir cache(platform::cacheFolder());
    // A crash may have left the lock alone.
    for (const QString &name : cache.entryList({"staging-*"}, QDir::Dirs | QDir::Files)) {
        const QString record = cache.filePath(name.section('.', 0, 0));
        Lock lock(record + ".lock");
        const bool isUnsigned = QFileInfo(lock.fileName()).size() == 0;
        if (isUnsigned ? lock.waitForIt() : lock.tryLock())
            removeStaging(record);
    }
}

} // namespace gpuready
