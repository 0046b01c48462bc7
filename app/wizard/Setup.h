#pragma once

#include "app/wizard/Session.h"
#include "core/flow/Install.h"

namespace gpuready::wizard {

// What has been chosen on the Set up pages.
struct SetupState
{
    Snapshot snapshot;
    Goal goal;
    std::optional<Toolkit> toolkit;
    std::optional<Scope> scope; // nothing until the user overrides the default

    QStringList offeredArchives;
    QString archivePath; // also while it is being opened, or after it was refused
    std::optional<OpenedArchive> archive;
    bool acceptsLicense = false;

    std::optional<Proposal> proposal;
    std::optional<Outcome> outcome;
};

// Moves through the Set up pages. Changing a choice drops all that was built on it.
class Setup
{
public:
    explicit Setup(Session &session) : m_session(session) {}

    const SetupState &state() const { return m_state; }
    // Lets go of the unpacked archive.
    void leave();

    void begin();
    void chooseGoal(Workload workload);
    void chooseToolkit(const Toolkit &toolkit);
    void chooseToolkitFolder(const QString &folder);

    void showFiles();
    // An empty path means no archive.
    void chooseArchive(const QString &path);
    void acceptLicense(bool accepts);
    bool canReview() const;

    void review();
    void chooseScope(Scope scope);
    void install();
    void test();

private:
    void dropArchive();
    void propose();

    Session &m_session;
    SetupState m_state;
};

} // namespace gpuready::wizard
