#include "core/text/documents/Document.h"

namespace gpuready {

Document &Document::heading(const QString &text)
{
    body << blocks::Heading{text};
    return *this;
}

Document &Document::paragraph(const QString &text)
{
    if (!text.isEmpty())
        body << blocks::Paragraph{text};
    return *this;
}

Document &Document::verbatim(const QString &text)
{
    if (!text.isEmpty())
        body << blocks::Verbatim{text};
    return *this;
}

Document &Document::table(const blocks::Table &table)
{
    if (!table.rows.isEmpty())
        body << table;
    return *this;
}

Document &Document::facts(const QList<Fact> &facts)
{
    blocks::Table pairs;
    for (const Fact &fact : facts)
        pairs.rows << QStringList{fact.name, fact.value};
    return table(pairs);
}

FileFormat formatOfFile(const QString &path, FileFormat otherwise)
{
    const QString suffix = fileNameOf(path).section('.', 1).section('.', -1).toLower();
    return suffix == "htm" ? FileFormat::Html : enumFromName<FileFormat>(suffix).value_or(otherwise);
}

QString rendered(const Document &document, FileFormat format)
{
    return inOrderOf(format, &toPlainText, &toHtml, &toMarkdown, &toPlainText)(document);
}

} // namespace gpuready
