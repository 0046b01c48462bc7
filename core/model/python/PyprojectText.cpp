// pyproject.toml: the standard list of dependencies, or Poetry's.
#include "core/model/python/ProjectPins.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// One key of a TOML file, with the strings in its value. Those of an inline table follow their own key and "=".
struct TomlEntry
{
    QString table;
    QString key;
    QStringList strings;
};

QString unquoted(const QString &token)
{
    if (!token.startsWith('"') && !token.startsWith('\''))
        return token;
    const qsizetype quotes = token.size() >= 6 && token.startsWith(QString(3, token.front())) ? 3 : 1;
    QString text = token.mid(quotes, token.size() - 2 * quotes);
    return token.startsWith('"') ? text.replace(R"(\")", "\"").replace(R"(\\)", R"(\)") : text;
}

// As much of TOML as it takes to find keys and their strings.
QList<TomlEntry> tomlEntriesIn(const QString &text)
{
    static const QRegularExpression token(
        R"re(#[^\n]*+|"""(?s:.*?)(?:"""|\z)|'{3}(?s:.*?)(?:'{3}|\z)|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|[\w.-]++|[][{}=\n])re");
    enum class Place { Key, Header, Value };
    QList<TomlEntry> entries;
    TomlEntry entry;
    Place place = Place::Key;
    int depth = 0;
    QString previous;
    for (const QRegularExpressionMatch &match : token.globalMatch(text + '\n')) {
        const QString word = match.captured();
        if (word.startsWith('#'))
            continue;
        if (word == "\n" && depth == 0) {
            if (place == Place::Value)
                entries << entry;
            entry = {entry.table, {}, {}};
            place = Place::Key;
        } else if (place == Place::Value) {
            if (word == "[" || word == "{")
                ++depth;
            else if (word == "]" || word == "}")
                depth = std::max(0, depth - 1);
            else if (word == "=")
                entry.strings << previous + '=';
            else if (word != unquoted(word) || word == "true")
                entry.strings << unquoted(word);
        } else if (word == "[") {
            place = Place::Header;
            entry.table.clear();
        } else if (word == "=") {
            place = Place::Value;
        } else if (word != "]") {
            (place == Place::Header ? entry.table : entry.key) += unquoted(word);
        }
        previous = word;
    }
    return entries;
}

// Poetry writes "^1.2" for the same major, "~1.2" for the same minor, and a version alone for just that.
QString specifierOfPoetry(const QString &constraint)
{
    static const QRegularExpression form(R"(\A(\^|~(?!=))\s*([\d.]+)\z)");
    const QRegularExpressionMatch match = form.match(constraint);
    if (const Version version = Version::parse(match.captured(2)); version.isKnown()) {
        const bool keepsMinor = match.captured(1) == "~" || version.major() == 0;
        return VersionRange::spanning(version, version.first(keepsMinor ? 2 : 1)).toString();
    }
    if (constraint == "*")
        return {};
    static const QRegularExpression betweenClauses(R"((?<=[\d*]) +(?=[<>=!]))");
    return !constraint.isEmpty() && constraint.front().isDigit() ? "==" + constraint
                                                                 : QString(constraint).replace(betweenClauses, ",");
}

QString markerOfPython(const QString &constraint)
{
    const VersionRange range = VersionRange::parse(specifierOfPoetry(constraint)).value_or(VersionRange());
    return range.toString()
        .replace(QRegularExpression(R"(([<>=]+)([\d.]+))"), R"(python_version \1 '\2')")
        .replace(',', " and ");
}

void readPoetryDependency(ProjectPins &pins, const TomlEntry &entry)
{
    const QStringList &strings = entry.strings;
    const auto valuesOf = [&](const QString &key) {
        QStringList values;
        for (qsizetype at = strings.indexOf(key + '=') + 1; at > 0 && at < strings.size() && !strings[at].endsWith('=');
             ++at)
            values << strings[at];
        return values;
    };
    const auto valueOf = [&](const QString &key) { return valuesOf(key).value(0); };
    const QString constraint = strings.size() == 1 ? strings.first() : valueOf("version");
    const QString written = entry.key + " = \"" + constraint + '"';
    if (entry.key == "python")
        return pins.setPython(specifierOfPoetry(constraint), written);
    if (valueOf("optional") == "true")
        return;

    const QString revision = valueOf("rev") + valueOf("tag") + valueOf("branch");
    QString text = entry.key + (valuesOf("extras").isEmpty() ? QString() : '[' + valuesOf("extras").join(',') + ']');
    if (!valueOf("git").isEmpty())
        text += " @ git+" + valueOf("git") + (revision.isEmpty() ? revision : '@' + revision);
    else if (!valueOf("url").isEmpty())
        text += " @ " + valueOf("url");
    else if (!constraint.isEmpty())
        text += specifierOfPoetry(constraint);
    else
        pins.refuse(entry.key + " = { " + strings.join(' ') + " }");

    QStringList markers{valueOf("markers"), markerOfPython(valueOf("python"))};
    if (!valueOf("platform").isEmpty())
        markers << "sys_platform == '" + valueOf("platform") + '\'';
    markers.removeAll(QString());
    pins.add(markers.isEmpty() ? text : text + " ; (" + markers.join(") and (") + ')', written);
}

} // namespace

void readPyprojectText(ProjectPins &pins, const QString &text)
{
    const QList<TomlEntry> entries = tomlEntriesIn(text);
    for (const TomlEntry &entry : entries) {
        if (entry.table == "project" && entry.key == "requires-python")
            pins.setPython(entry.strings.value(0), "requires-python = \"" + entry.strings.value(0) + '"');
        if (entry.table == "project" && entry.key == "dependencies") {
            for (const QString &requirement : entry.strings)
                pins.add(requirement);
        }
    }
    // Beside the standard list, Poetry's only says where they come from.
    const bool hasStandardList = !pins.requirements.isEmpty();
    for (const TomlEntry &entry : entries) {
        if (entry.table == "tool.poetry.dependencies" && !hasStandardList)
            readPoetryDependency(pins, entry);
    }
}

} // namespace gpuready
