#pragma once

#include "core/rules/explain/LogText.h"
#include "core/rules/explain/Signatures.h"

namespace gpuready {

// The places that satisfy a signature: its `at` token first, then those that support it.
using Sighting = QList<Span>;

// Finds signatures in a log, which must outlive it.
//
// One pass lists where every stem occurs. A regular expression then runs only where all of a signature's stems are
// close together, so the time hardly depends on how many signatures there are.
class Matcher
{
public:
    Matcher(const LogText &log, const QStringList &stems);

    QList<Sighting> findAll(const Signature &signature) const;
    // Passes over the further repeats of a message that fills the log.
    QList<Sighting> findSome(const Signature &signature, qsizetype most);

private:
    const QList<qsizetype> &unrepeatedPositions(qsizetype stem);
    Term occurring(const Term &term) const;
    std::optional<Signature> narrowed(const Signature &signature) const;
    bool hasStemIn(const Term &term, Span starts) const;
    bool isWorthTrying(const Signature &signature, qsizetype position) const;
    std::optional<Span> matchAt(const Token &token, qsizetype position, std::optional<VersionOrder> order) const;
    std::optional<Span> matchIn(const Term &term, Span starts, qsizetype earliestEnd = 0) const;
    Sighting sightingAt(const Signature &signature, const Token &token, qsizetype position) const;

    QStringView m_text;
    QList<qsizetype> m_seams;
    QStringList m_stems;
    QList<QList<qsizetype>> m_positions; // of each stem, ascending
    QHash<qsizetype, QList<qsizetype>> m_unrepeated;
};

} // namespace gpuready
