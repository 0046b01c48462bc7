#pragma once

#include <QString>
#include <QVersionNumber>

#include <compare>

namespace gpuready {

// A dotted version, compared as integers (9.10 > 9.9). A default-constructed one is unknown.
class Version
{
public:
    Version() = default;
    Version(std::initializer_list<int> parts);

    // Unknown unless the whole text is a version.
    static Version parse(const QString &text);

    bool isKnown() const { return !m_number.isNull(); }
    qsizetype partCount() const { return m_number.segmentCount(); }
    int major() const { return m_number.majorVersion(); }
    int minor() const { return m_number.minorVersion(); }

    Version first(qsizetype count) const;
    bool startsWith(const Version &prefix) const;
    // Compares only as many parts as the bounds have: 11.8.89 is within 11.0 and 11.8.
    bool isWithin(const Version &lowest, const Version &highest) const;

    // As it was written, since drivers keep leading zeros (550.90.07).
    QString toString() const { return m_text; }

    std::strong_ordering operator<=>(const Version &other) const;
    bool operator==(const Version &other) const { return std::is_eq(*this <=> other); }

private:
    QVersionNumber m_number;
    QString m_text;
};

// A GPU's compute capability. A default-constructed one is unknown.
struct Capability
{
    int major = 0;
    int minor = 0;

    static Capability parse(const QString &text);
    bool isKnown() const { return major > 0; }
    QString toString() const;
    std::strong_ordering operator<=>(const Capability &) const = default; // NOLINT(modernize-use-nullptr)
};

// Unknown if none is.
Version firstKnown(std::initializer_list<Version> versions);
// 10010 is CUDA 10.1.
Version cudaVersionFromNumber(int number);
// 7605 is cuDNN 7.6.5, and 91002 is 9.10.2.
Version cudnnVersionFromNumber(int number);

} // namespace gpuready
