#include "core/base/Version.h"

#include <QRegularExpression>

namespace gpuready {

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
    return parse(m_text.split('.').mid(0, count).join('.'));
}

bool Version::startsWith(const Version &prefix) const
{
    return isKnown() && prefix.isKnown() && first(prefix.partCount()) == prefix;
}

bool Version::isWithin(const Version &lowest, const Version &highest) const
{
    return isKnown() && *this >= lowest && first(highest.partCount()) <= highest;
}

std::strong_ordering Version::operator<=>(const Version &other) const
{
    return QVersionNumber::compare(m_number.normalized(), other.m_number.normalized()) <=> 0;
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
