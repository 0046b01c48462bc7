#include "core/rules/explain/LogText.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace gpuready {

namespace {

constexpr char16_t escapeCharacter = 0x1b;
constexpr qsizetype markSpacing = 100;
constexpr qsizetype longestExcerpt = 320;

bool isAsciiDigit(char16_t c)
{
    return c >= '0' && c <= '9';
}

// The length of the colour or cursor code that starts the text, or 0. Pasting often loses a colour's escape character.
qsizetype terminalCodeLength(std::u16string_view text)
{
    const bool isEscaped = text.starts_with(escapeCharacter);
    const size_t bracket = isEscaped ? 1 : 0;
    if (text.size() <= bracket || text[bracket] != '[')
        return 0;
    const size_t end = text.substr(0, 24).find_first_not_of(u"0123456789;?", bracket + 1);
    if (end == std::u16string_view::npos)
        return 0;
    return isEscaped || (text[end] == 'm' && end > 1) ? static_cast<qsizetype>(end) + 1 : 0;
}

// What the user saw: no terminal codes, one kind of line break, and ASCII for its full-width forms.
QString withoutTerminalCodes(const QString &text)
{
    const std::u16string_view source(QStringView(text).utf16(), static_cast<size_t>(text.size()));
    QString plain(text.size(), Qt::Uninitialized);
    QChar *out = plain.data();
    for (size_t i = 0; i < source.size(); ++i) {
        char16_t c = source[i];
        if (const qsizetype code = c == escapeCharacter || c == '[' ? terminalCodeLength(source.substr(i)) : 0) {
            i += static_cast<size_t>(code) - 1;
            continue;
        }
        if (c >= 0xff01 && c <= 0xff5e)
            c -= 0xfee0;
        else if (c == '\r' || c == QChar::LineSeparator || c == QChar::ParagraphSeparator)
            c = '\n';
        else if (c == '\t' || c == 0x3000 || c == QChar::Nbsp)
            c = ' ';
        if (c >= ' ' || c == '\n')
            *out++ = c;
    }
    plain.truncate(out - plain.constData());
    return plain;
}

// What a character becomes in the squeezed form, or 0 for nothing.
char16_t squeezedForm(char16_t c)
{
    if (c >= 'A' && c <= 'Z')
        return c + ('a' - 'A');
    // Japanese and Korean fonts draw the backslash as a currency sign, and copies keep it.
    if (c == '\\' || c == u'¥' || c == u'₩')
        return '/';
    if (c < 0x80)
        return c == ' ' || c == '\'' || c == '"' || c == '`' || c == '|' ? 0 : c;
    const bool isQuote = (c >= u'‘' && c <= u'„') || (c >= u'「' && c <= u'』');
    const bool isFrame = c >= 0x2500 && c <= 0x257f;
    if (isQuote || isFrame || c == QChar::ByteOrderMark)
        return 0;
    // With no surrogates, every slice of the text is valid UTF-16.
    return QChar::isSurrogate(c) ? char16_t{QChar::ReplacementCharacter} : c;
}

// What loggers put before each line, and so in the middle of a wrapped word.
const QRegularExpression &linePrefixPattern()
{
    static const QRegularExpression pattern(
        R"(^(?: {0,8}(?:)"
        R"(\[?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?[\]:]?(?= ))" // a time
        R"(|[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d \S{1,64} \S{1,64}:)"                                    // syslog
        R"(|\[(?![^\]\n]{0,40}(?i:cu|cl_|err\w+ \d))[\w .:/-]{1,40}\]:?)" // dmesg, a rank or a tag, but no error code
        R"(|[\w.-]{1,40} {1,20}\|(?= ))"                                  // Docker Compose
        R"(|#\d{1,3} \d+\.\d+(?= )|\d{0,3}>|\(\w{1,40} pid=\d+\))"        // BuildKit, MSBuild or a quotation, Ray
        R"(|(?:INFO|DEBUG|WARN|WARNING|ERROR(?=:)|NVRM|stderr|stdout):?(?= ))"
        R"()){1,5} ?)",
        QRegularExpression::MultilineOption);
    return pattern;
}

} // namespace

LogText::LogText(const QString &text) : m_plain(withoutTerminalCodes(text))
{
    // The regular expression refuses a whole text for one stray surrogate.
    if (!m_plain.isValidUtf16())
        m_plain = QString::fromUtf8(m_plain.toUtf8());
    squeeze();
}

void LogText::squeeze()
{
    m_squeezed.resize(m_plain.size());
    QRegularExpressionMatchIterator prefixes = linePrefixPattern().globalMatch(m_plain);
    QRegularExpressionMatch prefix;
    qsizetype prefixStart = -1;
    qsizetype previousWidth = 0;
    for (const QStringView line : QStringView(m_plain).tokenize(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype start = line.data() - m_plain.constData();
        while (prefixStart < start && prefixes.hasNext()) {
            prefix = prefixes.next();
            prefixStart = prefix.capturedStart();
        }
        // A wrapped line fills the console, so it is never shorter than its continuation.
        appendSqueezed(prefixStart == start ? prefix.capturedEnd() : start, start + line.size(),
                       previousWidth >= line.size());
        previousWidth = squeezedForm(line.back().unicode()) == 0 ? 0 : line.size();
    }
    m_squeezed.truncate(m_length);
}

void LogText::appendSqueezed(qsizetype from, qsizetype to, bool continuesNumber)
{
    const QChar *source = m_plain.constData();
    QChar *out = m_squeezed.data();
    qsizetype length = m_length;
    qsizetype nextMark = from;
    bool isApart = !continuesNumber;
    for (qsizetype i = from; i < to; ++i) {
        const char16_t c = squeezedForm(source[i].unicode());
        if (c == 0) {
            isApart = true;
            continue;
        }
        if (isAsciiDigit(c) && length > 0 && isAsciiDigit(out[length - 1].unicode())) {
            if (isApart)
                out[length++] = u' ';
            else if (i == from)
                m_seams << length;
        }
        if (i >= nextMark) {
            m_marks << Mark{length, i};
            nextMark = i + markSpacing;
        }
        out[length++] = c;
        isApart = false;
    }
    m_length = length;
}

void LogText::blank(Span span)
{
    std::fill(m_squeezed.begin() + span.start, m_squeezed.begin() + span.end, u'\n');
}

QString LogText::lineAround(qsizetype position) const
{
    const qsizetype earliest = std::max<qsizetype>(0, position - longestExcerpt);
    const QStringView nearby = QStringView(m_plain).mid(earliest, 2 * longestExcerpt);
    const qsizetype offset = position - earliest;
    const qsizetype start = nearby.left(offset).lastIndexOf(u'\n') + 1;
    const qsizetype lineBreak = nearby.indexOf(u'\n', offset);
    const qsizetype end = lineBreak < 0 ? nearby.size() : lineBreak;
    const qsizetype from = end - start <= longestExcerpt ? start : std::max(start, offset - markSpacing);
    const qsizetype to = std::min(end, from + longestExcerpt);
    const QString cut = QStringLiteral("…");
    return (from > start ? cut : QString()) + nearby.mid(from, to - from).trimmed().toString()
           + (to < end ? cut : QString());
}

QStringList LogText::linesAt(const QList<Span> &spans, qsizetype most) const
{
    QMap<qsizetype, QString> lines;
    for (const Span &span : spans) {
        auto mark = std::upper_bound(m_marks.begin(), m_marks.end(), span.start,
                                     [](qsizetype position, const Mark &other) { return position < other.squeezed; });
        qsizetype shownAt = -1;
        for (--mark; mark != m_marks.end() && mark->squeezed < span.end && lines.size() < most; ++mark) {
            // One excerpt of a long line is enough.
            if (shownAt >= 0 && !QStringView(m_plain).mid(shownAt, mark->plain - shownAt).contains(u'\n'))
                continue;
            shownAt = mark->plain;
            const QString line = lineAround(shownAt);
            if (std::find(lines.cbegin(), lines.cend(), line) == lines.cend())
                lines.insert(shownAt, line);
        }
    }
    return lines.values();
}

} // namespace gpuready
