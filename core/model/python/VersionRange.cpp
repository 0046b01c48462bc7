#include "core/model/python/VersionRange.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// The first version that does not start with this one.
Version successorOf(const Version &prefix)
{
    QStringList parts = prefix.toString().split('.');
    parts.last() = QString::number(parts.last().toLongLong() + 1);
    return Version::parse(parts.join('.'));
}

VersionRange rangeOfClause(const QString &comparison, const Version &version, bool hasStar)
{
    if (comparison == "!=")
        return {};
    if (comparison == "~=")
        return VersionRange::spanning(version, version.first(std::max<qsizetype>(1, version.partCount() - 1)));
    if (comparison.startsWith('>'))
        return {.lowest = version, .excludesLowest = comparison == ">"};
    if (comparison.startsWith('<'))
        return {.highest = version, .excludesHighest = comparison == "<"};
    return hasStar ? VersionRange::spanning(version, version) : VersionRange{version, version};
}

} // namespace

std::optional<VersionRange> VersionRange::parse(const QString &specifier)
{
    static const QRegularExpression clause(R"(\A\s*(={2,3}|[!~<>]=|[<>])\s*v?(\d+(?:\.\d+)*)(\.\*)?[\w.+!-]*\s*\z)");
    VersionRange range;
    for (const QString &text : specifier.trimmed().split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = clause.match(text);
        if (!match.hasMatch())
            return std::nullopt;
        if (const Version version = Version::parse(match.captured(2)); version.isKnown())
            range = range & rangeOfClause(match.captured(1), version, match.hasCaptured(3));
    }
    return range;
}

VersionRange VersionRange::spanning(const Version &first, const Version &last)
{
    return {first, last.isKnown() ? successorOf(last) : Version(), false, last.isKnown()};
}

VersionRange VersionRange::operator&(const VersionRange &other) const
{
    VersionRange both = *this;
    if (other.lowest.isKnown()
        && (!lowest.isKnown() || other.lowest > lowest || (other.lowest == lowest && other.excludesLowest))) {
        both.lowest = other.lowest;
        both.excludesLowest = other.excludesLowest;
    }
    if (other.highest.isKnown()
        && (!highest.isKnown() || other.highest < highest || (other.highest == highest && other.excludesHighest))) {
        both.highest = other.highest;
        both.excludesHighest = other.excludesHighest;
    }
    return both;
}

bool VersionRange::isEmpty() const
{
    return lowest.isKnown() && highest.isKnown()
           && (lowest > highest || (lowest == highest && (excludesLowest || excludesHighest)));
}

QString VersionRange::toString() const
{
    if (only().isKnown() && !isEmpty())
        return "==" + only().toString();
    QStringList clauses;
    if (lowest.isKnown())
        clauses << (excludesLowest ? ">" : ">=") + lowest.toString();
    if (highest.isKnown())
        clauses << (excludesHighest ? "<" : "<=") + highest.toString();
    return clauses.join(',');
}

} // namespace gpuready
