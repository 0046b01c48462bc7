#pragma once

#include "core/rules/diagnose/Stack.h"
#include "core/text/Labels.h"
#include "core/text/Language.h"

namespace gpuready {

namespace blocks {

struct Heading
{
    QString text;
};

struct Paragraph
{
    QString text;
};

// Commands and logs.
struct Verbatim
{
    QString text;
};

struct Table
{
    QStringList header; // may be empty
    QList<QStringList> rows;
    QList<Language> languages; // of the columns, where they are not the document's
};

struct Picture
{
    QList<StackBlock> stack;
};

} // namespace blocks

// Something to save, print or post. It holds plain text only, and each format's writer keeps it text.
struct Document
{
    using Block = std::variant<blocks::Heading, blocks::Paragraph, blocks::Verbatim, blocks::Table, blocks::Picture>;

    QString title;
    Language language = currentLanguage();
    QList<Block> body;

    // What is empty adds nothing.
    Document &heading(const QString &text);
    Document &paragraph(const QString &text);
    Document &verbatim(const QString &text);
    Document &table(const blocks::Table &table);
    Document &facts(const QList<Fact> &facts);
};

// Self-contained: it loads nothing and runs nothing.
QString toHtml(const Document &document);
QString toMarkdown(const Document &document);
QString toPlainText(const Document &document);
// For a spreadsheet, which must take no cell for a formula.
QString toCsv(const blocks::Table &table);

enum class FileFormat { Json, Html, Markdown, Text };
JSON_NAMES(FileFormat, "json", "html", "md", "txt")

// By the name's extension.
FileFormat formatOfFile(const QString &path, FileFormat otherwise);
// Plain text stands in for JSON, which a document has not.
QString rendered(const Document &document, FileFormat format);

} // namespace gpuready
