#pragma once

#include "app/wizard/Session.h"
#include "core/flows/Installation.h"
#include "core/flows/Supplies.h"
#include "core/system/archive/AmdArchiveReader.h"

#include <QTimer>

namespace gpuready::wizard {

// What has been chosen on the Set up pages.
struct SetupState
{
    Snapshot snapshot;
    Goal goal;
    std::optional<Toolkit> toolkit; // for the goal CUDA: the installed one to use, rather than a download
    std::optional<Scope> scope;     // nothing until the user overrides the default
    bool onlySwitches = false;      // from the list of toolkits

    Recommendation recommendation;
    std::optional<Selection> selection; // nothing while the goal cannot go ahead

    std::optional<AmdArchive> amdArchive;

    QStringList offeredArchives;
    QString archivePath; // the user's own cuDNN: also while it is being opened, or after it was refused
    std::optional<OpenedArchive> archive;
    bool acceptsLicense = false;
    std::optional<Supplies> supplies;

    bool wantsVenv = true;
    std::optional<Installation> installation; // from the review on
    std::optional<Outcome> outcome;

    // Those of the selection's that the user has no file for.
    QList<Download> downloads() const;
    bool areFilesDone() const { return installation && installation->areFilesDone(); }
};

// Moves through the Set up pages. Changing a choice drops all that was built on it.
class Setup
{
public:
    Setup(Session &session, Source source);

    const SetupState &state() const { return m_state; }
    const Source &source() const { return m_source; }
    const Catalog &catalog() const { return m_session.catalog(); }
    // Lets go of what has been unpacked.
    void leave();

    // With a goal, goes on to its page.
    void begin(const std::optional<Goal> &goal = {});
    void showGoal();
    void chooseGoal(const Goal &goal);
    // Nothing means a new one.
    void chooseToolkit(const std::optional<Toolkit> &toolkit);
    void chooseToolkitFolder(const QString &folder);
    void setAdministrator(bool hasPassword);
    void reviewAmdArchive(const QString &path);

    void showToolkits();
    void switchTo(const Toolkit &toolkit);

    void showFiles();
    // An empty path means no archive.
    void chooseArchive(const QString &path);
    void chooseMirror(const QString &folder);
    void acceptLicense(bool accepts);
    bool canReview() const;

    void review();
    void chooseScope(Scope scope);
    void wantVenv(bool wants);
    void install();
    void retry();
    void test();

private:
    void advise();
    void dropFiles();
    void dropStaging();
    Installation installationAsChosen(const Selection &selection) const;
    void download();
    void pickUpDownload();
    void propose();
    void afterChange(const Outcome &outcome);
    void applyWhatIsDue();

    Session &m_session;
    Source m_source;
    SetupState m_state;
    QTimer m_pickUp;
    qint64 m_pickedUpSize = -1;
};

} // namespace gpuready::wizard
