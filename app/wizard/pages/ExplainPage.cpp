#include "app/wizard/pages/Page.h"
#include "core/base/Tr.h"
#include "core/system/platform/Host.h"

#include <QFileDialog>
#include <QPlainTextEdit>

namespace gpuready::wizard {

Page explainPage(Wizard &app)
{
    Session &session = app.session;
    Checking &checking = app.checking;
    const CheckState &state = checking.state();
    Page page{Tr::tr("Explain an error"), Tr::tr("Paste an error message or a whole log. It stays on this PC."),
              Tr::tr("Reading the log…")};
    auto *box = new QPlainTextEdit(state.log);
    box->setObjectName("logText");
    box->setAccessibleName(page.title);
    box->setTabChangesFocus(true);
    box->setFixedHeight(130);
    // Copying a long log at every key would be slow, so it is taken when the box goes or is asked about.
    const auto keep = [&checking, box] { checking.keepLog(box->toPlainText()); };
    QObject::connect(&session, &Session::changed, box, keep);
    const Handler open = [&checking, box] {
        if (const QString path = QFileDialog::getOpenFileName(box->window()); !path.isEmpty()) {
            box->clear();
            checking.explainFile(path);
        }
    };
    page.buttons = {{"back", Tr::tr("Check this PC"), [&session] { session.show(checkPage); }},
                    {"open", Tr::tr("&Open a log…"), open},
                    {"next", Tr::tr("&Explain"), [&checking, keep] {
                         keep();
                         checking.explain();
                     }}};
    page.body->add(box);
    addFailure(page, session);
    if (!state.reading)
        return page;

    for (const Explanation &explanation : state.reading->kinds)
        page.body->add(explanationCard(explanation, platform::hostOs()));
    if (!state.reading->harmlessLines.isEmpty())
        page.body->add(
            noticeCard(Shape::Tick, Tr::tr("This is not an install problem"), state.reading->harmlessLines.join('\n')));
    else if (state.reading->kinds.isEmpty())
        page.body->add(
            noticeCard(Shape::Info, Tr::tr("Not recognised"), Tr::tr("Try the whole log, or check this PC instead.")));
    return page;
}

} // namespace gpuready::wizard
