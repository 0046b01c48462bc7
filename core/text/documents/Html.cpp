#include "core/text/documents/Document.h"

namespace gpuready {

namespace {

constexpr const char *pageStyle = R"(
:root { color-scheme: light dark; --line: #8895; --good: #1f8f48; --warning: #b8740a; --bad: #d43a40; }
body { font: 15px/1.55 'Segoe UI', system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
:lang(ja) { font-family: 'Yu Gothic UI', 'Noto Sans CJK JP', sans-serif; }
:lang(ko) { font-family: 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif; word-break: keep-all; }
h1 { font-size: 1.6rem; }
h2 { font-size: 1.15rem; margin: 1.8rem 0 .4rem; break-after: avoid; }
p, td, pre, li, h2 { white-space: pre-wrap; overflow-wrap: anywhere; }
table { border-collapse: collapse; width: 100%; margin: .6rem 0; }
td, th { border-top: 1px solid var(--line); padding: .35rem .6rem; text-align: left; vertical-align: top; }
td:first-child { overflow-wrap: normal; }
tr { break-inside: avoid; }
pre, pre:lang(ja), pre:lang(ko) { background: #8882; padding: .6rem; border-radius: 6px; font-family: Consolas, monospace; }
.stack { display: flex; gap: 1.4rem; list-style: none; padding: 0; }
.stack li { flex: 1; position: relative; border: 2px solid var(--line); border-radius: 8px; padding: .5rem .7rem; }
.stack li + li::before { content: '›'; position: absolute; left: -1.05rem; top: 35%; }
.stack .proven { border-color: var(--good); }
.stack .doubtful { border-color: var(--warning); }
.stack .broken { border-color: var(--bad); }
.stack .missing, .stack .not-checked { border-style: dashed; }
)";

QString element(const QString &tag, const QString &text, const QString &attributes = {})
{
    return '<' + tag + attributes + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString htmlOf(const blocks::Table &table)
{
    const auto line = [&](const QString &tag, const QStringList &cells) {
        QString html;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            html += element(tag, cells[column],
                            column < table.languages.size() ? " lang=\"" + nameOf(table.languages[column]) + '"' : "");
        }
        return cells.isEmpty() ? html : "<tr>" + html + "</tr>\n";
    };
    QString html = "<table>\n" + line("th", table.header);
    for (const QStringList &cells : table.rows)
        html += line("td", cells);
    return html + "</table>";
}

QString htmlOf(const blocks::Picture &picture)
{
    QString html = "<ol class=\"stack\">";
    for (const StackBlock &block : picture.stack) {
        html += "<li class=\"" + nameOf(block.health) + "\">" + element("b", labelOf(block.layer))
                + element("div", block.value.isEmpty() ? "–" : block.value)
                + element("div", markOf(block.health) + ' ' + labelOf(block.health)) + "</li>";
    }
    return html + "</ol>";
}

} // namespace

QString toHtml(const Document &document)
{
    QStringList lines{
        "<!DOCTYPE html>",
        "<html lang=\"" + nameOf(document.language) + "\"><head><meta charset=utf-8>",
        R"(<meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src 'unsafe-inline'">)",
        R"(<meta name="viewport" content="width=device-width">)",
        element("title", document.title),
        QString("<style>") + pageStyle + "</style></head><body>",
        element("h1", document.title)};
    for (const Document::Block &block : document.body) {
        lines << std::visit(Overloaded{[](const blocks::Heading &heading) { return element("h2", heading.text); },
                                       [](const blocks::Paragraph &paragraph) { return element("p", paragraph.text); },
                                       [](const blocks::Verbatim &verbatim) { return element("pre", verbatim.text); },
                                       [](const auto &other) { return htmlOf(other); }},
                            block);
    }
    return lines.join('\n') + "\n</body></html>\n";
}

} // namespace gpuready
