#pragma once

#include "core/model/snapshot/Environment.h"
#include "tests/support/Files.h"
#include "tests/support/pure/Suite.h"

#include <QTemporaryDir>

namespace gpuready::tests {

struct CliResult
{
    int exitCode = -1;
    QJsonValue json;
    QString output;

    QStringList findingIds() const;
    // The first result with this id.
    QJsonValue test(const QString &id) const;
};

// A PC of its own for one test: a throw-away home on Linux, and on Windows the registry of a throw-away Wine prefix,
// which is put back afterwards. Everything that the test starts inherits it.
class Sandbox
{
public:
    Sandbox();
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    // False on a Windows that is somebody's own.
    static bool isPossible();

    QString path(const QString &relative) const { return m_root + '/' + relative; }
    QString home() const { return path("home"); }
    static QString downloads();
    static QString programFiles();

    // With a stand-in runtime and cuBLAS, laid out as NVIDIA's installer does. Returns its root.
    static QString addToolkit(const QString &root, const Version &cuda);
    static QString libraryFolder(const QString &toolkit);
    // Puts a stand-in driver on the library path.
    void addDriver() const;
    // For this process, and for a new terminal.
    static void setVariable(const QString &name, const QString &value);
    static void prependLibraryPath(const QString &folder);
    QString addArchive(const QString &name, const Items &items) const;

    // All that an install may change, but for the journal.
    QMap<QString, QString> state() const;
    // Runs the console program with --json.
    static CliResult run(const QStringList &arguments);
    static CliResult runPlain(const QStringList &arguments);
    static QStringList installArguments(const QString &archive, const QString &toolkit);

private:
    QTemporaryDir m_folder;
    QString m_root;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QMap<Scope, StoredVariables> m_registry;
};

} // namespace gpuready::tests

#define REQUIRE_SANDBOX()                                                                                              \
    if (!Sandbox::isPossible())                                                                                        \
    QSKIP("It changes the registry, so it runs only where GPUREADY_THROWAWAY_WINDOWS is set.")
