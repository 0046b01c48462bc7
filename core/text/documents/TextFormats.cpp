// A document as Markdown or plain text, and a table as CSV.
#include "core/text/documents/Document.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

QString chainOf(const blocks::Picture &picture)
{
    QStringList links;
    for (const StackBlock &block : picture.stack)
        links << (markOf(block.health) + ' ' + labelOf(block.layer) + ' ' + block.value).trimmed();
    return links.join(" → ");
}

QString markdownEscaped(const QString &text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|~&#$]|\A[-+=]))");
    return text.simplified().replace(special, R"(\\1)");
}

QString fenced(const QString &text)
{
    QString fence = "```";
    while (text.contains(fence))
        fence += '`';
    return fence + "text\n" + text + '\n' + fence;
}

QString markdownOf(const blocks::Table &table)
{
    const auto line = [](const QStringList &cells) {
        QString text = "|";
        for (const QString &cell : cells)
            text += ' ' + markdownEscaped(cell) + " |";
        return text;
    };
    const qsizetype columns = table.rows.first().size();
    QStringList lines{line(table.header.isEmpty() ? QStringList(columns, QString()) : table.header),
                      '|' + QString(" --- |").repeated(columns)};
    for (const QStringList &cells : table.rows)
        lines << line(cells);
    return lines.join('\n');
}

// A row to a paragraph, since sentences and paths do not fit a terminal side by side.
QString plainTextOf(const blocks::Table &table)
{
    QStringList lines;
    for (QStringList cells : table.rows) {
        if (!table.languages.isEmpty()) {
            lines << '\n' + cells.replaceInStrings("\n", "\n   ").join('\n');
            continue;
        }
        cells.replaceInStrings("\n", "\n      ");
        lines << (table.header.isEmpty() ? cells.join(": ") : cells.first());
        for (qsizetype column = 1; column < table.header.size(); ++column) {
            if (!cells[column].isEmpty())
                lines << "    " + table.header[column] + ": " + cells[column];
        }
    }
    return lines.join('\n');
}

QString csvCell(QString text)
{
    // Japanese and Korean Excel also take the full-width signs.
    static const QRegularExpression formula(R"(\A[\s\x{3000}]*[=+@\t\r＝＋－＠-])");
    if (text.contains(formula))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QString toMarkdown(const Document &document)
{
    QStringList parts{"# " + markdownEscaped(document.title)};
    for (const Document::Block &block : document.body) {
        parts << std::visit(
            Overloaded{[](const blocks::Heading &heading) -> QString { return "## " + markdownEscaped(heading.text); },
                       [](const blocks::Paragraph &paragraph) { return markdownEscaped(paragraph.text); },
                       [](const blocks::Verbatim &verbatim) { return fenced(verbatim.text); },
                       [](const blocks::Table &table) { return markdownOf(table); },
                       [](const blocks::Picture &picture) { return fenced(chainOf(picture)); }},
            block);
    }
    return parts.join("\n\n") + '\n';
}

QString toPlainText(const Document &document)
{
    QString text = document.title.isEmpty() ? QString() : document.title + '\n';
    for (const Document::Block &block : document.body) {
        text += std::visit(Overloaded{[](const blocks::Heading &heading) -> QString { return "\n■ " + heading.text; },
                                      [](const blocks::Table &table) { return plainTextOf(table); },
                                      [](const blocks::Picture &picture) { return chainOf(picture); },
                                      [](const auto &other) { return other.text; }},
                           block)
                + '\n';
    }
    return text;
}

QString toCsv(const blocks::Table &table)
{
    // Without the byte order mark, Excel reads it in the system's code page.
    QString text = QChar(QChar::ByteOrderMark);
    for (QStringList cells : QList<QStringList>{table.header} + table.rows) {
        std::transform(cells.begin(), cells.end(), cells.begin(), csvCell);
        text += cells.join(',') + "\r\n";
    }
    return text;
}

} // namespace gpuready
