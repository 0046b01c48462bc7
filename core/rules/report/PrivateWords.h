#pragma once

#include <QProcessEnvironment>

namespace gpuready {

// What must not leave the PC.
// The address with only what is known to be safe: all of a maker's own, else the scheme, the host (a word of its own
// to mask) and the name of a download.
QString withSafeAddresses(QString text);
// Without what would hide a name from a search for it: escapes of other characters than ASCII. Also without IP
// addresses.
QString withoutOpaqueParts(QString text);

struct PrivateWords
{
    QStringList names;   // of people and machines; the account's own first
    QStringList secrets; // passwords, tokens and unique ids

    void addVariables(const QProcessEnvironment &variables);
    // What the text gives away by its shape: homes, servers, addresses, tokens and ids.
    void addFoundIn(const QString &text);
    void addPerson(const QString &name);
};

} // namespace gpuready
