#pragma once

#include "core/base/Json.h"

namespace gpuready {

// AMD's driver for Linux, as a tar of packages with a script that installs them.
struct AmdArchive
{
    QString path;
    QString folder; // that it unpacks to
    Version release;
    QString system; // that it was made for: "ubuntu 20.04"
    JSON_FIELDS(path, folder, release, system)

    // Whether that is the one in a name such as "Ubuntu 20.04.6 LTS".
    bool isFor(const QString &systemName) const;
};

} // namespace gpuready
