#include "core/rules/support/FixCode.h"

#include "core/rules/choose/Needs.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

constexpr qsizetype groupSize = 3;
constexpr qsizetype checkPosition = 2;
constexpr int mostVersionParts = 3;

// Its own list, so that the order of the enum is free to change. A code's second digit is a place in it, from 1.
constexpr std::array codedWorkloads{Workload::Cuda,    Workload::OpenCl,      Workload::TensorFlow,
                                    Workload::PyTorch, Workload::Jax,         Workload::OnnxRuntime,
                                    Workload::CuPy,    Workload::CTranslate2, Workload::FasterWhisper};
static_assert(codedWorkloads.size() == enumNames(Workload()).size(), "A tenth goal needs a new first digit.");

// Damm's check, which catches every wrong digit and every swap of two neighbours.
bool passesCheck(const QString &digits)
{
    constexpr std::array table{"0317598642", "7092154863", "4206871359", "1750983426", "6123045978",
                               "3674209581", "5869720134", "8945362017", "9438617205", "2581436790"};
    size_t interim = 0;
    for (const QChar digit : digits)
        interim = static_cast<size_t>(table.at(interim)[digit.digitValue()] - '0');
    return interim == 0;
}

QString withoutGrouping(const QString &typed)
{
    // With an input method on, the hyphen key gives a long-vowel mark or one of several dashes.
    static const QRegularExpression grouping(R"([\s\p{Pd}\x{2212}\x{30fc}])");
    return typed.normalized(QString::NormalizationForm_KC).remove(grouping);
}

QString groupOf(int number)
{
    return QString::number(std::min(number, 999)).rightJustified(groupSize, '0');
}

} // namespace

FixCode FixCode::of(const Assessment &assessment, const QList<Finding> &findings)
{
    FixCode code;
    if (const Goal &goal = assessment.goal; goal.isStated) {
        // A code has no room for an environment's path, but the release that is in it leads there too.
        const PythonPackage *package = needsOf(goal, assessment.snapshot, assessment.catalog).package;
        const bool namesEnvironment = package && !goal.python.isEmpty()
                                      && (!goal.version.isKnown() || package->version.startsWith(goal.version));
        code.goal = Goal{goal.workload, namesEnvironment ? package->version.first(mostVersionParts) : goal.version};
    }
    for (const Finding &finding : findings) {
        if (!finding.remedies.isEmpty() && !code.kinds.contains(finding.message.id))
            code.kinds << finding.message.id;
    }
    return code;
}

std::optional<FixCode> FixCode::forFixable(const Assessment &assessment)
{
    const FixCode code = of(assessment, fixableAmong(assessment.findings));
    return code.kinds.isEmpty() ? std::nullopt : std::optional(code);
}

FixCode FixCode::parse(const QString &typed)
{
    static const QRegularExpression groups(R"(\A([0-9]{3}){2,80}\z)");
    const QString digits = withoutGrouping(typed);
    const QString shown = typed.left(80);
    if (!digits.contains(groups) || !passesCheck(digits))
        throw Error(Msg::FixCodeMistyped, {shown});

    QStringList numbers;
    for (qsizetype start = groupSize; start < digits.size(); start += groupSize)
        numbers << QString::number(digits.mid(start, groupSize).toInt());
    const int versionParts = digits[0].digitValue() - 1;
    const int workload = digits[1].digitValue();
    if (versionParts < 0 || versionParts > (workload == 0 ? 0 : mostVersionParts) || versionParts >= numbers.size())
        throw Error(Msg::FixCodeTooNew, {shown});

    FixCode code;
    if (workload > 0)
        code.goal
            = Goal{codedWorkloads.at(size_t(workload - 1)), Version::parse(numbers.first(versionParts).join('.'))};
    for (const QString &number : numbers.mid(versionParts)) {
        const std::optional<Msg> kind = Message::idFromCode(number.toInt());
        if (!kind)
            throw Error(Msg::FixCodeTooNew, {shown});
        code.kinds << *kind;
    }
    return code;
}

bool FixCode::isMeantBy(const QString &typed)
{
    static const QRegularExpression fiveDigits(R"(\A[0-9]{5,}\z)");
    const QStringList words = typed.simplified().split(' ');
    const QString digits = withoutGrouping(typed);
    // A code with no goal may start with a finding's number, as "101 403" does. Its check digit tells.
    const bool isCodeInPieces = words.size() > 1 && digits.startsWith("10") && !attempt([&] { parse(typed); });
    return digits.contains(fiveDigits)
           && (isCodeInPieces || anyOf(words, [](const QString &word) { return !Message::idAsTyped(word); }));
}

QString FixCode::toString() const
{
    QStringList groups;
    qsizetype workload = 0;
    if (goal) {
        workload = std::find(codedWorkloads.begin(), codedWorkloads.end(), goal->workload) - codedWorkloads.begin() + 1;
        for (const QString &part : goal->version.first(mostVersionParts).toString().split('.', Qt::SkipEmptyParts))
            groups << groupOf(part.toInt());
    }
    groups.prepend(QString("%1%2").arg(groups.size() + 1).arg(workload) + '0');
    for (const Msg kind : kinds)
        groups << groupOf(static_cast<int>(kind));
    // Exactly one digit in that place passes.
    for (char check = '1'; !passesCheck(groups.join(QString())); ++check)
        groups.first()[checkPosition] = check;
    return groups.join('-');
}

} // namespace gpuready
