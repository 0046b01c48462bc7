#pragma once

#include "core/base/Json.h"

#include <QLabel>

namespace gpuready::wizard {

enum class Role { Body, Title, Heading, Strong, Muted };
JSON_NAMES(Role, "body", "title", "heading", "strong", "muted")

// Text that is never taken for markup and never clipped: paths break at their separators, and Korean between words.
// Its context menu copies the text as it was given.
class TextLabel : public QLabel
{
public:
    explicit TextLabel(const QString &text, Role role = Role::Body);

    void setPlainText(const QString &text);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
};

} // namespace gpuready::wizard
