#pragma once

#include "core/base/Version.h"

namespace gpuready {

// The versions that a pin allows. Single versions that it excludes are left to pip.
struct VersionRange
{
    Version lowest; // unknown means no bound
    Version highest;
    bool excludesLowest = false;
    bool excludesHighest = false;

    // From pip's ">=1.2,<2" or "==2.1.*". Nothing if the text is not that.
    static std::optional<VersionRange> parse(const QString &specifier);
    // From the first, up to all that start with the last. An unknown last means no bound.
    static VersionRange spanning(const Version &first, const Version &last);

    VersionRange operator&(const VersionRange &other) const;
    bool isEmpty() const;
    bool overlaps(const VersionRange &other) const { return !(*this & other).isEmpty(); }
    // Unknown unless it allows just one.
    Version only() const { return lowest.isKnown() && highest.isKnown() && lowest == highest ? lowest : Version(); }
    // As pip takes it.
    QString toString() const;
};

} // namespace gpuready
