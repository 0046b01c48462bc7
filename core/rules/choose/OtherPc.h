#pragma once

#include "core/model/catalog/Catalog.h"

namespace gpuready {

// What the user says of a PC, where that is not the one that they are at.
struct PcDescription
{
    QString gpu; // a name or a PCI id
    std::optional<Os> os;
    Version driver;
    bool lacksAdministrator = false;

    // A PC with that GPU and nothing installed. Throws if the name is unknown or ambiguous.
    Snapshot asBarePc(Os defaultOs, const Catalog &catalog) const;
    // With no GPU named: this PC, but for what has been said.
    Snapshot appliedTo(Snapshot pc) const;
};

} // namespace gpuready
