#include "core/system/platform/linux/SystemFiles.h"

#include <QRegularExpression>

namespace gpuready::platform {

namespace {

QStringList startupFilesOf(const SystemSource &source)
{
    QStringList files{under(source.root, "etc/environment")};
    files += filesIn(under(source.root, "etc/environment.d"), {"*.conf"});
    files += filesIn(source.home + "/.config/environment.d", {"*.conf"});
    files << under(source.root, "etc/profile") << under(source.root, "etc/bash.bashrc");
    files += filesIn(under(source.root, "etc/profile.d"), {"*.sh"});
    for (const char *name : {".profile", ".bash_login", ".bash_profile", ".bashrc", ".zshenv", ".zprofile", ".zshrc",
                             ".config/fish/config.fish"})
        files << source.home + '/' + name;
    return files;
}

std::optional<StartupLine> startupLineIn(const QString &text)
{
    // One word of the shell's. A command substitution ends it, since that could hold anything.
    static const QString word = R"(((?:"[^"]*"|'[^']*'|\\.?|[^\s;#&|])*))";
    static const QRegularExpression sh(R"(^\s*(?:export\s+)?(\w+)(\s*=(?:\s+(?=["']?/))?))" + word);
    static const QRegularExpression fish(R"(^\s*set\s+(?:--?\w+\s+)+(\w+)\s+())" + word);
    static const QRegularExpression substitution(R"((\$\(|`).*)");
    static const QRegularExpression quotes(R"(["'])");
    const QRegularExpressionMatch match = (text.contains(fish) ? fish : sh).match(text);
    if (!Environment::isKept(match.captured(1)))
        return std::nullopt;
    return StartupLine{.variable = match.captured(1),
                       .value = match.captured(3).replace(substitution, "$").remove(quotes),
                       .hasStraySpace = match.capturedLength(2) > 1};
}

} // namespace

QList<StartupLine> readStartupLines(const SystemSource &source)
{
    QList<StartupLine> lines;
    for (const QString &file : startupFilesOf(source)) {
        int number = 0;
        for (const QString &text : QString::fromUtf8(peekFile(file)).split('\n')) {
            ++number;
            if (std::optional<StartupLine> line = startupLineIn(text)) {
                line->file = file;
                line->line = number;
                lines << *line;
            }
        }
    }
    return lines;
}

} // namespace gpuready::platform
