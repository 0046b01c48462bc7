#pragma once

#include "app/wizard/Session.h"
#include "core/flows/Fix.h"
#include "core/flows/LogCheck.h"
#include "core/rules/explain/Explain.h"
#include "core/rules/support/FixCode.h"

namespace gpuready::wizard {

struct CheckState
{
    std::optional<Goal> goal; // nothing until the user picks one
    QString python;
    QString app; // the program that was pointed at

    std::optional<FixProposal> fix;
    bool acceptsLicense = false;
    std::optional<Outcome> outcome;
    QList<Finding> fixed; // by the latest fix, for the check after it to confirm

    QString typedCode;
    std::optional<FixCode> spentCode; // one that found nothing to fix here

    QString log;
    std::optional<CheckedLog> checkedLog;
};

// Moves between the Check page, the review of a fix, and the reading of a log.
class Checking
{
public:
    explicit Checking(Session &session) : m_session(session) {}

    const CheckState &state() const { return m_state; }
    // Offers this PC, and the apps that a short search finds.
    void askWhatToCheck();
    QList<FoundApp> foundApps() const { return m_foundApps.value_or(QList<FoundApp>()); }
    void begin(Screen screen);
    // For the framework that it has.
    void checkEnvironment(const QString &python);
    void checkProgram(const QString &path);
    // What a set-up has just tested is what is fixed and checked from now on.
    void takeOver(const Goal &goal);
    void checkAgain();
    void testDeeply();
    void chooseGoal(const std::optional<Goal> &goal);
    void choosePython(const QString &path);

    void reviewFix(const QList<Finding> &findings);
    void acceptLicense(bool accepts);
    // `thenInstall` is called for what has to be downloaded.
    void applyFix(const std::function<void(const Goal &)> &thenInstall);

    // Checks this PC for the code's goal, and reviews the fixes that it names and this PC needs.
    void useCode();

    // These keep the text without redrawing the page that it is being typed into.
    void keepCode(const QString &text) { m_state.typedCode = text; }
    void keepLog(const QString &text) { m_state.log = text; }
    void explain();
    void explainFile(const QString &path);

private:
    void examine(Screen screen, const Session::AfterCheck &then = {}, Depth depth = Depth::Check);
    void read(const std::function<QString()> &text);

    Session &m_session;
    CheckState m_state;
    std::optional<QList<FoundApp>> m_foundApps; // nothing until a search has ended
};

} // namespace gpuready::wizard
