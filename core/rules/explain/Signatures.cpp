#include "core/rules/explain/Signatures.h"

#include "core/base/Embedded.h"
#include "core/rules/findings/AllRules.h"

namespace gpuready {

namespace {

struct WrittenSignature
{
    QStringList kinds;
    int weight = 0;
    QStringList at;
    std::optional<VersionOrder> order;
    QStringList before;
    QStringList after;
    int gap = 12;
    QList<QStringList> with;
    QStringList unless;
    int within = 200;
    JSON_FIELDS(kinds, weight, at, order, before, after, gap, with, unless, within)
};

struct WrittenSignatures
{
    QMap<QString, QStringList> words;
    QList<WrittenSignature> faults;
    QList<WrittenSignature> harmless;
    QList<WrittenSignature> ignored;
    JSON_FIELDS(words, faults, harmless, ignored)
};

class SignatureCompiler
{
public:
    SignatureCompiler(const WrittenSignatures &written, QStringList &stems) : m_words(written.words), m_stems(stems)
    {
        for (const MessageId id : allMessageIds())
            m_kinds.insert(id.name(), id);
    }

    QList<Signature> compile(const QList<WrittenSignature> &written)
    {
        QList<Signature> signatures;
        for (const WrittenSignature &one : written) {
            Signature signature{.weight = one.weight,
                                .at = term(one.at),
                                .order = one.order,
                                .before = term(one.before),
                                .after = term(one.after),
                                .gap = one.gap,
                                .unless = term(one.unless),
                                .within = one.within};
            for (const QString &name : one.kinds) {
                json::expect(m_kinds.contains(name), name);
                signature.kinds << m_kinds.value(name);
            }
            for (const QStringList &tokens : one.with)
                signature.with << term(tokens);
            signatures << signature;
        }
        return signatures;
    }

private:
    Term term(const QStringList &written)
    {
        Term tokens;
        for (const QString &text : written) {
            if (text.startsWith('@')) {
                json::expect(m_words.contains(text.mid(1)), text);
                tokens << term(m_words.value(text.mid(1)));
                continue;
            }
            // Shared, so that a word's expressions are compiled once.
            if (!m_tokens.contains(text))
                m_tokens.insert(text, token(QString(text).remove(' ')));
            tokens << m_tokens.value(text);
        }
        return tokens;
    }

    Token token(const QString &source)
    {
        static const QRegularExpression plainStart(R"(^(?:(?:[^\\.|?*+()\[\]{}^$]|\\[.+()\[\]])(?![?*{]))*)");
        const QString start = plainStart.match(source).captured();
        const QString stem = QString(start).remove('\\');
        json::expect(stem.size() >= Token::shortestStem && stem == stem.toLower(), source);
        if (!m_stems.contains(stem))
            m_stems << stem;
        if (start == source)
            return {m_stems.indexOf(stem), std::nullopt};
        // \G anchors it at the stem. As a match option, anchoring would switch the JIT compiler off.
        const QRegularExpression pattern("\\G(?:" + source + ")");
        json::expect(pattern.isValid(), source);
        return {m_stems.indexOf(stem), pattern};
    }

    QMap<QString, QStringList> m_words;
    QStringList &m_stems;
    QHash<QString, MessageId> m_kinds;
    QHash<QString, Token> m_tokens;
};

} // namespace

const Signatures &Signatures::builtIn()
{
    static const Signatures signatures = parse(embeddedFile("catalog/signatures.json"));
    return signatures;
}

Signatures Signatures::parse(const QByteArray &bytes)
{
    const auto written = json::read<WrittenSignatures>(json::parseObject(bytes));
    for (const WrittenSignature &fault : written.faults)
        json::expect(!fault.kinds.isEmpty(), fault.at.join('|'));
    Signatures signatures;
    signatures.faults = SignatureCompiler(written, signatures.faultStems).compile(written.faults);
    std::stable_sort(signatures.faults.begin(), signatures.faults.end(),
                     [](const Signature &a, const Signature &b) { return a.weight > b.weight; });
    SignatureCompiler notices(written, signatures.noticeStems);
    signatures.harmless = notices.compile(written.harmless);
    signatures.ignored = notices.compile(written.ignored);
    return signatures;
}

} // namespace gpuready
