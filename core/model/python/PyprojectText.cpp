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
            else if (word != unquoted(word))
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
    return !constraint.isEmpty() && constraint.front().isDigit() ? "==" + constraint : constraint;
}

void readPoetryDependency(ProjectPins &pins, const TomlEntry &entry)
{
    const QStringList &strings = entry.strings;
    const auto valueOf = [&](const QString &key) {
        return strings.contains(key + '=') ? strings.value(strings.indexOf(key + '=') + 1) : QString();
    };
    const QString constraint = strings.size() == 1 ? strings.first() : valueOf("version");
    const QString written = entry.key + " = \"" + constraint + '"';
    if (constraint.isEmpty())
        pins.refuse(entry.key + " = { " + strings.join(' ') + " }");
    const QString marker = valueOf("markers");
    if (entry.key == "python")
        pins.setPython(specifierOfPoetry(constraint), written);
    else if (!strings.contains("optional="))
        pins.add(entry.key + specifierOfPoetry(constraint) + (marker.isEmpty() ? marker : "; " + marker), written);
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
