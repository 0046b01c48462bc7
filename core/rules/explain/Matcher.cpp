#include "core/rules/explain/Matcher.h"

#include "core/base/Lists.h"

#include <cstring>

namespace gpuready {

namespace {

// What a token's expression can see, behind and ahead of its stem.
constexpr qsizetype tokenLookBehind = 48;
constexpr qsizetype tokenLookAhead = 400;
// The longest token that `before` or `after` is measured from.
constexpr qsizetype longestNeighbour = 100;
constexpr int stemHashBits = 16;
constexpr int mostRepeats = 200;

size_t stemBucket(const char16_t *start)
{
    quint64 characters = 0;
    static_assert(sizeof characters == Token::shortestStem * sizeof *start);
    std::memcpy(&characters, start, sizeof characters);
    return (characters * 0x9e3779b97f4a7c15ULL) >> (64 - stemHashBits);
}

bool areInOrder(const Version &a, const Version &b, VersionOrder order)
{
    if (!a.isKnown() || !b.isKnown())
        return false;
    switch (order) {
    case VersionOrder::Less: return a < b;
    case VersionOrder::Greater: return a > b;
    case VersionOrder::Different: return a != b;
    }
    return false;
}

// 0 for no match.
qsizetype matchedLength(const QRegularExpression &pattern, QStringView window, qsizetype offset,
                        std::optional<VersionOrder> order)
{
    const QString subject = QString::fromRawData(window.data(), window.size());
    const QRegularExpressionMatch match = pattern.match(subject, offset, QRegularExpression::NormalMatch,
                                                        QRegularExpression::DontCheckSubjectStringMatchOption);
    if (order && !areInOrder(Version::parse(match.captured("a")), Version::parse(match.captured("b")), *order))
        return 0;
    return match.capturedLength();
}

// The same for repeats of a message. Digits count only just after the stem, since the others are times and counters.
size_t surroundingsHash(QStringView text, qsizetype position)
{
    constexpr qsizetype behind = 40;
    constexpr qsizetype exact = 32;
    std::array<char16_t, 112> shape{};
    const qsizetype start = std::max<qsizetype>(0, position - behind);
    const QStringView nearby = text.mid(start, shape.size());
    std::transform(nearby.utf16(), nearby.utf16() + nearby.size(), shape.begin(),
                   [](char16_t c) { return c >= u'0' && c <= u'9' ? u'0' : c; });
    return qHash(text.mid(position, exact), qHashBits(shape.data(), sizeof shape));
}

} // namespace

Matcher::Matcher(const LogText &log, const QStringList &stems)
    : m_text(log.squeezed()), m_seams(log.seams()), m_stems(stems), m_positions(stems.size())
{
    const QStringView text = m_text;
    // Stems that share a bucket are chained.
    std::vector<qint16> firstInBucket(size_t{1} << stemHashBits, -1);
    QList<qint16> nextInBucket;
    for (const QString &stem : stems) {
        const auto index = static_cast<qint16>(nextInBucket.size());
        nextInBucket << std::exchange(firstInBucket[stemBucket(QStringView(stem).utf16())], index);
    }
    for (qsizetype i = 0; i + Token::shortestStem <= text.size(); ++i) {
        for (qint16 stem = firstInBucket[stemBucket(text.utf16() + i)]; stem >= 0; stem = nextInBucket.at(stem)) {
            const QString &wanted = stems.at(stem);
            const qsizetype last = i + wanted.size() - 1;
            if (last < text.size() && text[last] == wanted.back() && text.sliced(i, wanted.size()) == wanted)
                m_positions[stem] << i;
        }
    }
}

Term Matcher::occurring(const Term &term) const
{
    return filtered(term, [&](const Token &token) { return !m_positions[token.stem].isEmpty(); });
}

// Without the tokens that are nowhere in this log. Nothing if the rest cannot satisfy it.
std::optional<Signature> Matcher::narrowed(const Signature &signature) const
{
    Signature narrow = signature;
    for (Term *term : {&narrow.at, &narrow.before, &narrow.after, &narrow.unless})
        *term = occurring(*term);
    for (Term &term : narrow.with)
        term = occurring(term);
    const auto hasSides = [](const Signature &one) { return !one.before.isEmpty() || !one.after.isEmpty(); };
    if (hasSides(signature) != hasSides(narrow) || anyOf(narrow.with, [](const Term &term) { return term.isEmpty(); }))
        return std::nullopt;
    return narrow;
}

bool Matcher::hasStemIn(const Term &term, Span starts) const
{
    return anyOf(term, [&](const Token &token) {
        const QList<qsizetype> &positions = m_positions[token.stem];
        const auto next = std::lower_bound(positions.begin(), positions.end(), starts.start);
        return next != positions.end() && *next <= starts.end;
    });
}

bool Matcher::isWorthTrying(const Signature &signature, qsizetype position) const
{
    const Span around{position - signature.within, position + signature.within};
    if (anyOf(signature.with, [&](const Term &term) { return !hasStemIn(term, around); }))
        return false;
    const qsizetype reach = signature.gap + longestNeighbour;
    return (signature.before.isEmpty() && signature.after.isEmpty())
           || hasStemIn(signature.before, {position - reach, position})
           || hasStemIn(signature.after, {position, position + reach});
}

std::optional<Span> Matcher::matchAt(const Token &token, qsizetype position, std::optional<VersionOrder> order) const
{
    if (!token.pattern)
        return Span{position, position + m_stems[token.stem].size()};
    const qsizetype offset = std::min(position, tokenLookBehind);
    const auto lengthWithin = [&](qsizetype ahead) {
        return matchedLength(*token.pattern, m_text.mid(position - offset, offset + ahead), offset, order);
    };
    qsizetype length = lengthWithin(tokenLookAhead);
    // A number that ends its line may have been run into the next line's. Half a version must not be compared.
    const auto seam = std::upper_bound(m_seams.begin(), m_seams.end(), position);
    if (length == 0 && !order && seam != m_seams.end() && *seam - position < longestNeighbour)
        length = lengthWithin(*seam - position);
    return length == 0 ? std::nullopt : std::optional(Span{position, position + length});
}

std::optional<Span> Matcher::matchIn(const Term &term, Span starts, qsizetype earliestEnd) const
{
    for (const Token &token : term) {
        const QList<qsizetype> &positions = m_positions[token.stem];
        auto position = std::lower_bound(positions.begin(), positions.end(), starts.start);
        for (; position != positions.end() && *position <= starts.end; ++position) {
            if (const std::optional<Span> span = matchAt(token, *position, {}); span && span->end >= earliestEnd)
                return span;
        }
    }
    return std::nullopt;
}

Sighting Matcher::sightingAt(const Signature &signature, const Token &token, qsizetype position) const
{
    const std::optional<Span> at
        = isWorthTrying(signature, position) ? matchAt(token, position, signature.order) : std::nullopt;
    if (!at)
        return {};
    Sighting sighting{*at};
    if (!signature.before.isEmpty() || !signature.after.isEmpty()) {
        const qsizetype earliestEnd = position - signature.gap;
        std::optional<Span> side = matchIn(signature.after, {at->end, at->end + signature.gap});
        if (!side)
            side = matchIn(signature.before, {earliestEnd - longestNeighbour, position - 1}, earliestEnd);
        if (!side)
            return {};
        sighting << *side;
    }
    const Span around{position - signature.within, position + signature.within};
    for (const Term &term : signature.with) {
        const std::optional<Span> support = matchIn(term, around);
        if (!support)
            return {};
        sighting << *support;
    }
    return matchIn(signature.unless, around) ? Sighting() : sighting;
}

QList<Sighting> Matcher::findAll(const Signature &signature) const
{
    const std::optional<Signature> narrow = narrowed(signature);
    if (!narrow)
        return {};
    QList<Sighting> sightings;
    for (const Token &token : narrow->at) {
        for (const qsizetype position : m_positions[token.stem]) {
            if (Sighting sighting = sightingAt(*narrow, token, position); !sighting.isEmpty())
                sightings << std::move(sighting);
        }
    }
    return sightings;
}

const QList<qsizetype> &Matcher::unrepeatedPositions(qsizetype stem)
{
    if (!m_unrepeated.contains(stem)) {
        QHash<size_t, int> counts;
        m_unrepeated.insert(stem, filtered(m_positions.at(stem), [&](qsizetype position) {
                                return ++counts[surroundingsHash(m_text, position)] <= mostRepeats;
                            }));
    }
    return m_unrepeated[stem];
}

QList<Sighting> Matcher::findSome(const Signature &signature, qsizetype most)
{
    const std::optional<Signature> narrow = narrowed(signature);
    if (!narrow)
        return {};
    QList<Sighting> sightings;
    for (const Token &token : narrow->at) {
        for (const qsizetype position : unrepeatedPositions(token.stem)) {
            if (Sighting sighting = sightingAt(*narrow, token, position); !sighting.isEmpty())
                sightings << std::move(sighting);
            if (sightings.size() == most)
                return sightings;
        }
    }
    return sightings;
}

} // namespace gpuready
