#pragma once

#include "app/wizard/Session.h"
#include "app/wizard/widgets/Blocks.h"
#include "core/text/Language.h"

class QComboBox;

namespace gpuready::wizard {

// The product's name, the Set up steps, and the language switch.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    Sidebar();

    void showScreen(Screen screen);

signals:
    void languageChosen(gpuready::Language language);

private:
    QVBoxLayout *m_layout;
    QWidget *m_steps;
    QComboBox *m_languages;
};

// The Set up pages' names.
QString stepName(Screen screen);

} // namespace gpuready::wizard
