#pragma once

#include "core/base/Tr.h"
#include "core/model/diagnosis/Guide.h"
#include "core/model/diagnosis/Wording.h"
#include "core/rules/findings/Case.h"
#include "core/rules/findings/Values.h"

namespace gpuready::findings {

// All about one kind of finding. Each has a file of its own, and a line in List.def.
struct Rule
{
    // Its public number and id. Take the next number after those of its neighbours in tests/data/message-ids.txt: in
    // the lower half of their hundred if it has a guide, and else in the upper.
    MessageId id;
    // A pure function of the case. Null for a finding that no look at the PC shows.
    Findings (*detect)(const Case &) = nullptr;
    // In the current language: `wordedBy<words>`, where `words` takes the finding's values.
    Wording (*words)(const QStringList &arguments) = nullptr;
    // The walkthrough for any PC. Without one, the wording's advice is the only step.
    Guide (*guide)(Os) = nullptr;

    bool restsOnCatalog = false;    // so a framework that has just passed on the GPU outranks it
    bool mayKeepOffGpu = false;     // in a way that no test meets, so one that has passed proves nothing
    bool stopsDriver = false;       // a reason why the driver does not start, of which only the first is reported
    bool mattersWithoutGpu = false; // a fault in CUDA's files, which would still be there once a card is
    bool isFixedBySetup = false;
    bool hasRemedy = false; // on some PC, so a fix code can be made from its number alone
};

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define FINDING(name)                                                                                                  \
    namespace name {                                                                                                   \
    extern const Rule rule;                                                                                            \
    }
#include "core/rules/findings/List.def"
#undef FINDING

// For a finding that the stack picture does not show.
inline constexpr std::nullopt_t noLayer = std::nullopt;

// What `detect` returns. It gets its rule's id afterwards.
template<class Values>
Finding found(Severity severity, std::optional<Layer> layer, const Values &values, const QStringList &evidence = {})
{
    return {.message = {.arguments = argumentsOf(values)}, .severity = severity, .evidence = evidence, .layer = layer};
}

template<class Values>
Wording callWithValues(Wording (*words)(const Values &), const QStringList &arguments)
{
    return words(valuesIn<Values>(arguments));
}

inline Wording callWithValues(Wording (*words)(), const QStringList & /*arguments*/)
{
    return words();
}

template<auto words>
Wording wordedBy(const QStringList &arguments)
{
    return callWithValues(words, arguments);
}

inline QString mebibytesOf(qint64 bytes)
{
    return QString::number(bytes >> 20);
}

} // namespace gpuready::findings
