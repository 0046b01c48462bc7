#pragma once

#include "app/wizard/Checking.h"
#include "app/wizard/Saving.h"
#include "app/wizard/Setup.h"
#include "app/wizard/Starting.h"
#include "app/wizard/Supporting.h"
#include "app/wizard/widgets/Views.h"

namespace gpuready::wizard {

struct PageButton
{
    QString name; // "next" is the main one
    QString text;
    Handler action;
    bool isEnabled = true;
};

// A screen, drawn from the session as it is now.
struct Page
{
    QString title;
    QString subtitle;
    QString waitingFor; // shown while work is running
    QList<PageButton> buttons;
    std::unique_ptr<Column> body = std::make_unique<Column>();
    QString banner;           // stays in view above the body
    bool fillsHeight = false; // its last widget takes the room that is left
};

// Back, the main button, and Cancel.
QList<PageButton> setupButtons(Setup &setup, const Handler &back, const Handler &next, bool canGoOn,
                               const QString &nextText = {});
// Why the latest work stopped, if it did; or the file that it saved.
void addFailure(Page &page, Session &session);

// Asks where, and gives an empty path if the user cancels. The extension of the name that is offered is kept.
QString askWhereToSave(const QString &offeredName);
QString askForReport();
// As a web page, which then opens in the browser: that is where it is printed from.
PageButton printButton(Session &session, const Document &document, const QString &offeredName);

Page homePage(Session &session, Setup &setup, Checking &checking, Starting &starting);
Page restorePage(Session &session);
Page backupsPage(Session &session);

Page pcPage(Session &session, Setup &setup);
Page goalPage(Session &session, Setup &setup, Starting &starting);
Page filesPage(Session &session, Setup &setup);
Page reviewPage(Session &session, Setup &setup);
Page installPage(Session &session, Setup &setup);

Page toolkitsPage(Session &session, Setup &setup);
Page projectPage(Session &session, Starting &starting);

Page testPage(Session &session, Setup &setup, Starting &starting);
Page checkPage(Session &session, Checking &checking);
Page fixPage(Session &session, Checking &checking, Setup &setup);
Page explainPage(Session &session, Checking &checking);

Page helpPage(Session &session, Checking &checking, Saving &saving, Supporting &supporting);
Page savePage(Session &session, Saving &saving);
Page stepsPage(Session &session, Checking &checking);

Page reportPage(Session &session, Supporting &supporting);
Page theirStepsPage(Session &session, Supporting &supporting);
Page comparePage(Session &session, Supporting &supporting);
Page fleetPage(Session &session, Supporting &supporting);
Page lookUpPage(Session &session, Supporting &supporting);

} // namespace gpuready::wizard
