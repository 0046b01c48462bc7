#pragma once

#include "core/base/Paths.h"
#include "core/model/python/VersionRange.h"

namespace gpuready {

// One package that a project asks for, as in "torch[extra]==2.1.0+cu118; sys_platform == 'win32'".
struct Requirement
{
    QString text;      // as pip takes it
    QString written;   // as the project has it
    QString name;      // lower case, with hyphens
    QString specifier; // without the variant
    VersionRange versions;
    QString variant; // after a "+"
    QString marker;
    QString hashes;            // as pip's options
    bool isDirect = false;     // "name @ address"
    bool isConstraint = false; // it limits the package, and does not ask for it

    // Nothing if the text is none.
    static std::optional<Requirement> parse(const QString &text);
    // A marker that cannot be judged counts as true.
    bool appliesTo(Os os, const Version &python) const;
};

} // namespace gpuready
