#pragma once

#include <QStringList>

namespace gpuready {

// A stretch of the squeezed text.
struct Span
{
    qsizetype start = 0;
    qsizetype end = 0;
};

// A log in the form that signatures are matched against, with the way back to its lines.
//
// A console may break a line anywhere, so the squeezed form has no line breaks, and no spaces except between two
// numbers. It also has no colours, quotes, frames or line prefixes; it is in lower case, and `\` is `/`.
class LogText
{
public:
    explicit LogText(const QString &text);

    const QString &squeezed() const { return m_squeezed; }
    // Where digits from two lines were joined, though they may be two numbers. Ascending.
    const QList<qsizetype> &seams() const { return m_seams; }
    void blank(Span span);
    // The distinct lines that the spans touch, in the log's order. Earlier spans win when there are too many.
    QStringList linesAt(const QList<Span> &spans, qsizetype most) const;

private:
    // The same place in both forms. There is one on every line, and many on a long one.
    struct Mark
    {
        qsizetype squeezed;
        qsizetype plain;
    };

    void squeeze();
    void appendSqueezed(qsizetype from, qsizetype to, bool continuesNumber);
    QString lineAround(qsizetype position) const;

    QString m_plain;
    QString m_squeezed;
    qsizetype m_length = 0; // how much of m_squeezed is written
    QList<Mark> m_marks;
    QList<qsizetype> m_seams;
};

} // namespace gpuready
