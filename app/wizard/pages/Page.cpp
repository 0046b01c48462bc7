#include "app/wizard/pages/Page.h"

#include "core/text/Tr.h"

namespace gpuready::wizard {

QList<PageButton> setupButtons(Setup &setup, const Handler &back, const Handler &next, bool canGoOn,
                               const QString &nextText)
{
    return {{"back", Tr::tr("< &Back"), back},
            {"next", nextText.isEmpty() ? Tr::tr("&Next >") : nextText, next, canGoOn},
            {"leave", Tr::tr("Cancel"), [&setup] { setup.leave(); }}};
}

void addFailure(Page &page, Session &session)
{
    if (const std::optional<Message> &failure = session.job().failure())
        page.body->add(findingCard({*failure, failure->id == Msg::Cancelled ? Severity::Info : Severity::Error}));
}

} // namespace gpuready::wizard
