#include "core/base/Version.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// A part that is not there counts as 0.
std::strong_ordering compareParts(const QVersionNumber &a, const QVersionNumber &b, qsizetype count)
{
    for (qsizetype index = 0; index < count; ++index) {
        if (a.segmentAt(index) != b.segmentAt(index))
            return a.segmentAt(index) <=> b.segmentAt(index);
    }
    return std::strong_ordering::equal;
}

} // namespace

Version::Version(std::initializer_list<int> parts) : m_number(parts), m_text(m_number.toString()) {}

Version Version::parse(const QString &text)
{
    static const QRegularExpression dotted(R"(\A[0-9]{1,9}(\.[0-9]{1,9}){0,5}\z)");
    Version version;
    if (dotted.match(text).hasMatch()) {
        version.m_number = QVersionNumber::fromString(text);
        version.m_text = text;
    }
    return version;
}

Version Version::first(qsizetype count) const
{
    if (count >= partCount())
        return *this;
    Version start;
    start.m_number = QVersionNumber(m_number.segments().first(count));
    start.m_text = count > 0 ? m_text.section('.', 0, count - 1) : QString();
    return start;
}

bool Version::startsWith(const Version &prefix) const
{
    return isKnown() && prefix.isKnown() && std::is_eq(compareParts(m_number, prefix.m_number, prefix.partCount()));
}

bool Version::isWithin(const Version &lowest, const Version &highest) const
{
    return isKnown() && *this >= lowest && std::is_lteq(compareParts(m_number, highest.m_number, highest.partCount()));
}

std::strong_ordering Version::operator<=>(const Version &other) const
{
    return compareParts(m_number, other.m_number, std::max(partCount(), other.partCount()));
}

Capability Capability::parse(const QString &text)
{
    const Version version = Version::parse(text);
    return {version.major(), version.minor()};
}

QString Capability::toString() const
{
    return isKnown() ? Version{major, minor}.toString() : QString();
}

Version firstKnown(std::initializer_list<Version> versions)
{
    for (const Version &version : versions) {
        if (version.isKnown())
            return version;
    }
    return {};
}

Version cudaVersionFromNumber(int number)
{
    return number < 1000 ? Version() : Version{number / 1000, number % 1000 / 10};
}

Version cudnnVersionFromNumber(int number)
{
    const int majorUnit = number >= 90000 ? 10000 : 1000;
    return number < 1000 ? Version() : Version{number / majorUnit, number % majorUnit / 100, number % 100};
}

} // namespace gpuready
