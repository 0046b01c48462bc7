#include "core/text/Handbook.h"

#include "core/base/Lists.h"
#include "core/rules/explain/Explain.h"
#include "core/rules/findings/AllRules.h"
#include "core/text/Language.h"
#include "core/text/Wording.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

struct SearchText
{
    QString names;
    QString all;
};

QString foldedForSearch(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().replace(u'’', '\'');
}

Wording wordingWithoutValues(MessageId id)
{
    return wordingOf({id, QStringList(9, "…")});
}

QMap<MessageId, SearchText> searchTexts()
{
    QMap<MessageId, SearchText> texts;
    for (const Language language : allLanguages()) {
        const ScopedLanguage scope(language);
        for (const MessageId id : handbookIds()) {
            const Wording wording = wordingWithoutValues(id);
            QStringList names{id.name(), wording.title};
            QStringList rest{wording.detail, wording.advice};
            for (const Os os : {Os::Windows, Os::Linux}) {
                if (const std::optional<Guide> guide = guideOf(id, os)) {
                    names << guide->name;
                    rest << guide->breaks << guide->actions() << guide->avoid;
                }
            }
            texts[id].names += foldedForSearch(names.join('\n') + '\n');
            texts[id].all += foldedForSearch((names + rest).join('\n') + '\n');
        }
    }
    return texts;
}

} // namespace

HandbookEntry HandbookEntry::of(MessageId id, Os os)
{
    if (const std::optional<Guide> guide = guideOf(id, os))
        return {{id, {}}, guide->name, guide->breaks, {}, guide->steps, guide->avoid};
    const Wording wording = wordingWithoutValues(id);
    // Some details are nothing but their values.
    const bool saysSomething
        = std::any_of(wording.detail.begin(), wording.detail.end(), [](QChar each) { return each.isLetter(); });
    return {{id, {}}, wording.title, saysSomething ? wording.detail : QString(), wording.advice};
}

QList<MessageId> handbookIds()
{
    return filtered(allMessageIds(), [](MessageId id) {
        return id < Msg::FitUnknownCuda || (id >= Msg::TestCrashed && id < Msg::SkippedNoGpu)
               || (id >= Msg::DownloadFailed && id != Msg::InstallerIsFinal && id != Msg::DefaultLinkLeft);
    });
}

QList<MessageId> searchHandbook(const QString &query)
{
    static const QRegularExpression between(R"([\s·・,、\x{3000}]+)");
    const QStringList numbers = query.split(between, Qt::SkipEmptyParts);
    QList<MessageId> named;
    for (const QString &number : numbers) {
        if (const std::optional<MessageId> id = messageIdAsTyped(number))
            named << *id;
    }
    if (named.size() == numbers.size())
        return named;
    static const QMap<MessageId, SearchText> texts = searchTexts();
    const QStringList words = foldedForSearch(query).simplified().split(' ', Qt::SkipEmptyParts);
    const auto matching = [&](QString SearchText::*part) {
        return filtered(texts.keys(), [&](MessageId id) {
            return std::all_of(words.begin(), words.end(),
                               [&](const QString &word) { return (texts[id].*part).contains(word); });
        });
    };
    QList<MessageId> found = matching(&SearchText::names);
    for (const Explanation &explanation : explainLog(query).kinds)
        found << explanation.kind;
    QList<MessageId> distinct;
    for (const MessageId id : found + matching(&SearchText::all)) {
        if (!distinct.contains(id))
            distinct << id;
    }
    return distinct;
}

} // namespace gpuready
