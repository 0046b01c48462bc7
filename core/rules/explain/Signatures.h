#pragma once

#include "core/base/Json.h"

#include <QRegularExpression>

// What errors look like, from resources/catalog/signatures.json. docs/explain.md describes the format.
namespace gpuready {

// A regular expression that starts with plain text, by which one pass over a log finds all its candidates.
struct Token
{
    static constexpr qsizetype shortestStem = 4;

    qsizetype stem = 0;                        // its place in a list of stems
    std::optional<QRegularExpression> pattern; // nothing when the stem is all of it
};

// Any one of these.
using Term = QList<Token>;

// How the version captured as `a` must compare with the one captured as `b`.
enum class VersionOrder { Less, Greater, Different };
JSON_NAMES(VersionOrder, "less", "greater", "different")

struct Signature
{
    QList<MessageId> kinds; // the likeliest first
    int weight = 0;
    Term at;
    std::optional<VersionOrder> order;
    // Where either is given, one of them must be at most `gap` characters away, on its own side.
    Term before;
    Term after;
    qsizetype gap = 0;
    // Each of `with`, and nothing of `unless`, starts at most `within` characters away, on either side.
    QList<Term> with;
    Term unless;
    qsizetype within = 0;
};

struct Signatures
{
    QList<Signature> faults; // the strongest first
    QList<Signature> harmless;
    QList<Signature> ignored;
    QStringList faultStems;
    QStringList noticeStems; // of the harmless and the ignored

    static const Signatures &builtIn();
    // Throws Msg::UnreadableData for an unknown kind or word, and for a token that could never be found.
    static Signatures parse(const QByteArray &bytes);
};

} // namespace gpuready
