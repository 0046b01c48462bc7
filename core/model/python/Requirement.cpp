#include "core/model/python/Requirement.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

bool holdsFor(QString left, const QString &comparison, QString right, Os os, const Version &python)
{
    const bool isWindows = os == Os::Windows;
    const QMap<QString, QString> facts{{"sys_platform", isWindows ? "win32" : "linux"},
                                       {"platform_system", isWindows ? "Windows" : "Linux"},
                                       {"os_name", isWindows ? "nt" : "posix"},
                                       {"platform_machine", isWindows ? "AMD64" : "x86_64"},
                                       {"python_version", python.toString()},
                                       // The patch release is not known yet, and is most likely a late one.
                                       {"python_full_version", python.toString() + ".99"}};
    const bool isAboutPython = left.startsWith("python_") || right.startsWith("python_");
    for (QString *side : {&left, &right}) {
        const bool isQuoted = side->startsWith('"') || side->startsWith('\'');
        if (!isQuoted && !facts.contains(*side))
            return true;
        *side = isQuoted ? side->mid(1).chopped(1) : facts.value(*side);
    }
    if (comparison.endsWith("in"))
        return right.contains(left) == (comparison == "in");
    if (!isAboutPython)
        return (left == right) == (comparison != "!=");

    const bool isNegated = comparison == "!=";
    const std::optional<VersionRange> range = VersionRange::parse((isNegated ? "==" : comparison) + right);
    const Version version = Version::parse(left);
    return !range || range->overlaps({version, version}) != isNegated;
}

} // namespace

std::optional<Requirement> Requirement::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(\A([A-Za-z0-9][\w.-]*+)\s*+(?:\[[\w\s,.-]*+\])?\s*+(?:(@\s*+\S+)\s*+|\(?([^;()]*+)\)?\s*+)(?:;(.*))?\z)");
    static const QRegularExpression separators("[-_.]+");
    static const QRegularExpression local(R"(\+([\w.]+))");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    QString specifier = match.captured(3).remove(' ');
    const std::optional<VersionRange> versions = VersionRange::parse(specifier);
    if (!match.hasMatch() || !versions)
        return std::nullopt;

    const QString variant = local.match(specifier).captured(1);
    return Requirement{.text = text.trimmed(),
                       .written = text.trimmed(),
                       .name = match.captured(1).toLower().replace(separators, "-"),
                       .specifier = specifier.remove(local),
                       .versions = *versions,
                       .variant = variant,
                       .marker = match.captured(4).trimmed(),
                       .isDirect = match.hasCaptured(2)};
}

bool Requirement::appliesTo(Os os, const Version &python) const
{
    static const QRegularExpression token(
        R"re([()]|\b(?:and|or)\b|([\w.]++|"[^"]*+"|'[^']*+')\s*+([=!~<>]=|[<>]|not in|in)\s*+([\w.]++|"[^"]*+"|'[^']*+'))re");
    // For each open bracket: whether an earlier alternative held, and whether the present one does so far.
    struct Level
    {
        bool earlier = false;
        bool present = true;
    };
    QList<Level> levels(1);
    for (const QRegularExpressionMatch &match : token.globalMatch(marker)) {
        const QString word = match.captured();
        if (word == "(") {
            levels.emplaceBack();
        } else if (word == ")" && levels.size() > 1) {
            const Level inner = levels.takeLast();
            levels.last().present &= inner.earlier || inner.present;
        } else if (word == "or") {
            levels.last() = {levels.last().earlier || levels.last().present, true};
        } else if (match.hasCaptured(1)) {
            levels.last().present &= holdsFor(match.captured(1), match.captured(2), match.captured(3), os, python);
        }
    }
    return levels.first().earlier || levels.first().present;
}

} // namespace gpuready
