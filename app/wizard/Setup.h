#pragma once

#include "app/wizard/Session.h"
#include "app/wizard/Task.h"
#include "core/flows/CatalogUpdate.h"
#include "core/flows/Installation.h"
#include "core/flows/Supplies.h"
#include "core/rules/environment/ChooseEnvironment.h"
#include "core/system/archive/AmdArchiveReader.h"

#include <QTimer>

namespace gpuready::wizard {

// What has been chosen on the Set up pages.
struct SetupState
{
    Snapshot snapshot;
    Task task = Task::Cuda;
    Goal goal;
    std::optional<Toolkit> toolkit;     // for the goal CUDA: the installed one to use, rather than a download
    std::optional<Scope> scope;         // nothing until the user overrides the default
    bool onlySwitches = false;          // from the list of toolkits
    std::optional<ProjectPins> project; // in place of the goal
    std::optional<Route> route;         // nothing until the user overrides the default
    std::optional<Message> whyNotOwn;   // once the channel has been asked
    QString place;                      // of the new environment, unless it is the usual one

    Recommendation recommendation;
    std::optional<Selection> selection; // nothing while the goal cannot go ahead

    std::optional<AmdArchive> amdArchive;
    std::optional<CatalogUpdate> catalogUpdate;
    QList<License> licensesForUpdate; // of the Python that it has asked for

    QStringList offeredArchives;
    QString archivePath; // the user's own cuDNN: also while it is being opened, or after it was refused
    std::optional<OpenedArchive> archive;
    bool acceptsLicense = false;
    std::optional<Supplies> supplies;

    bool wantsVenv = true;
    std::optional<BundleContents> bundle;
    std::optional<Installation> installation; // from the review on
    std::optional<Outcome> outcome;

    // All that the user has no file for; and those of them that come from NVIDIA, before the review.
    QList<Download> allDownloads() const;
    QList<Download> downloads() const;
    bool isOwnRoute() const { return recommendation.recipe && recommendation.recipe->route == Route::Own; }
    bool takesArchive() const { return selection && selection->usesCudnn() && !isOwnRoute(); }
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
    // What a task's card says of it before it is chosen.
    Recommendation adviceFor(Task task) const;
    void chooseTask(Task task);
    // The task stays, if the goal serves it.
    void chooseGoal(const Goal &goal);
    void chooseProject(const QString &fileOrFolder);
    // Nothing means a new one.
    void chooseToolkit(const std::optional<Toolkit> &toolkit);
    void chooseToolkitFolder(const QString &folder);
    void setAdministrator(bool hasPassword);
    // Once it has asked for licenses, doing it again accepts them.
    void updateCatalog();
    void reviewAmdArchive(const QString &path);

    void showToolkits();
    void switchTo(const Toolkit &toolkit);

    void showFiles();
    // With a new environment, on that route.
    Recommendation recommendationOn(Route route) const;
    void chooseRoute(Route route);
    void wantVenv(bool wants);
    // The environment gets a new folder in there.
    void choosePlace(const QString &parent);
    // An empty path means no archive.
    void chooseArchive(const QString &path);
    void chooseMirror(const QString &folder);
    void acceptLicense(bool accepts);
    bool canReview() const;

    void review();
    void chooseScope(Scope scope);
    void install();
    void retry();
    void test();

private:
    void advise();
    Route usualRouteFor(const Goal &goal) const;
    void askChannel();
    void dropFiles();
    void dropStaging();
    Installation installationAsChosen(const Selection &selection) const;
    void download();
    void pickUpDownload();
    void propose();
    void afterChange(const Outcome &outcome);
    void applyWhatIsDue();

    Session &m_session;
    const Source m_givenSource;
    Source m_source; // with the folder that was chosen in this set-up, if any
    SetupState m_state;
    QTimer m_pickUp;
    qint64 m_pickedUpSize = -1;
};

} // namespace gpuready::wizard
