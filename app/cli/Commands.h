#pragma once

#include "app/cli/Reply.h"
#include "core/flows/Checkup.h"
#include "core/model/plan/ShellLines.h"
#include "core/model/report/Report.h"
#include "core/rules/choose/OtherPc.h"
#include "core/rules/choose/Recommendation.h"
#include "core/rules/support/FixCode.h"

namespace gpuready::cli {

struct Options
{
    std::optional<Goal> goal;
    QString archive;
    QString cudaPath;
    std::optional<Scope> scope;
    std::chrono::seconds timeLimit = defaultTimeLimit;
    bool quick = false;
    bool isDeep = false;
    bool acceptsLicense = false;
    bool skipsSelfTest = false;
    bool finishes = false;
    bool abandons = false;
    bool clears = false;
    bool isDryRun = false;
    bool isConfirmed = false;
    bool makesVenv = false;
    bool isForWholePc = false;
    bool runsProject = false;
    QString amdArchive;
    QString python;
    QString mirror;
    QString output;
    PcDescription pc;
    std::optional<Shell> shell; // to print lines for
    QStringList words;          // after the command's name
    Viewpoint viewpoint = Viewpoint::ThisProcess;
    QString report;
    QString fixCode;
    std::optional<Language> userLanguage;
    QString app;
    QString place;
    QString catalogFile;
    PendingCatalog catalog;
    bool updates = false;
    bool isVerbose = false;
    std::optional<FixCode> code; // once `fix` has read it

    // For a command that judges: with the Target, or else with the apps that can be found.
    ProbeOptions checkOptions() const
    {
        ProbeOptions options = probeOptions();
        options.app = app;
        options.isOnlyRead = quick && !app.isEmpty();
        options.findsApps = app.isEmpty() && python.isEmpty() && !goal;
        return options;
    }

    ProbeOptions probeOptions() const { return {quick, viewpoint, {cudaPath}, timeLimit, python}; }
};

// As the core stores it, from what the user typed.
QString absolutePath(const QString &typed);

// The same, but a bare name that is no file here is a program on the search path, as it is to a shell.
QString programMeant(const QString &typed);
// Throws, naming what has to be typed, if the value is empty.
QString required(const QString &value, const QString &name);

// In CheckCommands.cpp: they only look.
Exit check(const Options &options, Reply &reply);
Exit selftest(const Options &options, Reply &reply);
Exit history(const Options &options, Reply &reply);
// All but the next command, which the caller says last.
Exit reportAssessment(const Assessment &assessment, const Options &options, Reply &reply);
Assessment checkThisPc(const Options &options, Reply &reply);

// In SupportCommands.cpp: for asking for help, and for giving it.
Exit report(const Options &options, Reply &reply);
Exit walkthrough(const Options &options, Reply &reply);
Exit fixCode(const Options &options, Reply &reply);
Exit lookUp(const Options &options, Reply &reply);
Exit compare(const Options &options, Reply &reply);
Exit room(const Options &options, Reply &reply);
Exit writeHandbook(const Options &options, Reply &reply);
// The one in --report. It also says that this is someone else's PC.
Report openReport(const Options &options, Reply &reply);

// In StackCommands.cpp.
Exit recommend(const Options &options, Reply &reply);
void showRecommendation(const Recommendation &recommendation, const Snapshot &snapshot, Reply &reply);
// With --venv or its kin it has a recipe. `mirror` is the one to install from, if any.
Recommendation recommendationFor(const Options &options, const Snapshot &snapshot, const QString &mirror);
void requireConsentToDownload(const QList<Download> &downloads, const Options &options, Reply &reply);

Exit bundle(const Options &options, Reply &reply);
Exit use(const Options &options, Reply &reply);
Exit run(const Options &options, Reply &reply);

// In CatalogCommand.cpp.
Exit catalog(const Options &options, Reply &reply);
// Asks the makers of the goal for a release that the catalog lacks. If that fails, it says why and adds nothing.
Catalog catalogWithGoal(const Options &options, const Snapshot &snapshot, Reply &reply);

// In ProjectCommand.cpp.
Exit newProject(const Options &options, Reply &reply);

// In FixCommands.cpp.
Exit fix(const Options &options, Reply &reply);
Exit explain(const Options &options, Reply &reply);
QList<MessageId> kindsNamed(const QStringList &words);

// In InstallCommand.cpp.
Exit install(const Options &options, Reply &reply);
Exit installStack(Options options, const Snapshot &probed, Reply &reply);

// In InstalledCommands.cpp.
Exit listInstalled(const Options &options, Reply &reply);
Exit removeInstalled(const Options &options, Reply &reply);
Exit jupyter(const Options &options, Reply &reply);

// In ChangeCommands.cpp.
Exit undo(const Options &options, Reply &reply);
Exit recover(const Options &options, Reply &reply);
Exit backups(const Options &options, Reply &reply);

} // namespace gpuready::cli
