#include "core/base/Quoting.h"

#include <QRegularExpression>

namespace gpuready {

QString shQuoted(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

QString fishQuoted(QString text)
{
    return '\'' + text.replace('\\', R"(\\)").replace('\'', R"(\')") + '\'';
}

QString powerShellQuoted(QString text)
{
    // It takes the typographic ones for quotes too.
    static const QRegularExpression quote("(['\u2018-\u201b])");
    return '\'' + text.replace(quote, R"(\1\1)") + '\'';
}

QString cutAtSpace(const QString &text, qsizetype longest)
{
    if (text.size() <= longest)
        return text;
    return text.left(std::max<qsizetype>(0, text.lastIndexOf(' ', longest))) + "…";
}

QString withoutLogins(QString text)
{
    static const QRegularExpression login(R"(://\K(?!git@)[^\s/]+@)");
    return text.replace(login, "…@");
}

QString commandLine(Os os, const QStringList &words)
{
    static const QRegularExpression plainOnLinux(R"(\A[\w./:=+-]+\z)");
    static const QRegularExpression plainOnWindows(R"(\A[\w./:\\-]+\z)");
    QStringList quoted;
    for (const QString &word : words) {
        if (word.contains(os == Os::Linux ? plainOnLinux : plainOnWindows))
            quoted << word;
        else
            quoted << (os == Os::Linux ? shQuoted(word) : '"' + word + '"');
    }
    return quoted.join(' ');
}

} // namespace gpuready
