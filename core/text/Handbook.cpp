#include "core/text/Handbook.h"

#include "core/base/Lists.h"
#include "core/rules/explain/Explain.h"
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

Wording wordingWithoutValues(Msg id)
{
    return wordingOf({id, QStringList(9, "…")});
}

QMap<Msg, SearchText> searchTexts()
{
    QMap<Msg, SearchText> texts;
    for (const Language language : allLanguages()) {
        const ScopedLanguage scope(language);
        for (const Msg id : handbookIds()) {
            const Wording wording = wordingWithoutValues(id);
            QStringList names{Message{id, {}}.name(), wording.title};
            QStringList rest{wording.detail, wording.advice};
            for (const Os os : {Os::Windows, Os::Linux}) {
                const Guide guide = guideOf(id, os).value_or(Guide());
                names << guide.name;
                rest << guide.breaks << guide.actions() << guide.avoid;
            }
            texts[id].names += foldedForSearch(names.join('\n') + '\n');
            texts[id].all += foldedForSearch((names + rest).join('\n') + '\n');
        }
    }
    return texts;
}

} // namespace

HandbookEntry HandbookEntry::of(Msg id, Os os)
{
    if (const std::optional<Guide> guide = guideOf(id, os))
        return {{id, {}}, guide->name, guide->breaks, {}, guide->steps, guide->avoid};
    const Wording wording = wordingWithoutValues(id);
    // Some details are nothing but their values.
    const bool saysSomething
        = std::any_of(wording.detail.begin(), wording.detail.end(), [](QChar each) { return each.isLetter(); });
    return {{id, {}}, wording.title, saysSomething ? wording.detail : QString(), wording.advice};
}

QList<Msg> handbookIds()
{
    QList<Msg> ids = filtered(Message::allIds(), [](Msg id) {
        return id < Msg::FitUnknownCuda || (id >= Msg::TestCrashed && id < Msg::SkippedNoGpu)
               || (id >= Msg::DownloadFailed && id != Msg::InstallerIsFinal && id != Msg::DefaultLinkLeft);
    });
    std::sort(ids.begin(), ids.end());
    return ids;
}

QList<Msg> searchHandbook(const QString &query)
{
    static const QRegularExpression between(R"([\s·・,、\x{3000}]+)");
    const QStringList numbers = query.split(between, Qt::SkipEmptyParts);
    QList<Msg> named;
    for (const QString &number : numbers) {
        if (const std::optional<Msg> id = Message::idAsTyped(number))
            named << *id;
    }
    if (named.size() == numbers.size())
        return named;
    static const QMap<Msg, SearchText> texts = searchTexts();
    const QStringList words = foldedForSearch(query).simplified().split(' ', Qt::SkipEmptyParts);
    const auto matching = [&](QString SearchText::*part) {
        return filtered(texts.keys(), [&](Msg id) {
            return std::all_of(words.begin(), words.end(),
                               [&](const QString &word) { return (texts[id].*part).contains(word); });
        });
    };
    QList<Msg> found = matching(&SearchText::names);
    for (const Explanation &explanation : explainLog(query).kinds)
        found << explanation.kind;
    QList<Msg> distinct;
    for (const Msg id : found + matching(&SearchText::all)) {
        if (!distinct.contains(id))
            distinct << id;
    }
    return distinct;
}

} // namespace gpuready
