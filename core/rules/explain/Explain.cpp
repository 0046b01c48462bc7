#include "core/rules/explain/Explain.h"

#include "core/base/Lists.h"
#include "core/rules/diagnose/Assessment.h"
#include "core/rules/explain/LogText.h"
#include "core/rules/explain/Matcher.h"

#include <QStringDecoder>

namespace gpuready {

namespace {

constexpr qsizetype linesPerKind = 4;
constexpr qsizetype sightingsPerSignature = 2;
// Each further kind of a signature counts this much less, so a second fault outranks the first one's alternatives.
constexpr int alternativePenalty = 12;
// A signature above this names a cause, so another fault never explains it away.
constexpr int heaviestEcho = 80;

struct Suspect
{
    int score = 0;
    int leadingWeight = 0; // of the strongest signature that names it first
    QList<Span> evidence;
};

// Signatures come strongest first. One whose fault a stronger one has named is an echo, and adds no alternatives.
void weighSighting(QMap<MessageId, Suspect> &suspects, const Signature &signature, const QList<Span> &evidence)
{
    const auto isNamed = [&](MessageId kind) { return suspects.value(kind).leadingWeight > signature.weight; };
    const bool isEcho = signature.weight <= heaviestEcho && anyOf(signature.kinds, isNamed);
    int score = signature.weight;
    for (const MessageId kind : signature.kinds) {
        if (!isEcho || suspects.contains(kind)) {
            Suspect &suspect = suspects[kind];
            suspect.evidence << evidence;
            if (!isEcho)
                suspect.score = std::max(suspect.score, score);
        }
        score -= alternativePenalty;
    }
    if (!isEcho) {
        int &leadingWeight = suspects[signature.kinds.first()].leadingWeight;
        leadingWeight = std::max(leadingWeight, signature.weight);
    }
}

// Blanks notices and reports of success, so that the library names in them cannot join a neighbouring error.
QStringList setAsideNotices(LogText &log, const Signatures &known)
{
    const Matcher matcher(log, known.noticeStems);
    QList<Span> blanks;
    QList<Span> examples;
    for (const Signature &notice : known.harmless) {
        const QList<Sighting> sightings = matcher.findAll(notice);
        for (const Sighting &sighting : sightings)
            blanks << sighting.first();
        if (!sightings.isEmpty())
            examples << sightings.first().first();
    }
    for (const Signature &success : known.ignored) {
        for (const Sighting &sighting : matcher.findAll(success))
            blanks << sighting.first();
    }
    for (const Span &span : blanks)
        log.blank(span);
    return log.linesAt(examples, known.harmless.size());
}

} // namespace

QString decodeLog(const QByteArray &bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
}

LogReading explainLog(const QString &text)
{
    const Signatures &known = Signatures::builtIn();
    LogText log(text);
    LogReading reading;
    reading.harmlessLines = setAsideNotices(log, known);

    Matcher matcher(log, known.faultStems);
    QMap<MessageId, Suspect> suspects;
    for (const Signature &signature : known.faults) {
        for (const Sighting &sighting : matcher.findSome(signature, sightingsPerSignature))
            weighSighting(suspects, signature, sighting);
    }

    // Ties keep the order of the codes, which puts a lower layer's fault before what it causes higher up.
    QList<MessageId> kinds = suspects.keys();
    std::stable_sort(kinds.begin(), kinds.end(),
                     [&](MessageId a, MessageId b) { return suspects[a].score > suspects[b].score; });
    for (const MessageId kind : kinds)
        reading.kinds << Explanation{kind, log.linesAt(suspects[kind].evidence, linesPerKind), std::nullopt};
    return reading;
}

void confirmAgainst(LogReading &reading, const Assessment &assessment)
{
    for (Explanation &explanation : reading.kinds) {
        explanation.isConfirmed = anyOf(assessment.findings, [&](const Finding &finding) {
            return finding.message.id == explanation.kind && finding.severity != Severity::Info;
        });
    }
    std::stable_partition(reading.kinds.begin(), reading.kinds.end(),
                          [](const Explanation &explanation) { return explanation.isConfirmed == true; });
}

} // namespace gpuready
