#include "core/text/Wording.h"

#include "core/text/SystemWording.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// In one pass, so that a "%2" in a user's path stays as it is.
QString filled(const QString &text, const QStringList &arguments)
{
    static const QRegularExpression placeholder("%([1-9])");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + arguments.value(match.captured(1).toInt() - 1);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace

Wording wordingOf(const Message &message)
{
    for (const auto table : {findingWording, libraryWording, systemWording, targetWording, errorWording, noteWording,
                             adviceWording, downloadWording}) {
        if (const std::optional<Wording> general = table(message.id)) {
            const Wording text = withCause(*general, message);
            return {filled(text.title, message.arguments), filled(text.detail, message.arguments),
                    filled(text.advice, message.arguments)};
        }
    }
    return {};
}

} // namespace gpuready
