#include "core/rules/explain/Explain.h"

#include "core/base/Lists.h"
#include "core/rules/diagnose/Assessment.h"
#include "core/rules/explain/LogText.h"
#include "core/rules/explain/Matcher.h"
#include "core/rules/findings/Rule.h"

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

// Their own advice would be wrong there: no driver belongs in a container, and no toolkit helps an add-on.
QList<MessageId> causesThatLookLike(MessageId kind)
{
    using namespace findings;
    if (kind == driverMissing::rule.id || kind == noNvidiaGpu::rule.id)
        return {containerGpuNotPassed::rule.id, containerLosesGpu::rule.id, wslGpuNotExposed::rule.id};
    if (kind == cudaRuntimeVersionMissing::rule.id)
        return {addonBuiltForOtherTorch::rule.id};
    if (kind == cpuOnlyBuild::rule.id)
        return {conflictingFrameworkPackages::rule.id};
    if (kind == precisionUnsupportedOnGpu::rule.id)
        return {cpuOnlyBuild::rule.id};
    return {};
}

} // namespace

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
    const QList<Finding> faults = filtered(assessment.findings, [](const Finding &finding) {
        // These are only notes until a log shows that the program does ask for that.
        const MessageId id = finding.message.id;
        return finding.severity != Severity::Info || id == findings::tritonCannotCompile::rule.id
               || id == findings::precisionUnsupportedOnGpu::rule.id;
    });
    const auto faultOf
        = [&](MessageId kind) { return findIn(faults, [&](const Finding &each) { return each.message.id == kind; }); };
    QList<Explanation> confirmed;
    for (Explanation explanation : std::as_const(reading.kinds)) {
        const Finding *fault = faultOf(explanation.kind);
        for (const MessageId cause : causesThatLookLike(explanation.kind))
            fault = fault ? fault : faultOf(cause);
        explanation.isConfirmed = fault != nullptr;
        if (fault) {
            explanation.kind = fault->message.id;
            explanation.finding = *fault;
        }
        if (!anyOf(confirmed, [&](const Explanation &known) { return known.kind == explanation.kind; }))
            confirmed << explanation;
    }
    reading.kinds = confirmed;
    std::stable_partition(reading.kinds.begin(), reading.kinds.end(),
                          [](const Explanation &explanation) { return explanation.isConfirmed == true; });
}

} // namespace gpuready
