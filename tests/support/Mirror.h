#pragma once

#include "core/model/catalog/Catalog.h"
#include "tests/support/Sandbox.h"

namespace gpuready::tests {

// A folder laid out like NVIDIA's server, with stand-ins for CUDA 11.8 and 12.4 and cuDNN 8.9 and 9.1 in the
// redistributable layout, and for CUDA 10.1's installer and cuDNN 7.6.5; and a catalog with their hashes.
class Mirror
{
public:
    explicit Mirror(const Sandbox &pc);

    const QString &folder() const { return m_folder; }
    QString catalog() const { return m_folder + "/catalog.json"; }
    const QList<Download> &downloads() const { return m_downloads; }
    // The first file whose address holds that text.
    QString file(const QString &partOfName) const;
    // Puts the catalog where the worker believes it. Only for a throw-away Windows.
    void trustAsAdministrator() const;
    QStringList installArguments(const QString &goal, const QString &address = {}) const;

private:
    void add(Download download, const QByteArray &bytes, bool hasKnownHash = true);
    void addArchive(Download download, const Items &items);
    void addRelease(const Version &cuda);
    void addCudnn(const Version &version, int cuda, const Items &items);

    QString m_folder;
    QList<Download> m_downloads;
};

// A wheel that pip installs as that package and version. Returns its path.
QString addWheel(const QString &folder, const QString &package, const QString &version, Items files = {},
                 const QString &metadata = {});
// An environment as `python -m venv` and pip leave it, with these "name-version" packages. Returns its interpreter.
QString addVenv(const QString &prefix, const QString &python, const QStringList &packages);

} // namespace gpuready::tests
